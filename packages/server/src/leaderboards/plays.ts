import { randomInt } from 'node:crypto'
import { DateTime } from 'luxon'
import type { Board } from '../config/boards'
import { midnightOf } from '../config/midnight'
import type { Sql } from '../database/database'
import { dateAt, withinLife } from './periods'

const QUARTER_MS = 15 * 60_000
/** Results that come together count in different rows, so that they do not wait for each other. */
const LANES = 8
const DAYS_SHOWN = 90

export async function countPlay(sql: Sql, board: string, now: number) {
  await sql
    .insertInto('plays')
    .values({ board, quarter: Math.floor(now / QUARTER_MS), lane: randomInt(LANES), plays: 1 })
    .onConflict((conflict) =>
      conflict.columns(['board', 'quarter', 'lane']).doUpdateSet((row) => ({ plays: row('plays.plays', '+', 1) })),
    )
    .execute()
}

/** The counted results of each of a board's last days, in its zone. A result just after its end counts on its last day. */
export async function playsByDay(sql: Sql, board: Board, now: number) {
  const last = dateAt(withinLife(board, now), board.timeZone)
  const dates = Array.from({ length: DAYS_SHOWN }, (_, index) => last.minus({ days: DAYS_SHOWN - 1 - index }))
  const days = dates.map((date: DateTime) => ({
    day: date.toISODate()!,
    from: midnightOf(date, board.timeZone),
    plays: 0,
  }))
  const quarters = await sql
    .selectFrom('plays')
    .select(({ fn }) => ['quarter', fn.sum<number>('plays').as('plays')])
    .where('board', '=', board.id)
    .where('quarter', '>=', Math.floor(days[0]!.from / QUARTER_MS))
    .groupBy('quarter')
    .orderBy('quarter')
    .execute()
  let index = 0
  for (const { quarter, plays } of quarters) {
    while (quarter * QUARTER_MS >= (days[index + 1]?.from ?? Infinity)) index++
    days[index]!.plays += plays
  }
  const first = days.findIndex(({ day, plays }) => plays || (board.starts && day >= board.starts))
  return days.slice(first).map(({ day, plays }) => ({ day, plays }))
}
