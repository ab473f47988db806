import { Piscina } from 'piscina'
import { Refusal } from '../http/refusal'
import type { Claim, Result, Verdict } from './judge'

/** About five minutes of play. The worst replay of this length is judged in a few milliseconds. */
const SHORT_REPLAY_LENGTH = 6000
const LONG_THREADS = 4
/** Bounds the memory that waiting replays hold. */
const MAX_LONG_WAITING = 200

export type Judges = ReturnType<typeof startJudges>

/**
 * Replays are played on threads, so that none holds up other requests. Short ones have a thread of their own, and never
 * queue behind a long one. An address has one long one judged at a time, so it cannot take every thread.
 */
export function startJudges(onError: (error: Error) => void) {
  const filename = new URL('judge.js', import.meta.url).href
  const short = new Piscina<Claim, Verdict>({ filename, minThreads: 1, maxThreads: 1, concurrentTasksPerWorker: 16 })
  const long = new Piscina<Claim, Verdict>({ filename, minThreads: 0, maxThreads: LONG_THREADS, idleTimeout: 60_000 })
  // A thread that fails is replaced. Without a listener it would end the process.
  for (const pool of [short, long]) pool.on('error', onError)
  const turns = new Map<string, Promise<unknown>>()
  let waiting = 0

  async function judgeInTurn(claim: Claim, address: string): Promise<Verdict> {
    if (waiting >= MAX_LONG_WAITING) {
      throw new Refusal(429, 'too-many', 'Too many long replays are waiting. Try again soon.', 10_000)
    }
    const run = () => long.run(claim)
    const turn = (turns.get(address) ?? Promise.resolve()).then(run, run)
    turns.set(address, turn)
    waiting++
    try {
      return await turn
    } finally {
      waiting--
      if (turns.get(address) === turn) turns.delete(address)
    }
  }

  return {
    /** Throws a 422 for a replay that does not count. */
    async judge(claim: Claim, address: string): Promise<Result> {
      const verdict = await (claim.replay.length > SHORT_REPLAY_LENGTH ? judgeInTurn(claim, address) : short.run(claim))
      if ('code' in verdict) throw new Refusal(422, verdict.code, verdict.message, verdict.retryAfterMs)
      return verdict
    },
    close: () => Promise.all([short.destroy(), long.destroy()]),
  }
}
