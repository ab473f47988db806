import { usualSeeds, type Board } from '../config/boards'
import type { Sql } from '../database/database'
import type { Contest } from '../database/schema'
import { idOf, randomId } from './ids'
import { findPeriod, periodAt, type Period } from './periods'

/** A game that began just before the end of its period has this long to finish. */
const GRACE_MS = 15 * 60_000

export const finalAt = (endsAt: number | null) => (endsAt ?? Infinity) + GRACE_MS
export const isFinal = (endsAt: number | null, now: number) => now >= finalAt(endsAt)

/** When a period ends: by its own time, or with its board if that closes first. */
export function endOf(board: Board | undefined, periodEndsAt: number | null): number | null {
  const ends = [periodEndsAt, board?.closesAt ?? null].filter((time) => time !== null)
  return ends.length ? Math.min(...ends) : null
}

/**
 * Results under other rules, periods or seeds cannot be compared, so changing those starts a new table. A board's title,
 * dates, contact and rewards are no part of this.
 */
export function contestId({ id, rules, period: unit, seeds }: Board, { name, endsAt }: Period) {
  return idOf(id, name, endsAt, rules, ...(seeds === usualSeeds(unit) ? [] : [seeds]))
}

/** Whether a run's table is still one that its board shows. */
export function isTableOf(board: Board, run: { contest_id: string; period: string; issued_at: number }): boolean {
  const atIssue = periodAt(board, run.issued_at)
  const period = atIssue.name === run.period ? atIssue : findPeriod(board, run.period, run.issued_at)
  return period !== null && contestId(board, period) === run.contest_id
}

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
      seed: board.seeds === 'shared' ? randomId() : null,
      ends_at: period.endsAt,
      created_at: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  // Another process may have been first.
  return byId(sql, id).executeTakeFirstOrThrow()
}
