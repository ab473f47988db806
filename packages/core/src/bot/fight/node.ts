// A node is a position of the search: Size.Node whole numbers in an Int32Array. The first ten are the columns, left to
// right, and bit y of a column is its cell in row y. The rest are the fields below.

// These are enums because a bundler always puts those in place. It turns a constant into a variable, which is slower.
export const enum Size {
  Width = 10,
  /** The rows that a column's mask has room for. */
  Rows = 30,
  Node = 18,
}

export const enum Field {
  /** The piece that is put aside, or NO_PIECE. With an empty hold it is the piece in play: the choice is the same. */
  Spare = 10,
  BackToBack,
  Combo,
  /** Rows of garbage that have yet to rise. */
  Pending,
  /** Rows that rose during the plan. A player cannot see their gaps, so they only bring the ceiling nearer. */
  Risen,
  /** Which of the first moves the plan began with. */
  Root,
  /** What the plan's moves have brought, in thousandths of a row of attack. */
  Earned,
  /** The same, plus the worth of the position. */
  Worth,
}

// A piece is its index among the tetrominoes, IJLOSTZ.
export const I_PIECE = 0
export const T_PIECE = 5
export const NO_PIECE = 7

export const enum SpinRank {
  None,
  Mini,
  Full,
}

/** A move is one number. (x, y) is the bottom left of the piece's shape. */
export const moveOf = (x: number, y: number, rotation: number, spin: SpinRank) =>
  x | (y << 4) | (rotation << 9) | (spin << 11)
export const xOf = (move: number) => move & 15
export const yOf = (move: number) => (move >> 4) & 31
export const rotationOf = (move: number) => (move >> 9) & 3
export const spinOf = (move: number): SpinRank => move >> 11

/** The number of rows up to a mask's highest cell. */
export const heightOf = (mask: number) => 32 - Math.clz32(mask)

/** The height of column x. A wall is higher than any column. */
export const heightAt = (heights: Int32Array, x: number) => (x >= 0 && x < Size.Width ? heights[x]! : 40)

/** The mask of every row under `y`. */
export const rowsBelow = (y: number) => (1 << y) - 1

/** Takes the full rows out of a stack, and gives their number. */
export function clearRows(columns: Int32Array): number {
  let full = columns[0]!
  for (let x = 1; x < Size.Width && full; x++) full &= columns[x]!
  let lines = 0
  for (; full; lines++) {
    const kept = rowsBelow(heightOf(full) - 1)
    for (let x = 0; x < Size.Width; x++) columns[x] = (columns[x]! & kept) | ((columns[x]! >> 1) & ~kept)
    full &= kept
  }
  return lines
}

/** Equal for nodes that are the same position, however they were reached. */
export function hashOf(node: Int32Array): number {
  let hash = 0
  for (let at = 0; at <= Field.Risen; at++) {
    hash = Math.imul(hash ^ node[at]!, 0x9e3779b1)
    hash ^= hash >>> 15
  }
  return hash
}
