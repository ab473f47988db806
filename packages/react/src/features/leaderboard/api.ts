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

/** The server's own no. Any other error means that it is away for now, and asking again may help. */
export class Refusal extends Error {
  declare code: string
}

export const codeOf = (error: unknown) => (error instanceof Refusal ? error.code : undefined)

/** Someone is waiting for most answers, but a replay may take a while over a poor connection. */
const PATIENCE_MS = { plain: 5000, withBody: 30_000 }

export async function request<Answer>(method: string, url: string, token?: string, body?: object): Promise<Answer> {
  const response = await fetch(url, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
    credentials: 'omit',
    signal: AbortSignal.timeout(body ? PATIENCE_MS.withBody : PATIENCE_MS.plain),
  })
  const { ok, status } = response
  const answer = status === 204 ? undefined : await response.json()
  if (ok) return answer
  const { code, message } = answer.error
  throw status === 429 || status >= 500 ? new Error(message) : Object.assign(new Refusal(message), { code })
}
