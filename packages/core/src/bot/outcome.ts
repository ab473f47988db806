import type { Board } from '../board'
import { runDelays } from '../game/clearing'
import { cloneState } from '../game/clone'
import { hardDrop } from '../game/lock'
import type { State } from '../game/state'
import { countBits } from '../bits'
import { putAt } from '../reach/spots'
import type { Choice } from './placement'

/** A copy of the game just after the piece has locked there, and been paid those points for its way down. */
export function lockIn({ from, spot }: Choice, dropPoints = 0): State {
  const state = cloneState(from)
  state.score += dropPoints
  state.status = 'playing'
  putAt(state, spot)
  hardDrop(state)
  return state
}

/** The same once the next piece has entered, with the mode's clock stopped. */
export function play(choice: Choice): State {
  const state = lockIn(choice)
  while (!state.piece && state.status === 'playing') {
    state.now = state.delayEndsAt
    runDelays(state)
  }
  return state
}

/**
 * Lays the stack that a move leaves under naive gravity on the masks of `sketch`, which is far cheaper than playing it.
 * Gives the number of the piece's own cells in the rows that it clears.
 */
export function sketchMove({ from: { board }, spot }: Choice, sketch: Board): number {
  const { shape, x } = spot
  const top = Math.max(board.top, spot.y + shape.height)
  let kept = 0
  let ownCells = 0
  for (let y = 0; y < top; y++) {
    const own = y >= spot.y && y < spot.y + shape.height ? shape.masks[y - spot.y]! << x : 0
    const row = board.masks[y]! | own
    if (row !== board.full) sketch.masks[kept++] = row
    else ownCells += countBits(own)
  }
  for (let y = kept; y < sketch.top; y++) sketch.masks[y] = 0
  sketch.top = kept
  return ownCells
}

/** How many rows the move that was just sketched fills. */
export const rowsCleared = ({ from, spot }: Choice, sketch: Board) =>
  Math.max(from.board.top, spot.y + spot.shape.height) - sketch.top

/** The height of the piece's middle as it locks. */
export const landingHeightOf = ({ spot }: Choice) => spot.y + (spot.shape.height - 1) / 2
