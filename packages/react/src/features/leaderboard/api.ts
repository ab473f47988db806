import type { Rules } from '@blocks/core'
import type { Reward, RewardNote } from './run'

// The server's answers, as far as the game reads them. Times are in ISO 8601.

export interface Board {
  readonly id: string
  readonly title?: string | null
  readonly mode: string | null
  readonly rules: Rules
  readonly race: boolean
  readonly period: 'day' | 'week' | 'month' | 'all'
  readonly periodName: string
  readonly tableId?: string
  /** The end of this period. */
  readonly endsAt: string | null
  readonly state?: 'upcoming' | 'open' | 'ended'
  /** The first and the last moment of the whole board. */
  readonly opensAt?: string | null
  readonly closesAt?: string | null
  readonly seeds?: 'shared' | 'each'
  readonly attempts: number | null
  readonly contact?: { readonly label: string; readonly consent: string } | null
}

export interface Entry {
  readonly rank: number
  readonly name: string
  readonly score: number
  readonly timeMs: number
  readonly runId: string
}

export interface Player {
  readonly name: string
  /** What others see, while the owner has not allowed the name. */
  readonly shownAs?: string | null
  readonly kind: 'guest' | 'site'
  readonly banned: boolean
  readonly attemptsLeft: number | null
  readonly openRunId: string | null
  readonly rewards?: readonly Reward[]
  readonly hasContact?: boolean
  readonly streak?: number
}

/** One page of a board's table, and what the caller may do there. */
export interface Standings {
  readonly board: Board
  readonly total: number
  readonly entries: readonly Entry[]
  readonly you?: Entry | null
  readonly player?: Player
  readonly replaysOpen: boolean
  readonly guests: boolean
  readonly now: string
}

export interface IssuedRun {
  readonly id: string
  readonly seed: string
  readonly rules: Rules
  readonly tableId: string
  readonly periodName: string
  readonly endsAt: string | null
  readonly expiresAt: string
  readonly now: string
}

/** The answer to a result. */
export interface Receipt {
  readonly score: number
  readonly lines: number
  readonly timeMs: number
  readonly rank: number | null
  readonly reason?: string | null
  readonly reward?: Reward | null
  readonly rewardNote?: RewardNote | null
}

/** A moment that the server named, by this device's clock, which may be wrong. `now` is the server's, as it answered. */
export const onDeviceClock = (moment: string, now: string) => Date.now() + Date.parse(moment) - Date.parse(now)
