import type { Cell, Shape } from './piece'

/** Rows above the visible well in which a piece may still turn and lock. */
export const HIDDEN_ROWS = 20

const EMPTY = 46 // '.'

/**
 * The locked cells. Collisions read `masks` alone: `masks[y]` is row y, and its bit x is column x.
 * `letters` and `groups` hold one entry a cell, at `y * width + x`.
 */
export interface Board {
  readonly width: number
  /** The mask of a full row. */
  readonly full: number
  readonly masks: Int32Array
  readonly letters: Uint8Array
  /** Cells with the same number hold together. Null where blocks never fall in groups. */
  groups: Int32Array | null
  /** Every row from this one up is empty. */
  top: number
  /** The rows from `staleFrom` up to `staleTo` have changed since `rowsOf` last ran. */
  staleFrom: number
  staleTo: number
  rows: readonly string[]
}

export function createBoard(width: number, height: number, grouped: boolean): Board {
  const total = height + HIDDEN_ROWS
  return {
    width,
    full: (1 << width) - 1,
    masks: new Int32Array(total),
    letters: new Uint8Array(width * total).fill(EMPTY),
    groups: grouped ? new Int32Array(width * total) : null,
    top: 0,
    staleFrom: total,
    staleTo: 0,
    rows: Array<string>(total).fill('.'.repeat(width)),
  }
}

export const cloneBoard = (board: Board): Board => ({
  width: board.width,
  full: board.full,
  masks: board.masks.slice(),
  letters: board.letters.slice(),
  groups: board.groups && board.groups.slice(),
  top: board.top,
  staleFrom: board.staleFrom,
  staleTo: board.staleTo,
  rows: board.rows,
})

function markStale(board: Board, from: number, to: number) {
  if (from < board.staleFrom) board.staleFrom = from
  if (to > board.staleTo) board.staleTo = to
}

/** Whether a shape with its bottom left at (x, y) is inside the well and clear of the stack. */
export function fits(board: Board, shape: Shape, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x + shape.width > board.width || y + shape.height > board.masks.length) return false
  if (y >= board.top) return true
  for (let row = 0; row < shape.height; row++) {
    if (board.masks[y + row]! & (shape.masks[row]! << x)) return false
  }
  return true
}

/** The y at which a shape comes to rest when it falls from (x, y). */
export function landing(board: Board, shape: Shape, x: number, y: number): number {
  let rest = Math.min(y, board.top)
  while (fits(board, shape, x, rest - 1)) rest--
  return rest
}

/** Walls, floor and ceiling count as blocked. */
export const isBlocked = (board: Board, x: number, y: number) =>
  x < 0 || x >= board.width || ((board.masks[y] ?? -1) & (1 << x)) !== 0

export function fillCell(board: Board, x: number, y: number, letter: number, group: number) {
  board.masks[y]! |= 1 << x
  board.letters[y * board.width + x] = letter
  if (board.groups) board.groups[y * board.width + x] = group
  if (y >= board.top) board.top = y + 1
  markStale(board, y, y + 1)
}

export function emptyCell(board: Board, x: number, y: number) {
  board.masks[y]! &= ~(1 << x)
  board.letters[y * board.width + x] = EMPTY
  markStale(board, y, y + 1)
}

/** Lays rows of letters, floor first. Touching cells of one letter hold together. */
export function fillRows(board: Board, rows: readonly string[]) {
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const letter = row.charCodeAt(x)
      if (letter !== EMPTY) fillCell(board, x, y, letter, letter)
    }
  })
}

export function emptyRow(board: Board, y: number) {
  board.masks[y] = 0
  board.letters.fill(EMPTY, y * board.width, (y + 1) * board.width)
  markStale(board, y, y + 1)
}

/** Takes a row out, and moves every row above it down by one. */
export function removeRow(board: Board, y: number) {
  const { width, top } = board
  board.masks.copyWithin(y, y + 1, top)
  board.letters.copyWithin(y * width, (y + 1) * width, top * width)
  emptyRow(board, --board.top)
  markStale(board, y, top)
}

export function cellsAbove(board: Board, height: number): Cell[] {
  const cells: Cell[] = []
  for (let y = height; y < board.top; y++) {
    for (let x = 0; x < board.width; x++) if (isBlocked(board, x, y)) cells.push({ x, y })
  }
  return cells
}

/** The rows as text, floor first. It is the same list until a cell changes. */
export function rowsOf(board: Board): readonly string[] {
  if (board.staleFrom >= board.staleTo) return board.rows
  let changed: string[] | undefined
  for (let y = board.staleFrom; y < board.staleTo; y++) {
    let text = ''
    for (let x = 0; x < board.width; x++) text += String.fromCharCode(board.letters[y * board.width + x]!)
    if (text !== board.rows[y]) (changed ??= board.rows.slice())[y] = text
  }
  board.staleFrom = board.masks.length
  board.staleTo = 0
  return (board.rows = changed ?? board.rows)
}
