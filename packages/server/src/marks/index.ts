import { Piscina } from 'piscina'
import { startChore } from '../database/chore'
import type { Mark } from '../owner/api'
import type { Services } from '../server'

/** It rests this many times as long as it has worked, so that it takes a tenth of one core at most. */
const REST = 9
const LONGEST_REST_MS = 10_000
const CHECK_EVERY_MS = 60 * 60_000

export type Examiner = ReturnType<typeof startExaminer>

/** Examines counted runs on a thread, in the background, starting with those that ranked highest. */
export function startExaminer({ app, database, environment }: Pick<Services, 'app' | 'database' | 'environment'>) {
  const filename = new URL('examine.js', import.meta.url).href
  const thread = new Piscina<string, Mark[]>({ filename, minThreads: 0, maxThreads: 1, idleTimeout: 60_000 })
  thread.on('error', (error) => app.log.error(error))

  async function examine(runId: string, replay: string): Promise<string> {
    const marks = (await thread.run(replay)).join(' ')
    await database.write((sql) => sql.updateTable('runs').set({ marks }).where('id', '=', runId).execute())
    return marks
  }

  const wake = startChore(app, 'Examining runs', CHECK_EVERY_MS, async () => {
    // Only the owner sees a mark.
    if (!environment.BLOCKS_ADMIN_TOKEN) return null
    const run = await database.read
      .selectFrom('runs')
      .select(['id', 'replay'])
      .where('marks', 'is', null)
      .where('rank', 'is not', null)
      .orderBy('rank')
      .limit(1)
      .executeTakeFirst()
    if (!run) return null
    const start = performance.now()
    await examine(run.id, run.replay ?? '')
    return Math.min(LONGEST_REST_MS, (performance.now() - start) * REST)
  })
  app.addHook('onClose', () => thread.destroy())
  return { examine, wake }
}
