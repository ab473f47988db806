import { randomBytes } from 'node:crypto'
import type { Connection, Database } from './database'
import { isOutage } from './outage'
import { writeSetting } from './settings'

/** Anyone may ask for the health, so one trial answers all who ask in this time. */
const TRIAL_EVERY_MS = 1000
/** A full disk may still take a few bytes. So once a write has failed, the trial is as large as the largest result. */
const TRIAL_BYTES = { usual: 8, afterFailure: 256_000 }

/** Only a write shows that a database can be written, so the check makes one. */
export function watchHealth(connection: Connection): Database {
  let hasFailed = false
  let trial: { readonly done: Promise<void>; endedAt: number } | undefined

  const write: Connection['write'] = (work) =>
    connection.write(work).catch((error: unknown) => {
      if (isOutage(error) && !hasFailed) {
        hasFailed = true
        trial = undefined
      }
      throw error
    })

  async function tryWriting() {
    const isLarge = hasFailed
    const filler = randomBytes(isLarge ? TRIAL_BYTES.afterFailure : TRIAL_BYTES.usual).toString('hex')
    await write((sql) => writeSetting(sql, 'health', filler))
    if (isLarge) hasFailed = false
  }

  function check() {
    if (trial && performance.now() < trial.endedAt + TRIAL_EVERY_MS) return trial.done
    const started = { endedAt: Infinity, done: tryWriting().finally(() => void (started.endedAt = performance.now())) }
    trial = started
    return started.done
  }

  return { ...connection, write, check }
}
