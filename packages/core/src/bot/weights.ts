import type { Board } from '../board'
import type { State } from '../game/state'
import type { Piece } from '../piece'
import type { StackFeatures } from './judge'

/** What one of each feature is worth. */
export interface Weights extends StackFeatures {
  // Of a move.
  /** The height of the piece's middle as it locks. */
  readonly landingHeight: number
  /** Rows cleared, times the piece's own cells in them. */
  readonly erodedCells: number
  /** Rows cleared four or more at a time, or by a spin. */
  readonly difficultRows: number
  /** Rows cleared in any other way. */
  readonly plainRows: number

  // Of the stack that it leaves, besides its `StackFeatures`.
  /** The share of the pieces that could not enter. */
  readonly blockedEntries: number
  /** Cells in the last column. Unless this is 0, the other features take that column for wall, so it stays open. */
  readonly shaftCells: number
}

/** For staying alive. They are what apps/bench/bot/tune.mjs prints. */
export const CAREFUL: Weights = {
  landingHeight: -6.66,
  erodedCells: 5.58,
  difficultRows: 0,
  plainRows: 0,
  rowTransitions: -10.4,
  columnTransitions: -7.56,
  holes: -10.3,
  wells: -8.96,
  holeDepth: -2.17,
  rowsWithHoles: -27,
  blockedEntries: -113,
  shaftCells: 0,
}

/** For points, while there is room: it builds beside an open shaft, and clears four rows at a time. */
export const AMBITIOUS: Weights = {
  ...CAREFUL,
  erodedCells: 0,
  difficultRows: 40,
  plainRows: -30,
  shaftCells: -40,
}

// The bot plays for points only on a stack this low, with this many free rows above it, in a well at least this wide.
const SAFE_TOP = 12
const SAFE_ROWS = 8
const SAFE_WIDTH = 8

const hasHoles = ({ masks }: Board) => masks.some((row, y) => y > 0 && (row & ~masks[y - 1]!) !== 0)

/** Whether one piece fills four rows of a shaft, and none is too large or awkward to build beside it. */
const suitShaft = (pieces: readonly Piece[]) =>
  pieces.every(({ shapes }) => shapes.every(({ cells, width, height }) => cells.length <= 4 && width + height <= 5)) &&
  pieces.some(({ shapes }) => shapes.some(({ cells, height }) => cells.length === 4 && height === 4))

export function weightsFor({ rules, board, deal, fallsAtOnce }: State): Weights {
  const safe =
    board.top <= Math.min(SAFE_TOP, rules.height - SAFE_ROWS) && rules.width >= SAFE_WIDTH && !hasHoles(board)
  // Stages want their lines at once, and under instant gravity no piece may get as far as the shaft.
  return safe && !rules.stages && !fallsAtOnce && suitShaft(deal.bag) ? AMBITIOUS : CAREFUL
}
