import { fits, type Board } from '../board'
import { entryX, entryY } from '../game/entry'
import { piecesOf } from '../piece'
import type { Rules } from '../rules/types'
import type { Weights } from './weights'

/** No piece is taller than this as it enters. */
export const TALLEST_ENTRY = 3

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24
}

function blockedEntries(board: Board, rules: Rules): number {
  if (board.top <= rules.height - TALLEST_ENTRY) return 0
  const pieces = piecesOf(rules.pieces)
  let blocked = 0
  for (const { shapes } of pieces) {
    if (!fits(board, shapes[0], entryX(rules, shapes[0]), entryY(rules, shapes[0]))) blocked++
  }
  return blocked / pieces.length
}

/** How good a stack is to play on. It reads a whole row at a time, from the top down. */
export function judgeStack(board: Board, rules: Rules, weights: Weights): number {
  const { masks, top } = board
  const columns = weights.shaftCells ? board.full >> 1 : board.full
  let rowTransitions = 0
  let columnTransitions = 0
  let holes = 0
  let wells = 0
  let holeDepth = 0
  let rowsWithHoles = 0
  let shaftCells = 0
  let above = 0
  let covered = 0
  for (let y = top - 1; y >= 0; y--) {
    const row = masks[y]! & columns
    const empty = row ^ columns
    const filledToLeft = ~(empty << 1)
    const filledToRight = ~(empty >> 1)
    // Each run of empty cells has two ends. An empty row has one run, and counts for nothing.
    rowTransitions += 2 * (countBits(empty & filledToLeft) - 1)
    columnTransitions += countBits(row ^ above)
    if (row !== masks[y]) shaftCells++

    let inWell = empty & filledToLeft & filledToRight
    for (let below = y; inWell && below >= 0; below--) wells += countBits((inWell &= ~masks[below]!))

    const inHole = empty & covered
    if (inHole) {
      holes += countBits(inHole)
      rowsWithHoles++
      for (let over = y + 1; over < top; over++) holeDepth += countBits(masks[over]! & inHole)
    }
    covered |= above = row
  }
  columnTransitions += countBits(above ^ columns)
  return (
    weights.rowTransitions * rowTransitions +
    weights.columnTransitions * columnTransitions +
    weights.holes * holes +
    weights.wells * wells +
    weights.holeDepth * holeDepth +
    weights.rowsWithHoles * rowsWithHoles +
    weights.blockedEntries * blockedEntries(board, rules) +
    weights.shaftCells * shaftCells
  )
}
