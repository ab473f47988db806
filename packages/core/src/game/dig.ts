import { cellsAbove, raiseGarbageRow, type Board, type Strip } from '../board'
import type { Rules } from '../rules/types'
import { endGame } from './entry'
import type { State } from './state'

const MOST_ROWS_AT_ONCE = 9
/** Rows at the top of a low well that garbage leaves free, to play in. */
const FREE_ROWS = 4

/** The garbage of a game with `digRows`. */
export interface Digging {
  /** The column of each row's gap, in the order that they rise. */
  readonly holes: readonly number[]
  readonly risen: number
}

function hasGarbage(row: Strip): boolean {
  for (let strip: Strip | null = row; strip; strip = strip.older) if (strip.kind === 'G') return true
  return false
}

/** A full row has been counted as cleared already, though it stays for the clear delay. */
function garbageRowsIn({ masks, strips, full, top }: Board): number {
  let count = 0
  for (let y = 0; y < top; y++) if (masks[y] !== full && hasGarbage(strips[y]!)) count++
  return count
}

/** The rows of garbage in the well and still to come. Any that the game started with count too. */
export const rowsToDig = ({ board, digging }: State) => garbageRowsIn(board) + digging!.holes.length - digging!.risen

/** Holes that follow each other differ, but the floor may hold a starting row, or have lost the last row to rise. */
function apartFromFloor({ masks, full, width }: Board, hole: number): number {
  return masks[0] === (full & ~(1 << hole)) ? (hole + 1) % width : hole
}

/** The lowest well still gets one row, as its game could not be finished otherwise. */
const rowsAtOnce = ({ height }: Rules) => Math.max(1, Math.min(MOST_ROWS_AT_ONCE, height - FREE_ROWS))

/** Raises rows until the well has its share, or all have come. */
export function refillDig(state: State, onlyIfNoneIsLeft: boolean) {
  const { board, rules } = state
  const { holes, risen } = state.digging!
  const inWell = garbageRowsIn(board)
  if (onlyIfNoneIsLeft && inWell) return
  const wanted = Math.min(rowsAtOnce(rules) - inWell, holes.length - risen)
  if (wanted <= 0) return

  let rows = 0
  while (rows < wanted && raiseGarbageRow(board, apartFromFloor(board, holes[risen + rows]!))) rows++
  state.digging = { holes, risen: risen + rows }
  if (rows) state.events?.push({ type: 'garbage', timeMs: state.now, rows })
  if (rows < wanted) endGame(state, 'top-out', cellsAbove(board, rules.height))
}
