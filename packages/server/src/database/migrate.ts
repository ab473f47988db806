import { Migrator, type Kysely } from 'kysely'
import { migrations } from './migrations'
import type { Schema } from './schema'

/** Brings the tables up to date, in one transaction and under a lock. */
export async function migrate(db: Kysely<Schema>) {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest()
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new Error('its data was written by a newer version of the server', { cause: error })
  }
  if (error) throw error
}
