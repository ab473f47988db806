import type { Sql } from '../database/database'
import { sweepHourly } from '../database/sweep'
import type { Services } from '../server'
import { RUN_LIFE_MS } from './attempts'

/** Until then, a late result is told that its run has expired, and not that there never was one. */
const KEPT_MS = 2 * RUN_LIFE_MS
const RUNS_AT_A_TIME = 100

async function removeSome(sql: Sql): Promise<boolean> {
  const stale = sql
    .selectFrom('runs')
    .select('id')
    .where('finished_at', 'is', null)
    .where('issued_at', '<', Date.now() - KEPT_MS)
    .limit(RUNS_AT_A_TIME)
  const { numDeletedRows } = await sql.deleteFrom('runs').where('id', 'in', stale).executeTakeFirstOrThrow()
  return numDeletedRows > 0
}

/** Removes the runs that were issued and never finished. */
export const sweepRuns = (services: Services) => sweepHourly(services, 'runs', removeSome)
