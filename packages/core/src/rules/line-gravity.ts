import { emptyRow, fillCells, type Board, type Strip } from '../board'

// Sticky and cascade gravity. Marked groups count from 1; a piece that locks takes a negative number of its own.

/** A cell's place is `y * ROW + x`. No well is this wide, so a step sideways never wraps into another row. */
const ROW = 32

/** The strip of each filled cell, by place. Empty cells are holes in the list, which `forEach` skips. */
function blocksOf(board: Board): Strip[] {
  const blocks: Strip[] = []
  board.strips.forEach((strip, y) => {
    for (; strip.older; strip = strip.older) {
      for (let x = 0; x < board.width; x++) if (strip.mask & (1 << x)) blocks[y * ROW + x] = strip
    }
  })
  return blocks
}

/** Empties the board, and gives what it held. */
function takeBlocks(board: Board): Strip[] {
  const blocks = blocksOf(board)
  while (board.top) emptyRow(board, --board.top)
  return blocks
}

const putBlock = (board: Board, place: number, kind: string, group: number) =>
  fillCells(board, Math.floor(place / ROW), 1 << (place % ROW), kind, group)

/** Numbers the groups afresh: all touching cells, or with `byPiece` only those that held together before. */
export function markGroups(board: Board, byPiece: boolean) {
  const unmarked = takeBlocks(board)
  function spread(place: number, before: number, group: number) {
    const block = unmarked[place]
    if (!block || (byPiece && block.group !== before)) return
    delete unmarked[place]
    putBlock(board, place, block.kind, group)
    for (const step of [-1, 1, -ROW, ROW]) spread(place + step, before, group)
  }
  unmarked.forEach(({ group }, place) => spread(place, group, place + 1))
}

/** The groups that neither stand on the floor nor on a group that does. Two hooked together hold up neither. */
export function looseGroups(board: Board): Set<number> {
  const blocks = blocksOf(board)
  const loose = new Set(blocks.flatMap(({ group }) => group))
  for (let before = 0; loose.size !== before;) {
    before = loose.size
    blocks.forEach(({ group }, place) => {
      const under = blocks[place - ROW]
      if (place < ROW || (under && !loose.has(under.group))) loose.delete(group)
    })
  }
  return loose
}

/** Moves the loose groups down one row. */
export function dropGroups(board: Board) {
  const loose = looseGroups(board)
  takeBlocks(board).forEach(({ kind, group }, place) =>
    putBlock(board, loose.has(group) ? place - ROW : place, kind, group),
  )
}
