import type { Game, Snapshot } from '@blocks/core'

/** Why the snapshot changed. The list may grow. */
export type UpdateCause = 'new' | 'restored' | 'start' | 'pause' | 'resume' | 'undo' | 'redo' | 'play' | 'over'

/** The causes that put another game in a seat. */
export type Arrival = Extract<UpdateCause, 'new' | 'restored' | 'undo' | 'redo'>

/** One change at a seat, as its subscribers hear of it. */
export interface Change {
  readonly cause: UpdateCause
  readonly snapshot: Snapshot
  /** The game that the player gave up for this one. */
  readonly abandoned?: Game
  /** A piece has locked since the last change. */
  readonly hasLocked?: boolean
}

/** The parts of a snapshot that did not change keep their identity. */
const differsBeyondClocks = (before: Snapshot, after: Snapshot) =>
  (Object.keys(after) as (keyof Snapshot)[]).some(
    (name) => name !== 'timeMs' && name !== 'timeLeftMs' && before[name] !== after[name],
  )

/** What happened between two snapshots of one game. Undefined if only time passed. */
export function causeOf(before: Snapshot, after: Snapshot): UpdateCause | undefined {
  if (after.status === before.status) return differsBeyondClocks(before, after) ? 'play' : undefined
  if (after.status === 'over') return 'over'
  if (after.status === 'paused') return 'pause'
  return before.status === 'ready' ? 'start' : 'resume'
}
