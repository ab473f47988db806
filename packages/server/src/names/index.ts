import { namePolicy } from '../config/words'
import { followSetting } from '../database/settings'
import type { Sql } from '../database/database'
import type { Services } from '../server'
import { startRescreening } from './rescreen'
import { createScreen, type NameColumns } from './screen'

export type Names = Awaited<ReturnType<typeof startNames>>

/** Whether each name on which the owner has decided may be shown. One that is hidden for anyone may not. */
async function readDecisions(sql: Sql) {
  const decided = sql.selectFrom('players').select(['name', 'name_state'])
  const rows = await decided.where('name_state', 'in', ['allowed', 'hidden', 'renamed']).orderBy('name_state').execute()
  return new Map(rows.map(({ name, name_state }) => [name, name_state === 'allowed']))
}

export async function startNames({ app, config, database }: Pick<Services, 'app' | 'config' | 'database'>) {
  const screen = await followSetting(database.read, 'names', (setting = '{}') =>
    createScreen(config.names, namePolicy.parse(JSON.parse(setting))),
  )
  const decisions = await followSetting(database.read, 'decisions', () => readDecisions(database.read))

  // A room goes on while the database is away, so it never waits for these.
  const catchUp = () => void Promise.allSettled([screen.recent(), decisions.recent()])
  app.addHook('onRequest', async ({ routeOptions }) => {
    if (routeOptions.url?.startsWith('/api/rooms/')) catchUp()
  })

  return {
    ...screen,
    rescreen: startRescreening({ app, database }, screen),
    /** Gives the columns for a name that a player takes. One that is hidden for someone else waits for the owner. */
    async columnsOf(name: string): Promise<NameColumns> {
      const [latest, decided] = await Promise.all([screen.latest(), decisions.latest()])
      const columns = latest.columnsOf(name)
      return decided.get(name) === false ? { ...columns, name_state: 'held' } : columns
    },
    /** For a name that belongs to no player, as in a room. */
    mayShow(name: string): boolean {
      catchUp()
      return decisions.known().get(name) ?? !screen.known().isHeld(name)
    },
  }
}
