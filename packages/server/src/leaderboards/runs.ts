import type { Board } from '../config/boards'
import type { Sql } from '../database/database'
import { Refusal } from '../http/refusal'
import { chancesOf, spendAttempt } from './attempts'
import { isFinal, openContest } from './contests'
import { isId, randomId } from './ids'
import type { Result } from './judge'
import { badToken, lockPlayer } from './players'
import { bestOf, rankOf, replaceBest, rerank } from './ranking'

/** A run, with what it needs of its contest. Throws a 404 if there is none. */
export async function findRun(sql: Sql, id: string) {
  const query = sql
    .selectFrom('runs')
    .innerJoin('contests', 'contests.id', 'runs.contest_id')
    .selectAll('runs')
    .select(['board', 'rules', 'ends_at', 'contests.seed as shared_seed'])
    .where('runs.id', '=', id)
  const run = isId(id) && (await query.executeTakeFirst())
  if (!run) throw new Refusal(404, 'no-such-run', 'There is no such run.')
  return run
}

export type FoundRun = Awaited<ReturnType<typeof findRun>>

/** Locks a player who is about to play or to score, and refuses one who may not. */
async function admit(sql: Sql, playerId: string) {
  const player = await lockPlayer(sql, playerId)
  if (!player) throw badToken()
  if (player.ban) throw new Refusal(403, 'banned', 'This player is banned.')
}

/** A new run, or on a board with attempts the one that is still open. */
export async function issueRun(sql: Sql, board: Board, playerId: string, now: number) {
  await admit(sql, playerId)
  const contest = await openContest(sql, board, now)
  const { attemptsLeft, openRun } = await chancesOf(sql, board, contest.id, playerId, now)
  if (openRun) return { run: openRun, isNew: false }
  if (attemptsLeft === 0) throw new Refusal(409, 'no-attempts-left', 'Every attempt on this board has been used.')
  if (attemptsLeft !== null) await spendAttempt(sql, contest.id, playerId)
  const run = { id: randomId(), seed: contest.seed ?? randomId() }
  await sql
    .insertInto('runs')
    .values({ ...run, player_id: playerId, contest_id: contest.id, issued_at: now })
    .execute()
  return { run, isNew: true }
}

export const alreadyFinished = () => new Refusal(409, 'already-finished', 'This run already has another result.')

/** The answer to a result, however often it is sent. */
export const receiptOf = ({ score, lines, time_ms, rank }: Pick<FoundRun, 'score' | 'lines' | 'time_ms' | 'rank'>) => ({
  score,
  lines,
  timeMs: time_ms,
  rank,
})

/** Enters a result that has been judged. The rank is the player's, which an earlier and better run may hold. */
export async function finishRun(sql: Sql, run: FoundRun, result: Result, now: number) {
  const { id, player_id, contest_id } = run
  const { score, lines, timeMs: time_ms, sortKey, replay } = result
  await admit(sql, player_id)
  const isRanked = !isFinal(run.ends_at, now)
  const before = await bestOf(sql, player_id, contest_id)
  const best = before && before.sort_key <= sortKey ? before : { sort_key: sortKey, finished_at: now, run_id: id }
  const rank = isRanked ? await rankOf(sql, contest_id, best) : null

  const finished = { finished_at: now, score, lines, time_ms, sort_key: isRanked ? sortKey : null, rank, replay }
  const open = sql.updateTable('runs').where('id', '=', id).where('finished_at', 'is', null)
  const { numUpdatedRows } = await open.set(finished).executeTakeFirstOrThrow()
  if (!numUpdatedRows) {
    // Another request has finished the run, perhaps while this replay was being played.
    const earlier = await findRun(sql, id)
    if (earlier.replay !== replay) throw alreadyFinished()
    return receiptOf(earlier)
  }
  if (isRanked) await replaceBest(sql, player_id, contest_id, before, best)
  return receiptOf(finished)
}

/** Closes an open run without a result. Its attempt stays spent. */
export async function giveUpRun(sql: Sql, { id, player_id }: FoundRun) {
  await lockPlayer(sql, player_id)
  if ((await findRun(sql, id)).replay !== null) throw alreadyFinished()
  await sql.deleteFrom('runs').where('id', '=', id).execute()
}

/** The player's next best run takes its place. Its attempt stays spent. */
export async function removeRun(sql: Sql, { id, player_id, contest_id }: FoundRun) {
  await lockPlayer(sql, player_id)
  await sql.deleteFrom('runs').where('id', '=', id).execute()
  await rerank(sql, player_id, contest_id)
}
