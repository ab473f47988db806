import { flag, object, oneOf, optional, whole, type Schema } from '../schema'
import type { Spin } from './rotation'

/** Clears of one kind. */
export interface ClearGoal {
  /** Exactly this many lines at once. */
  readonly lines: number
  /** Left out, any spin or none will do. */
  readonly spin?: Spin
  /** How many such clears. Default 1. */
  readonly count?: number
}

/** What finishes a game. All that are given must be met, and each stays met. */
export interface Goal {
  /** At least this many lines in all. */
  readonly lines?: number
  /** So many clears of one kind. Each step of a chain is a clear. */
  readonly clear?: ClearGoal
  /** A combo of at least this. */
  readonly combo?: number
  /** A clear leaves the well empty. */
  readonly perfect?: boolean
  /** No garbage is left. */
  readonly dig?: boolean
}

const amount = whole(1, 1000)

const goalFields = object<Goal>({
  lines: optional(amount),
  clear: optional(
    object<ClearGoal>({
      lines: whole(1, 40),
      spin: optional(oneOf('none', 'mini', 'full')),
      count: optional(amount, 1),
    }),
  ),
  combo: optional(amount),
  perfect: optional(flag, false),
  dig: optional(flag, false),
})

export const goalSchema: Schema<Goal> = {
  ...goalFields,
  allows: 'an object with at least one of lines, clear, combo, perfect and dig',
  accepts: (value) =>
    goalFields.accepts(value) && Object.values(value as Goal).some((part) => part !== undefined && part !== false),
}
