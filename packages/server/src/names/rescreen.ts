import { startChore } from '../database/chore'
import { readSetting, writeSetting, type Followed } from '../database/settings'
import type { Services } from '../server'
import { isUndecided, type Screen } from './screen'

const PLAYERS_AT_A_TIME = 50
const REST_MS = 2
const CHECK_EVERY_MS = 60 * 60_000

/**
 * Goes through every player when the word lists have changed, so that the owner's list of held names is whole. What others
 * see does not wait for this. Gives the function that starts it at once.
 */
export function startRescreening({ app, database }: Pick<Services, 'app' | 'database'>, screens: Followed<Screen>) {
  let progress = { version: '', after: '' }

  return startChore(app, 'Screening names', CHECK_EVERY_MS, async () => {
    const screen = await screens.recent()
    const { version } = screen
    if (progress.version !== version) {
      if (!progress.version && (await readSetting(database.read, 'screened')) === version) return null
      progress = { version, after: '' }
      await database.write((sql) => writeSetting(sql, 'screened', ''))
    }
    const players = await database.read
      .selectFrom('players')
      .select(['id', 'name', 'name_key', 'name_state'])
      .where('id', '>', progress.after)
      .orderBy('id')
      .limit(PLAYERS_AT_A_TIME)
      .execute()
    if (!players.length) {
      await database.write((sql) => writeSetting(sql, 'screened', version))
      progress = { version: '', after: '' }
      return null
    }
    for (const player of players) {
      const { name_key, name_state: flag } = screen.columnsOf(player.name)
      const name_state = isUndecided(player.name_state) ? flag : player.name_state
      if (name_key === player.name_key && name_state === player.name_state) continue
      // Only if it is still as it was read.
      await database.write((sql) =>
        sql
          .updateTable('players')
          .set({ name_key, name_state })
          .where((row) => row.and(player))
          .execute(),
      )
    }
    progress.after = players.at(-1)!.id
    return REST_MS
  })
}
