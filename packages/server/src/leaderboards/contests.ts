import type { Board } from '../config/boards'
import type { Sql } from '../database/database'
import type { Contest } from '../database/schema'
import { idOf, randomId } from './ids'
import { periodAt, type Period } from './periods'

/** A game that began just before the end of its period has this long to finish. */
const GRACE_MS = 15 * 60_000

export const isFinal = (endsAt: number | null, now: number) => endsAt !== null && now >= endsAt + GRACE_MS

/** Results under other rules cannot be compared, so a board whose rules are changed starts a new table. */
const contestId = (board: Board, period: Period) => idOf(board.id, period.name, period.endsAt, board.rules)

const byId = (sql: Sql, id: string) => sql.selectFrom('contests').selectAll().where('id', '=', id)

/** A contest exists from its first run. A past one is still found after its board's rules have changed. */
export async function findContest(sql: Sql, board: Board, period: Period, now: number): Promise<Contest | undefined> {
  const contest = await byId(sql, contestId(board, period)).executeTakeFirst()
  if (contest || period.name === periodAt(board, now).name) return contest
  return sql
    .selectFrom('contests')
    .selectAll()
    .where('board', '=', board.id)
    .where('period', '=', period.name)
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst()
}

/** The present contest. Its seed is drawn by the first run, so until then no one can know it, not even the owner. */
export async function openContest(sql: Sql, board: Board, now: number): Promise<Contest> {
  const period = periodAt(board, now)
  const id = contestId(board, period)
  const known = await byId(sql, id).executeTakeFirst()
  if (known) return known
  await sql
    .insertInto('contests')
    .values({
      id,
      board: board.id,
      period: period.name,
      rules: JSON.stringify(board.rules),
      seed: board.period === 'all' ? null : randomId(),
      ends_at: period.endsAt,
      created_at: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  // Another process may have been first.
  return byId(sql, id).executeTakeFirstOrThrow()
}
