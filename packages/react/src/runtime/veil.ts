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

/** Kept for as long as the stack is the same, so that a move draws no row again. */
const blanks = /* @__PURE__ */ new WeakMap<Snapshot['rows'], Snapshot['rows']>()

/** A snapshot with no locked cells, but for full rows that are about to go. */
export function withoutStack(snapshot: Snapshot): Snapshot {
  const { rows, clearing, width } = snapshot
  const blank = blanks.get(rows) ?? rows.map(() => '.'.repeat(width))
  blanks.set(rows, blank)
  return { ...snapshot, rows: clearing.length ? blank.map((row, y) => (clearing.includes(y) ? rows[y]! : row)) : blank }
}
