import { cellsAbove, fits, raiseGarbageRow } from '../board'
import { below, type Random } from '../random'
import { entryFor } from '../rules/scoring'
import { endGame } from './entry'
import { Movement, type State } from './state'

/** The rising floor of a game with `risingMs`. */
export interface Rising {
  /** Draws each row's gap. */
  readonly generator: Random
  roseAt: number
  rows: number
}

export const cloneRising = ({ generator, roseAt, rows }: Rising): Rising => ({
  generator: generator.slice(),
  roseAt,
  rows,
})

/** 0 or less for a row that has been waiting for a piece to be in play. */
export const riseDueIn = ({ rising, rules, level, now }: State) =>
  rising!.roseAt + entryFor(rules.risingMs!, level) - now

/** Raises one row under the piece in play. The game ends if the stack or the piece has no room to go up. */
export function rise(state: State) {
  const { board, rules, shape, x, y } = state
  const rising = state.rising!
  const topOut = () => endGame(state, 'top-out', cellsAbove(board, rules.height))
  if (!raiseGarbageRow(board, below(rising.generator, rules.width))) return topOut()
  rising.roseAt = state.now
  rising.rows++
  state.revision++
  state.events?.push({ type: 'garbage', timeMs: state.now, rows: 1 })
  // A piece that stays where it is has sunk a row into the stack, so it did not get there by a turn.
  if (fits(board, shape, x, y)) state.lastMovement = Movement.Shift
  else if (fits(board, shape, x, y + 1)) state.y++
  else topOut()
}
