import { runDelays } from '../../game/clearing'
import { cloneState } from '../../game/clone'
import { hold } from '../../game/entry'
import { releaseAllKeys } from '../../game/keys'
import { hardDrop } from '../../game/lock'
import type { State } from '../../game/state'
import { putAt } from '../../reach/spots'
import type { Move } from './position'

// Copies of a game on which the solver tries things with the engine's own functions.

/** Lets any clear run its course. */
export function settle(state: State): State {
  while (!state.piece && state.status === 'playing') {
    state.now = state.delayEndsAt
    runDelays(state)
  }
  return state
}

/** A copy that is over, or else in play with a piece in the well. */
export function settledCopy(original: State): State {
  const state = cloneState(original)
  releaseAllKeys(state)
  if (!state.over) state.status = 'playing'
  return settle(state)
}

/** The game once a piece has made that move. */
export function afterLock(before: State, move: Move): State {
  const state = cloneState(before)
  if (move.holdFirst) hold(state)
  putAt(state, move)
  hardDrop(state)
  return settle(state)
}
