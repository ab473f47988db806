import type { Snapshot } from '@blocks/core'

/** A snapshot with no piece in play, in hold or to come. */
export const withoutDeal = (snapshot: Snapshot): Snapshot => ({
  ...snapshot,
  active: null,
  ghost: null,
  next: [],
  hold: null,
})

/** The same, with an empty well. */
export const withoutPosition = (snapshot: Snapshot): Snapshot => ({
  ...withoutDeal(snapshot),
  rows: snapshot.rows.map(() => '.'.repeat(snapshot.width)),
  clearing: [],
})
