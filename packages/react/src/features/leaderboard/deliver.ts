import type { Run } from './account'
import { codeOf } from '../../base/http'
import type { Outcome } from './state'

type Ask = <Answer>(method: string, path: string, body?: object) => Promise<Answer>

/** Sends a run's ending. Gives nothing if it must be kept for a token that works, and throws if the server is away. */
export async function deliver(ask: Ask, run: Run): Promise<Outcome | undefined> {
  const { id, replay } = run
  try {
    if (replay)
      return (await ask<{ rank: number | null }>('POST', `runs/${id}`, { replay })).rank ? 'placed' : 'boardLate'
    await ask('DELETE', `runs/${id}`)
  } catch (error) {
    const code = codeOf(error)
    if (!code) throw error
    if (code === 'bad-token') return undefined
    // A refusal leaves the run open, and an attempt that has been played must not be handed out again.
    if (replay) return deliver(ask, { ...run, replay: null })
  }
  return 'boardRefused'
}
