import type { Environment } from '../config/environment'
import { openDatabase } from '../database/database'

const DAY_MS = 24 * 60 * 60_000
const RUNS_AT_A_TIME = 200

/**
 * Removes the finished runs, older than so many days, that are no player's best. It is safe while servers run.
 * The database uses the room again, and a backup is that much smaller.
 */
export async function prune(environment: Environment, days: string): Promise<string> {
  if (!/^\d+$/.test(days)) throw new Error(`"${days}" is not a number of days, such as 30.`)
  const before = Date.now() - Number(days) * DAY_MS
  const database = await openDatabase(environment, console)
  let [after, removed] = ['', 0]
  for (;;) {
    const some = database.read
      .selectFrom('runs')
      .select('id')
      .where('id', '>', after)
      .orderBy('id')
      .limit(RUNS_AT_A_TIME)
    const ids = (await some.execute()).map(({ id }) => id)
    if (!ids.length) break
    after = ids.at(-1)!
    removed += await database.write(async (sql) => {
      // A player's lock keeps a run from becoming their best while it is being removed.
      const unshown = sql
        .selectFrom('runs')
        .where('runs.id', 'in', ids)
        .where('runs.finished_at', '<', before)
        // Their runs come back if the ban is lifted.
        .where('runs.player_id', 'not in', sql.selectFrom('bans').select('player_id'))
        .where(({ not, exists, selectFrom }) =>
          not(
            exists(
              selectFrom('bests')
                .select('run_id')
                .whereRef('bests.player_id', '=', 'runs.player_id')
                .whereRef('run_id', '=', 'runs.id'),
            ),
          ),
        )
      await sql
        .updateTable('players')
        .set((row) => ({ kind: row.ref('kind') }))
        .where('id', 'in', unshown.select('runs.player_id'))
        .execute()
      const { numDeletedRows } = await sql
        .deleteFrom('runs')
        .where('id', 'in', unshown.select('runs.id'))
        .executeTakeFirstOrThrow()
      return Number(numDeletedRows)
    })
  }
  await database.close()
  return `Removed ${removed} ${removed === 1 ? 'run' : 'runs'} that no table shows.`
}
