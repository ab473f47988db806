import { fits, type Board } from '../board'
import { entryX, entryY } from '../game/entry'
import { piecesOf, type Piece } from '../piece'
import type { Rules } from '../rules/types'
import { countBits } from '../bits'
import type { Weights } from './weights'

/** Where the pieces of some rules come in. */
export interface Entrance {
  readonly rules: Rules
  readonly pieces: readonly Piece[]
  /** A stack up to this height is in no piece's way as it enters. */
  readonly clearTop: number
}

/** Rows that are kept free even of pieces that enter flat, so that they can turn. */
const MIN_HEADROOM = 3

export function entranceOf(rules: Rules): Entrance {
  const pieces = piecesOf(rules.pieces)
  const headroom = pieces.reduce((rows, { shapes }) => Math.max(rows, shapes[0].height), MIN_HEADROOM)
  return { rules, pieces, clearTop: rules.height - headroom }
}

export const canEnter = (board: Board, rules: Rules, piece: Piece) =>
  fits(board, piece.shapes[0], entryX(rules, piece), entryY(rules, piece))

function blockedEntries(board: Board, { rules, pieces, clearTop }: Entrance): number {
  if (board.top <= clearTop) return 0
  let blocked = 0
  for (const piece of pieces) if (!canEnter(board, rules, piece)) blocked++
  return blocked / pieces.length
}

/** What the planner measures of a stack. */
export interface StackFeatures {
  /** Changes between filled and empty along each row. Walls are filled. */
  readonly rowTransitions: number
  /** The same up each column. The floor is filled. */
  readonly columnTransitions: number
  /** Empty cells with a filled one somewhere above. */
  readonly holes: number
  /** 1 + 2 + … + its depth, for each gap one cell wide. Covered ones count, or roofing a deep one would pay. */
  readonly wells: number
  /** The filled cells above each hole. */
  readonly holeDepth: number
  readonly rowsWithHoles: number
}

/** Measures the columns of the mask `columns`, and takes the others for wall. It reads whole rows, from the top down. */
export function measureStack({ masks, top }: Board, columns: number): StackFeatures {
  let rowTransitions = 0
  // Each column has one change at its surface, and two more for each run of holes.
  let columnTransitions = countBits(columns)
  let holes = 0
  let wells = 0
  let holeDepth = 0
  let rowsWithHoles = 0
  let above = 0
  let covered = 0
  for (let y = top - 1; y >= 0; y--) {
    const row = masks[y]! & columns
    const empty = row ^ columns
    const filledToLeft = ~(empty << 1)
    const filledToRight = ~(empty >> 1)
    // Each run of empty cells has two ends. An empty row has one run, and counts for nothing.
    rowTransitions += 2 * (countBits(empty & filledToLeft) - 1)

    let inWell = empty & filledToLeft & filledToRight
    for (let below = y - 1; inWell; below--) {
      wells += countBits(inWell)
      inWell = below < 0 ? 0 : inWell & ~masks[below]!
    }

    const inHole = empty & covered
    if (inHole) {
      holes += countBits(inHole)
      columnTransitions += 2 * countBits(inHole & above)
      rowsWithHoles++
      for (let over = y + 1; over < top; over++) holeDepth += countBits(masks[over]! & inHole)
    }
    above = row
    covered |= row
  }
  return { rowTransitions, columnTransitions, holes, wells, holeDepth, rowsWithHoles }
}

function cellsInLastColumn({ masks, top, width }: Board): number {
  let cells = 0
  for (let y = 0; y < top; y++) cells += masks[y]! >> (width - 1)
  return cells
}

/** How good a stack is to play on. */
export function judgeStack(board: Board, entrance: Entrance, weights: Weights): number {
  const keepsShaft = weights.shaftCells !== 0
  const features = measureStack(board, keepsShaft ? board.full >> 1 : board.full)
  return (
    weights.rowTransitions * features.rowTransitions +
    weights.columnTransitions * features.columnTransitions +
    weights.holes * features.holes +
    weights.wells * features.wells +
    weights.holeDepth * features.holeDepth +
    weights.rowsWithHoles * features.rowsWithHoles +
    weights.blockedEntries * blockedEntries(board, entrance) +
    (keepsShaft ? weights.shaftCells * cellsInLastColumn(board) : 0)
  )
}
