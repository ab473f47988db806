import { cloneState } from '../game/clone'
import { stateOf } from '../game/game'
import type { State } from '../game/state'
import type { Action, Game } from '../game/types'
import { cellsAt, type Cell } from '../piece'
import type { Spin } from '../rules/rotation'
import { plan } from './plan'
import { reach, type Spot } from './reach'
import { weightsFor } from './weights'

/** A place where a piece can lock, and the way there. */
export interface Placement {
  /** The piece's letter. */
  readonly kind: string
  /** Where it locks, by y, then x. */
  readonly cells: readonly Cell[]
  /** The best spin that reaches those cells. */
  readonly spin: Spin
  /** A shortest list for `act` that locks it there with that spin, if no time passes. It ends in `hardDrop`. */
  readonly actions: readonly Action[]
}

/** A copy of the game's inside to try things on, or null with no piece in play. */
function trialOf(game: Game): State | null {
  const state = stateOf(game)
  return state.piece && !state.over ? cloneState(state) : null
}

function placementOf({ piece }: State, { shape, x, y, pose }: Spot, holdFirst: boolean): Placement {
  const actions: Action[] = ['hardDrop']
  for (let step = pose!; step.before; step = step.before) actions.push(step.action!)
  if (holdFirst) actions.push('hold')
  return { kind: piece!.kind, cells: cellsAt(shape.masks, x, y), spin: pose!.spin, actions: actions.reverse() }
}

/**
 * Every place where the piece in play can lock from where it now is, tucks and spins included: one for each set of
 * cells. Empty with no piece in play. The game is left as it was.
 */
export function placements(game: Game): Placement[] {
  const trial = trialOf(game)
  return trial ? reach(trial).map((spot) => placementOf(trial, spot, false)) : []
}

/**
 * The bot's choice, whose `actions` may start with `hold`, or null with no piece in play. It uses only what a player
 * can see, and always answers one position in the same way. The game is left as it was.
 */
export function suggest(game: Game): Placement | null {
  const trial = trialOf(game)
  if (!trial) return null
  const { from, spot } = plan(trial, weightsFor(trial))
  return placementOf(from, spot, from !== trial)
}
