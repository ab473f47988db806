import { cloneState } from '../game/clone'
import { releaseAllKeys } from '../game/keys'
import type { State } from '../game/state'

/** A copy of a game to plan on, in which the gaps of garbage that has yet to rise are made up: no player sees them. */
export function viewOf(state: State): State {
  const view = cloneState(state)
  releaseAllKeys(view)
  const pending = view.garbage?.pending
  if (pending) pending.batches = pending.batches.map((batch) => ({ ...batch, hole: 0 }))
  if (view.digging) view.digging = { ...view.digging, holes: view.digging.holes.map((_, row) => row % 2) }
  return view
}
