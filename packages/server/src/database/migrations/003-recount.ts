import { sql, type Migration } from 'kysely'
import { bandOf } from '../../leaderboards/bands'
import { inChunks } from '../chunks'

const BESTS_FROM_RUNS = sql`
  insert into bests (player_id, contest_id, sort_key, finished_at, run_id)
  select player_id, contest_id, sort_key, finished_at, id from (
    select player_id, contest_id, sort_key, finished_at, id,
      row_number() over (partition by player_id, contest_id order by sort_key, finished_at, id) as place
    from runs
    where sort_key is not null
      and exists (select 1 from players where players.id = runs.player_id)
      and not exists (select 1 from bans where bans.player_id = runs.player_id)
  ) as placed where place = 1`

const COUNTS = sql<{ contest_id: string; sort_key: number; players: number }>`
  select contest_id, sort_key, count(*) as players from bests group by contest_id, sort_key`

/** 0.1.0 could commit half of a result when PostgreSQL stalled. The runs are right, so all ranks are made anew from them. */
export const recount: Migration = {
  async up(db) {
    await sql`delete from bests`.execute(db)
    await BESTS_FROM_RUNS.execute(db)

    const bands = new Map<string, { contest_id: string; band: number; players: number }>()
    for (const { contest_id, sort_key, players } of (await COUNTS.execute(db)).rows) {
      const band = bandOf(sort_key)
      const key = `${contest_id} ${band}`
      bands.set(key, { contest_id, band, players: players + (bands.get(key)?.players ?? 0) })
    }
    await sql`delete from bands`.execute(db)
    for (const rows of inChunks([...bands.values()])) await db.insertInto('bands').values(rows).execute()
  },
}
