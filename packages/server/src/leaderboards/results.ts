import type { Board } from '../config/boards'
import type { Sql } from '../database/database'
import type { Run } from '../database/schema'
import { earn, NOTHING_EARNED, type Earner, type Earning } from '../rewards/grants'
import { enqueue } from '../webhooks/outbox'
import { endOf, isFinal, isTableOf } from './contests'
import type { Result } from './judge'
import { countPlay } from './plays'
import { bestOf, rankOf, replaceBest } from './ranking'
import { admit, alreadyFinished, type FoundRun } from './runs'

type Reason = 'late' | 'board-changed'
type Outcome = Earning & { readonly reason: Reason | null }
type Finished = Pick<Run, 'id' | 'score' | 'lines' | 'time_ms' | 'rank' | 'outcome'> & { period: string }

/** The answer to a result, however often it is sent. The rank is the player's, which an earlier and better run may hold. */
export function receiptOf({ id, period, score, lines, time_ms, rank, outcome }: Finished) {
  const counted = rank !== null
  const rest: Outcome = outcome ? JSON.parse(outcome) : { reason: counted ? null : 'late', ...NOTHING_EARNED }
  return { runId: id, periodName: period, score, lines, timeMs: time_ms, rank, counted, ...rest }
}

export interface Circumstances extends Omit<Earner, 'board' | 'playerId'> {
  /** The run's board as it is now, if it still exists. */
  readonly board: Board | undefined
  readonly tellsHost: boolean
}

/** Writes the result into its run. If another request has done so first, this throws, and so undoes its whole transaction. */
async function close(sql: Sql, run: FoundRun, result: Result, rank: number | null, outcome: Outcome, now: number) {
  const { score, lines, timeMs: time_ms, sortKey, replay } = result
  const finished = {
    ...{ finished_at: now, score, lines, time_ms, rank, replay },
    sort_key: rank === null ? null : sortKey,
    outcome: Object.values(outcome).some(Boolean) ? JSON.stringify(outcome) : null,
  }
  const open = sql
    .updateTable('runs')
    .where('id', '=', run.id)
    .where('finished_at', 'is', null)
    .where('removed_at', 'is', null)
  if (!(await open.set(finished).executeTakeFirstOrThrow()).numUpdatedRows) throw alreadyFinished()
  return receiptOf({ ...run, ...finished })
}

/** Enters a result that has been judged, with its rank, its reward and the word to the host: all of them, or none. */
export async function enterResult(sql: Sql, run: FoundRun, result: Result, circumstances: Circumstances) {
  const { id, player_id: playerId, contest_id } = run
  const { board, tellsHost, now } = circumstances
  const keepUnranked = (reason: Reason) => close(sql, run, result, null, { reason, ...NOTHING_EARNED }, now)
  await admit(sql, playerId)
  if (isFinal(endOf(board, run.ends_at), now)) return keepUnranked('late')
  if (!board || !isTableOf(board, run)) return keepUnranked('board-changed')

  const before = await bestOf(sql, playerId, contest_id)
  const best =
    before && before.sort_key <= result.sortKey ? before : { sort_key: result.sortKey, finished_at: now, run_id: id }
  const rank = await rankOf(sql, contest_id, best)
  const earning = await earn(sql, { ...circumstances, board, playerId }, result.sortKey)
  const receipt = await close(sql, run, result, rank, { reason: null, ...earning }, now)
  if (tellsHost) {
    const { periodName: period, counted, reason, score, lines, timeMs, reward } = receipt
    await enqueue(
      sql,
      id,
      playerId,
      { board: board.id, period, runId: id, counted, reason, score, lines, timeMs, rank, reward },
      now,
    )
  }
  // These lock rows that other players' results need too, so they come last.
  await replaceBest(sql, playerId, contest_id, before, best)
  await countPlay(sql, board.id, now)
  return receipt
}
