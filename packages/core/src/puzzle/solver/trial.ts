import { runDelays } from '../../game/clearing'
import { cloneState } from '../../game/clone'
import { hold } from '../../game/entry'
import { releaseAllKeys } from '../../game/keys'
import { hardDrop } from '../../game/lock'
import type { LastMovement, State } from '../../game/state'
import type { Piece, Rotation } from '../../piece'

// Copies of a game on which the solver tries things with the engine's own functions.

/** Where a piece is, and how it got there. (x, y) is the bottom left of its shape. */
export interface Pose {
  readonly rotation: Rotation
  readonly x: number
  readonly y: number
  readonly lastMovement: LastMovement
}

export function putPiece(state: State, piece: Piece, { rotation, x, y, lastMovement }: Pose) {
  state.piece = piece
  state.shape = piece.shapes[rotation]
  state.rotation = rotation
  state.x = x
  state.y = y
  state.lastMovement = lastMovement
}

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

/** The game once a piece has locked in that pose. */
export function afterLock(before: State, holdFirst: boolean, pose: Pose): State {
  const state = cloneState(before)
  if (holdFirst) hold(state)
  putPiece(state, state.piece!, pose)
  hardDrop(state)
  return settle(state)
}
