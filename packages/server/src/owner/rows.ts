import type { Sql } from '../database/database'
import type { Contest } from '../database/schema'
import type { Line } from '../leaderboards/ranking'
import type { Screen } from '../names/screen'
import type { TableRow } from './api'
import { contactSummary, rewardSummary, runSummary } from './summaries'

/** Lines of a table, with all that only the owner sees of them. */
export async function rowsOf(
  sql: Sql,
  { board, period }: Contest,
  lines: (Line & { rank: number })[],
  screen: Screen,
): Promise<TableRow[]> {
  if (!lines.length) return []
  const ids = lines.map(({ id }) => id)
  const [contacts, grants] = await Promise.all([
    sql.selectFrom('contacts').selectAll().where('board', '=', board).where('player_id', 'in', ids).execute(),
    sql
      .selectFrom('grants')
      .selectAll()
      .where('player_id', 'in', ids)
      .where('board', '=', board)
      .orderBy('goal')
      .execute(),
  ])
  return lines.map((line) => ({
    rank: line.rank,
    ...runSummary({ ...line, board, period }, screen),
    contact: contacts.filter(({ player_id }) => player_id === line.id).map(contactSummary)[0] ?? null,
    rewards: grants.filter(({ player_id }) => player_id === line.id).map(rewardSummary),
  }))
}
