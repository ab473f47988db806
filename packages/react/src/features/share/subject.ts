import type { Rules, Snapshot } from '@blocks/core'
import type { Playback } from '@blocks/core/replay'

/** A replay that a viewer shows: one game, or the seats of a match with their names. */
export interface Watched {
  readonly seats: readonly Playback[]
  readonly names?: readonly string[]
}

/** What pictures are made of. A game that did not record has its ending, and no seats. */
export interface Subject extends Watched {
  readonly rules: Rules
  readonly endings: readonly Snapshot[]
}

export const subjectOf = (watched: Watched): Subject => ({
  ...watched,
  rules: watched.seats[0]!.rules,
  endings: watched.seats.map((seat) => seat.atTime(Infinity).snapshot()),
})
