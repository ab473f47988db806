import type { Sql } from '../database/database'

// Counting every better result would take longer with each player. So results are also counted by band, and a rank is
// the sum of the better bands, of which there are a few hundred at most, plus a count within one band.

const SIGNIFICANT_BITS = 7

/** The least key of a key's band. Small keys have a band each; past those, a band is about 1% of its keys wide. */
export function bandOf(sortKey: number): number {
  const bits = 32 - Math.clz32(Math.min(Math.abs(sortKey), 2 ** 32 - 1))
  const width = 2 ** Math.max(0, bits - SIGNIFICANT_BITS)
  return Math.floor(sortKey / width) * width
}

/** Moves one player between the bands of two keys. With either missing, the player enters or leaves. */
export async function moveBetweenBands(sql: Sql, contestId: string, from?: number, to?: number) {
  const change = (key: number | undefined, players: number) =>
    key === undefined ? [] : [{ contest_id: contestId, band: bandOf(key), players }]
  // Two transactions that lock rows in one order cannot wait for each other.
  const changes = [...change(from, -1), ...change(to, 1)].sort((a, b) => a.band - b.band)
  if (changes[0]?.band === changes[1]?.band) return
  await sql
    .insertInto('bands')
    .values(changes)
    .onConflict((conflict) =>
      conflict
        .columns(['contest_id', 'band'])
        .doUpdateSet((row) => ({ players: row('bands.players', '+', row.ref('excluded.players')) })),
    )
    .execute()
}

/** The query for the number of players in a contest, which a further condition can narrow to some bands. */
export const sumOfBands = (sql: Sql, contestId: string) =>
  sql
    .selectFrom('bands')
    .select(({ fn, lit }) => fn.coalesce(fn.sum<number>('players'), lit(0)).as('players'))
    .where('contest_id', '=', contestId)

/** The band in which the table's row `offset` lies, and how many of that band come before it. */
export async function locate(sql: Sql, contestId: string, offset: number) {
  const bands = sql.selectFrom('bands').select(['band', 'players']).where('contest_id', '=', contestId)
  let skip = offset
  for (const { band, players } of await bands.orderBy('band').execute()) {
    if (skip < players) return { band, skip }
    skip -= players
  }
  return undefined
}
