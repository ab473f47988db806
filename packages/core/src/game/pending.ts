import type { GarbageBatch } from './types'

export interface PendingBatch extends GarbageBatch {
  readonly readyAt: number
}

/**
 * The garbage that has come and not yet risen: the `batches` from `first` up to `end`, oldest first. That list is only
 * ever added to, so clones share it and cost the same however much is pending.
 */
export interface Pending {
  batches: PendingBatch[]
  first: number
  /** Those from `first` up to here are ready. */
  readyEnd: number
  end: number
  /** How many rows of the first batch are already cancelled or risen. */
  taken: number
}

export const createPending = (): Pending => ({ batches: [], first: 0, readyEnd: 0, end: 0, taken: 0 })

export function addBatch(pending: Pending, batch: PendingBatch) {
  const { batches, first, end } = pending
  const extendedByClone = batches.length !== end
  const mostlySpent = first > end / 2
  if (extendedByClone || mostlySpent) {
    pending.batches = batches.slice(first, end)
    pending.readyEnd -= first
    pending.first = 0
  }
  pending.end = pending.batches.push(batch)
}

/** When the next batch becomes ready, or Infinity. */
export const nextReadyAt = ({ batches, readyEnd, end }: Pending) =>
  readyEnd < end ? batches[readyEnd]!.readyAt : Infinity

/** Takes one row from the oldest batch, which must exist. */
export function takeRow(pending: Pending) {
  pending.taken++
  if (pending.taken < pending.batches[pending.first]!.rows) return
  pending.taken = 0
  pending.first++
  pending.readyEnd = Math.max(pending.readyEnd, pending.first)
}

/** The batches as they stand, oldest first. */
export const listPending = ({ batches, first, readyEnd, end, taken }: Pending) =>
  batches.slice(first, end).map(({ rows, hole }, index) => ({
    rows: index === 0 ? rows - taken : rows,
    hole,
    ready: first + index < readyEnd,
  }))
