import type { Board } from '../config/boards'
import type { Sql } from '../database/database'

const DAY_MS = 24 * 60 * 60_000

/** The days in a row on which a player has a counted result, up to `day`, or to the day before if they have none yet. */
export async function streakOf(sql: Sql, board: Board, playerId: string, day: string): Promise<number> {
  if (board.period !== 'day') return 0
  const entered = await sql
    .selectFrom('bests')
    .innerJoin('contests', 'contests.id', 'bests.contest_id')
    .select(['period', 'board'])
    .where('player_id', '=', playerId)
    .execute()
  const played = new Set(
    entered.filter((contest) => contest.board === board.id).map(({ period }) => Date.parse(period)),
  )
  const last = Date.parse(day) - (played.has(Date.parse(day)) ? 0 : DAY_MS)
  let streak = 0
  while (played.has(last - streak * DAY_MS)) streak++
  return streak
}
