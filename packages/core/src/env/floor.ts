import { rise, riseDueIn } from '../game/rising'
import type { State } from '../game/state'

/** No time passes while a piece is in play here, so a rising floor counts each piece as this long. */
const PIECE_MS = 1000

/** Whether a row rises after the piece in play, if that clears nothing. */
export const risesAfterPiece = (state: State) =>
  state.rising !== null && riseDueIn(state) <= PIECE_MS + (state.rules.entryDelayMs ?? 0)

/** Gives the floor the time of the piece that has just been played. */
export function countPiece(state: State) {
  if (!state.rising || state.over) return
  state.rising.roseAt -= PIECE_MS
  if (riseDueIn(state) <= 0) rise(state)
}
