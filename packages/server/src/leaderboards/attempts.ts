import type { Board } from '../config/boards'
import type { Sql } from '../database/database'

/** A run takes a result for this long, so that one finished offline is not lost. */
export const RUN_LIFE_MS = 7 * 24 * 60 * 60_000

/** The query for a player's latest run that can still take a result. */
export const openRunsOf = (sql: Sql, contestId: string, playerId: string, now: number) =>
  sql
    .selectFrom('runs')
    .select(['id', 'seed', 'issued_at'])
    .where((row) => row.and({ player_id: playerId, contest_id: contestId }))
    .where('finished_at', 'is', null)
    .where('removed_at', 'is', null)
    .where('issued_at', '>', now - RUN_LIFE_MS)
    .orderBy('issued_at', 'desc')
    .limit(1)

/** Null on a board with no limit. */
export async function attemptsLeftOf(sql: Sql, board: Board, contestId: string, playerId: string) {
  if (board.attempts === null) return null
  const attempts = await sql
    .selectFrom('attempts')
    .select('used')
    .where((row) => row.and({ player_id: playerId, contest_id: contestId }))
    .executeTakeFirst()
  return Math.max(0, board.attempts - (attempts?.used ?? 0))
}

/** What a player may still do in a contest. */
export async function chancesOf(sql: Sql, board: Board, contestId: string, playerId: string, now: number) {
  const attemptsLeft = await attemptsLeftOf(sql, board, contestId, playerId)
  const openRun = attemptsLeft === null ? undefined : await openRunsOf(sql, contestId, playerId, now).executeTakeFirst()
  return { attemptsLeft, openRun }
}

export type Chances = Awaited<ReturnType<typeof chancesOf>>

export async function spendAttempt(sql: Sql, contestId: string, playerId: string) {
  await sql
    .insertInto('attempts')
    .values({ player_id: playerId, contest_id: contestId, used: 1 })
    .onConflict((conflict) =>
      conflict.columns(['player_id', 'contest_id']).doUpdateSet((row) => ({ used: row('attempts.used', '+', 1) })),
    )
    .execute()
}

/**
 * Under a shared seed a replay shows the pieces to come, and could be sent as one's own. So it opens only to those who can
 * no longer play. Where guests may join, anyone can play again until the table is final.
 */
export function areReplaysOpen(table: { isShared: boolean; isFinal: boolean; guests: boolean }, chances?: Chances) {
  return !table.isShared || table.isFinal || (!table.guests && chances?.attemptsLeft === 0 && !chances.openRun)
}
