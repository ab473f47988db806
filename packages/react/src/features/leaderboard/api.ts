import type { Rules } from '@blocks/core'

// The server's answers, as far as the game reads them.

export interface Board {
  readonly id: string
  readonly mode: string | null
  readonly rules: Rules
  readonly race: boolean
  readonly period: 'day' | 'week' | 'all'
  readonly periodName: string
  readonly endsAt: string | null
  readonly attempts: number | null
}

export interface Entry {
  readonly rank: number
  readonly name: string
  readonly score: number
  readonly timeMs: number
  readonly runId: string
}

/** One page of a board's table, and what the caller may do there. */
export interface Table {
  readonly board: Board
  readonly total: number
  readonly entries: readonly Entry[]
  readonly you?: Entry | null
  readonly player?: {
    readonly name: string
    readonly kind: 'guest' | 'site'
    readonly banned: boolean
    readonly attemptsLeft: number | null
    readonly openRunId: string | null
  }
  readonly replaysOpen: boolean
  readonly guests: boolean
  readonly now: string
}

export interface IssuedRun {
  readonly id: string
  readonly seed: string
  readonly rules: Rules
}
