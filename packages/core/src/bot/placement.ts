import { cloneState } from '../game/clone'
import { hold } from '../game/entry'
import { stateOf } from '../game/game'
import type { State } from '../game/state'
import type { Action, Game } from '../game/types'
import { cellsOf, type Cell } from '../piece'
import type { Spin } from '../rules/rotation'
import { actionsTo } from '../reach/routes'
import { reach, type Spot } from '../reach/spots'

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

/** A move from some position. */
export interface Choice {
  /** The game with that piece in play: the position itself, or what a hold makes of it. */
  readonly from: State
  readonly spot: Spot
}

export const hasPiece = (state: State) => state.piece !== null && !state.over

/** A copy of the game after a hold, or null if a hold is not allowed or leaves no piece in play. */
export function afterHold(state: State): State | null {
  if (!state.rules.hold || state.holdUsed) return null
  const swapped = cloneState(state)
  hold(swapped)
  return hasPiece(swapped) ? swapped : null
}

export function placementOf(start: State, { from, spot: { shape, x, y, spin, pose } }: Choice): Placement {
  const cells = cellsOf(shape, x, y)
  return { kind: from.piece!.kind, cells, spin, actions: actionsTo(pose!, from !== start) }
}

/** Equal for placements that fill the same cells. */
export const keyOf = (cells: readonly Cell[]) => cells.map(({ x, y }) => `${x},${y}`).join(' ')

/**
 * Every place where the piece in play can lock from where it now is, tucks and spins included: one for each set of
 * cells. Empty with no piece in play. The game is left as it was.
 */
export function placements(game: Game): Placement[] {
  const state = stateOf(game)
  return hasPiece(state) ? reach(state).map((spot) => placementOf(state, { from: state, spot })) : []
}
