import { setImmediate as nextTurn } from 'node:timers/promises'
import { sql as fragment, type SqlBool } from 'kysely'
import type { Sql } from '../database/database'
import type { Contest } from '../database/schema'
import { keyOfName } from '../names/flags'
import { grantsOfCodes } from '../rewards/stock'

export const MAX_MATCHES = 200
/** SQLite searches on the main thread, so it is given this many rows between other requests. */
const ROWS_AT_A_TIME = 20_000

interface Haystack {
  /** An indexed column, whose values are gone through in order. */
  readonly key: string
  /** SQL for the text that is searched, the player's id, and the rows. */
  readonly text: string
  readonly playerId: string
  readonly rows: ReturnType<typeof fragment>
}

const patternOf = (text: string) => `%${text.replace(/[%_!]/g, '!$&')}%`

/** Gives the table's players whose text holds the needle, a part at a time, from one key up to another or to the end. */
async function* scan(
  sql: Sql,
  contest: Contest,
  { rows, ...names }: Haystack,
  needle: string,
  from: string,
  until?: string,
) {
  const [key, text, playerId] = [names.key, names.text, names.playerId].map((name) => fragment.raw(name))
  const before = (end?: string) => (end === undefined ? fragment`` : fragment`and ${key} < ${end}`)
  for (let start: string | undefined = from; start !== undefined; await nextTurn()) {
    const far: { rows: { key: string }[] } = await fragment<{ key: string }>`
      select ${key} as key ${rows} and ${key} > ${start} ${before(until)} order by ${key} limit 1 offset ${ROWS_AT_A_TIME}`.execute(
      sql,
    )
    const next: string | undefined = far.rows[0]?.key
    const found = await fragment<{ id: string }>`
      select ${playerId} as id ${rows} and ${key} >= ${start} ${before(next ?? until)} and ${text} like ${patternOf(needle)} escape '!'
        and exists (select 1 from bests where bests.player_id = ${playerId} and contest_id = ${contest.id})
      order by ${key} limit ${MAX_MATCHES + 1}`.execute(sql)
    yield found.rows.map(({ id }) => id)
    start = next
  }
}

async function* matchesOf(sql: Sql, contest: Contest, search: string) {
  const [needle, lower] = [keyOfName(search), search.toLowerCase()]
  const given = fragment<SqlBool>`lower(given_name) like ${patternOf(lower)} escape '!'`
  const exact = await sql
    .selectFrom('players')
    .select('id')
    .where('id', '=', lower)
    .union(sql.selectFrom('runs').select('player_id as id').where('id', '=', lower))
    .union(grantsOfCodes(sql, [search]).select('player_id as id').$narrowType<{ id: string }>())
    .union(sql.selectFrom('players').select('id').where('name_state', '=', 'renamed').where(given))
    .execute()
  yield exact.map(({ id }) => id).filter(Boolean)

  const names = { key: 'name_key', text: 'name_key', playerId: 'players.id', rows: fragment`from players where true` }
  const contacts = {
    key: 'contacts.player_id',
    text: 'lower(contact)',
    playerId: 'contacts.player_id',
    rows: fragment`from contacts where board = ${contest.board}`,
  }
  // From the needle on, so that the name itself and those that start with it are never the ones left out.
  yield* scan(sql, contest, names, needle, needle)
  yield* scan(sql, contest, names, needle, '', needle)
  yield* scan(sql, contest, contacts, lower, '')
}

/** The players that a search finds by name, contact, code or id. It stops at one more than `MAX_MATCHES`. */
export async function searchPlayers(sql: Sql, contest: Contest, search: string): Promise<string[]> {
  const found = new Set<string>()
  for await (const ids of matchesOf(sql, contest, search)) {
    for (const id of ids) if (found.add(id).size > MAX_MATCHES) return [...found]
  }
  return [...found]
}
