import { fillCells, joinCells, type Board, type Strip } from '../board'

// Sticky and cascade gravity. A group is the cells that the board's joints hold together: under cascade the joints that
// pieces came with, and under sticky gravity one between every two cells that touch when rows clear.

export function joinTouchingCells({ masks, joints, top }: Board) {
  for (let y = 0; y < top; y++) joinCells(joints!, y, masks[y]!, masks[y + 1] ?? 0)
}

/** These cells of a row, and all that a chain of sideways joints leads to. */
function withJoined(cells: number, joinedRight: number): number {
  const wider = cells | ((cells & joinedRight) << 1) | ((cells >> 1) & joinedRight)
  return wider === cells ? cells : withJoined(wider, joinedRight)
}

/**
 * A mask for each row, of the cells that nothing holds up. A cell is held if it lies on the floor or on a held cell, or
 * is joined to a held cell. So two groups that are hooked together hold up neither.
 */
function looseCells({ masks, joints, top }: Board): number[] {
  const { right, up } = joints!
  const held = Array<number>(top + 1).fill(0)
  let y = 0
  while (y < top) {
    const standing = y === 0 ? masks[0]! : masks[y]! & held[y - 1]!
    const hanging = up[y]! & held[y + 1]!
    held[y] = withJoined(held[y]! | standing | hanging, right[y]!)
    const holdsMoreBelow = y > 0 && (up[y - 1]! & held[y]! & ~held[y - 1]!) !== 0
    y += holdsMoreBelow ? -1 : 1
  }
  for (let row = 0; row < top; row++) held[row] = masks[row]! & ~held[row]!
  return held
}

export const hasLooseCells = (board: Board) => looseCells(board).some((cells) => cells !== 0)

/** Puts the cells of `mask` into row y, with the letters that they have in a chain of strips. */
function copyCells(board: Board, y: number, mask: number, from: Strip) {
  for (let strip = from; strip.older; strip = strip.older) {
    if (strip.mask & mask) fillCells(board, y, strip.mask & mask, strip.kind)
  }
}

/** Moves the loose groups down one row. */
export function dropLooseCells(board: Board) {
  const { masks, strips, joints, blank } = board
  const loose = looseCells(board)
  for (let y = 0; y < board.top; y++) {
    if (!loose[y] && !loose[y + 1]) continue
    const staying = masks[y]! & ~loose[y]!
    const arriving = loose[y + 1]!
    const before = strips[y]!
    masks[y] = 0
    strips[y] = blank
    copyCells(board, y, staying, before)
    copyCells(board, y, arriving, strips[y + 1] ?? blank)
    for (const rows of [joints!.right, joints!.up]) rows[y] = (rows[y]! & staying) | ((rows[y + 1] ?? 0) & arriving)
  }
}

/** Lowers the board's `top` past the rows that a clear or a fall has left empty. */
export function lowerTop(board: Board) {
  while (board.top > 0 && board.masks[board.top - 1] === 0) board.top--
}
