import type { Board } from '../config/boards'
import type { Sql } from '../database/database'
import { Refusal } from '../http/refusal'
import { attemptsLeftOf, openRunsOf, spendAttempt } from './attempts'
import { openContest } from './contests'
import { isId, randomId } from './ids'
import { stateAt } from './periods'
import { badToken, lockPlayer } from './players'
import { rerank } from './ranking'

export const noSuchRun = () => new Refusal(404, 'no-such-run', 'There is no such run.')
export const alreadyFinished = () => new Refusal(409, 'already-finished', 'This run already has another result.')

/** A run, with what it needs of its contest, even if the owner has removed it. Throws a 404 if there is none. */
export async function findAnyRun(sql: Sql, id: string) {
  const query = sql
    .selectFrom('runs')
    .innerJoin('contests', 'contests.id', 'runs.contest_id')
    .selectAll('runs')
    .select(['board', 'period', 'rules', 'ends_at', 'contests.seed as shared_seed'])
    .where('runs.id', '=', id)
  const run = isId(id) && (await query.executeTakeFirst())
  if (!run) throw noSuchRun()
  return run
}

export type FoundRun = Awaited<ReturnType<typeof findAnyRun>>

export async function findRun(sql: Sql, id: string): Promise<FoundRun> {
  const run = await findAnyRun(sql, id)
  if (run.removed_at !== null) throw noSuchRun()
  return run
}

/** Locks a player who is about to play or to score, and refuses one who may not. */
export async function admit(sql: Sql, playerId: string) {
  const player = await lockPlayer(sql, playerId)
  if (!player) throw badToken()
  if (player.ban) throw new Refusal(403, 'banned', 'This player is banned.')
}

function checkOpen(board: Board, now: number) {
  const state = stateAt(board, now)
  if (state === 'open') return
  const when = state === 'upcoming' ? `opens on ${board.starts}` : `had its last day on ${board.ends}`
  throw new Refusal(409, 'not-open', `This board ${when}, in ${board.timeZone}.`)
}

/** A new run, or the open one that the same device asked for. So an attempt is played on one device only. */
export async function issueRun(sql: Sql, board: Board, playerId: string, claim: string | null, now: number) {
  checkOpen(board, now)
  await admit(sql, playerId)
  const contest = await openContest(sql, board, now)
  if (claim !== null || board.attempts !== null) {
    const theirs = openRunsOf(sql, contest.id, playerId, now).where('claim', claim === null ? 'is' : '=', claim)
    const run = await theirs.executeTakeFirst()
    if (run) return { run, contest, isNew: false }
  }
  const attemptsLeft = await attemptsLeftOf(sql, board, contest.id, playerId)
  if (attemptsLeft === 0) throw new Refusal(409, 'no-attempts-left', 'Every attempt on this board has been used.')
  if (attemptsLeft !== null) await spendAttempt(sql, contest.id, playerId)
  const run = { id: randomId(), seed: contest.seed ?? randomId(), issued_at: now }
  await sql
    .insertInto('runs')
    .values({ ...run, player_id: playerId, contest_id: contest.id, claim })
    .execute()
  return { run, contest, isNew: true }
}

/** Closes an open run without a result. Its attempt stays spent. */
export async function giveUpRun(sql: Sql, { id, player_id }: FoundRun) {
  await lockPlayer(sql, player_id)
  if ((await findRun(sql, id)).replay !== null) throw alreadyFinished()
  await sql.deleteFrom('runs').where('id', '=', id).execute()
}

/** Takes a run out of its table, where the player's next best takes its place. With null for the time it puts it back. */
export async function setRemoved(sql: Sql, { id, player_id, contest_id }: FoundRun, removed_at: number | null) {
  await lockPlayer(sql, player_id)
  await sql.updateTable('runs').set({ removed_at }).where('id', '=', id).execute()
  await rerank(sql, player_id, contest_id)
}
