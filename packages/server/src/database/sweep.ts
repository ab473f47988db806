import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Services } from '../server'
import type { Sql } from './database'

const SWEEP_EVERY_MS = 60 * 60_000

/** Calls `removeSome` until it finds no more, at the start and then every hour. */
export function sweepHourly({ app, database }: Services, what: string, removeSome: (sql: Sql) => Promise<boolean>) {
  let isClosing = false
  async function sweep() {
    try {
      while (!isClosing && (await database.write(removeSome))) await nextTurn()
    } catch (error) {
      app.log.warn(error, `Old ${what} could not be removed.`)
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
