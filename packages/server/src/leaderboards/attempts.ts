import type { Board } from '../config/boards'
import type { Sql } from '../database/database'
import type { Contest } from '../database/schema'
import { isFinal } from './contests'

export const RUN_LIFE_MS = 24 * 60 * 60_000

/** What a player may still do in a contest. `attemptsLeft` is null on a board with no limit. */
export async function chancesOf(sql: Sql, board: Board, contestId: string, playerId: string, now: number) {
  if (board.attempts === null) return { attemptsLeft: null, openRun: undefined }
  const theirs = { player_id: playerId, contest_id: contestId }
  const attempts = await sql
    .selectFrom('attempts')
    .select('used')
    .where((row) => row.and(theirs))
    .executeTakeFirst()
  const openRun = await sql
    .selectFrom('runs')
    .select(['id', 'seed'])
    .where((row) => row.and(theirs))
    .where('finished_at', 'is', null)
    .where('issued_at', '>', now - RUN_LIFE_MS)
    .orderBy('issued_at', 'desc')
    .limit(1)
    .executeTakeFirst()
  return { attemptsLeft: Math.max(0, board.attempts - (attempts?.used ?? 0)), openRun }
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

/** Under a shared seed a replay shows the pieces to come, so it opens only to those who can no longer play them. */
export function areReplaysOpen(contest: Pick<Contest, 'seed' | 'ends_at'>, chances: Chances | undefined, now: number) {
  return contest.seed === null || isFinal(contest.ends_at, now) || (chances?.attemptsLeft === 0 && !chances.openRun)
}
