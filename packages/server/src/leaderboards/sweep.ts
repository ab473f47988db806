import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Sql } from '../database/database'
import type { Services } from '../server'
import { RUN_LIFE_MS } from './attempts'

const SWEEP_EVERY_MS = 60 * 60_000
/** Until then, a late result is told that its run has expired, and not that there never was one. */
const KEPT_MS = 7 * RUN_LIFE_MS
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

/** Removes the runs that were issued and never finished, at the start and then every hour. */
export function sweepRuns({ app, database }: Services) {
  let isClosing = false
  async function sweep() {
    try {
      while (!isClosing && (await database.write(removeSome))) await nextTurn()
    } catch (error) {
      app.log.warn(error, 'Old runs could not be removed.')
    }
  }
  let sweeping = sweep()
  const timer = setInterval(() => (sweeping = sweep()), SWEEP_EVERY_MS)
  app.addHook('onClose', async () => {
    isClosing = true
    clearInterval(timer)
    await sweeping
  })
}
