import { rowsOf, type Board } from '../board'
import type { Goal } from '../rules/goal'
import type { Spin } from '../rules/rotation'
import type { State } from './state'

/** How far a game has come toward `rules.goal`. */
export interface GoalProgress {
  readonly lines: number
  /** The clears that were of the kind that `goal.clear` asks for. */
  readonly clears: number
  /** The best so far. */
  readonly combo: number
  /** Whether a clear has left the well empty. */
  readonly perfect: boolean
  /** The rows that still hold garbage. */
  readonly garbageRows: number
}

export const countsAsClear = ({ clear }: Goal, lines: number, spin: Spin) =>
  clear?.lines === lines && (clear.spin ?? spin) === spin

export const meetsGoal = (goal: Goal, progress: GoalProgress) =>
  progress.lines >= (goal.lines ?? 0) &&
  progress.clears >= (goal.clear ? (goal.clear.count ?? 1) : 0) &&
  progress.combo >= (goal.combo ?? 0) &&
  (progress.perfect || !goal.perfect) &&
  !(goal.dig && progress.garbageRows)

/** The y of each row that holds garbage. */
export const garbageRowsOf = (board: Board) => rowsOf(board).flatMap((row, y) => (row.includes('G') ? y : []))

export const progressOf = (state: State): GoalProgress => ({
  lines: state.lines,
  clears: state.goalClears,
  combo: state.bestCombo,
  perfect: state.wasEmptied,
  garbageRows: garbageRowsOf(state.board).length,
})
