import type { Services } from '../server'
import { startChore } from './chore'
import type { Sql } from './database'

const SWEEP_EVERY_MS = 60 * 60_000

/** Calls `removeSome` until it finds no more, at the start and then every hour. */
export function sweepHourly(
  { app, database }: Pick<Services, 'app' | 'database'>,
  what: string,
  removeSome: (sql: Sql) => Promise<boolean>,
) {
  startChore(app, `Removing old ${what}`, SWEEP_EVERY_MS, async () => ((await database.write(removeSome)) ? 0 : null))
}
