import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyBaseLogger } from 'fastify'
import { Kysely, Migrator, sql } from 'kysely'
import type { Environment } from '../config/environment'
import { migrations } from './migrations'
import { isLocked } from './outage'
import { postgresDialect } from './postgres'
import type { Schema } from './schema'
import { SQLITE_PRAGMAS, sqliteDialect } from './sqlite'

export type Sql = Kysely<Schema>

export interface Database {
  /** For queries that change nothing. */
  readonly read: Sql
  /** One transaction. Inside it use only the `Sql` that it gives: SQLite has one connection, and `read` would wait. */
  write<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>
  /** Throws if the database does not answer. */
  check(): Promise<void>
  close(): Promise<void>
}

const WRITE_PATIENCE_MS = 2000
const START_PATIENCE_MS = 30_000
const RETRY_MS = 10

async function whenUnlocked<Result>(patienceMs: number, work: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + patienceMs
  for (;;) {
    try {
      return await work()
    } catch (error) {
      if (!isLocked(error) || performance.now() > deadline) throw error
      await sleep(Math.random() * RETRY_MS)
    }
  }
}

async function prepare(db: Sql, pragmas: readonly string[]) {
  for (const pragma of pragmas) await sql.raw(`pragma ${pragma}`).execute(db)
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest()
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new Error('its data was written by a newer version of the server', { cause: error })
  }
  if (error) throw error
}

/** Opens PostgreSQL or the SQLite file, and brings its tables up to date. */
export async function openDatabase(environment: Environment, log: FastifyBaseLogger): Promise<Database> {
  const { DATABASE_URL: url, BLOCKS_DATA: folder } = environment
  try {
    const onLost = (error: Error) => log.warn(`PostgreSQL: ${error.message}`)
    const db = new Kysely<Schema>({ dialect: url ? postgresDialect(url, onLost) : sqliteDialect(folder) })
    await whenUnlocked(START_PATIENCE_MS, () => prepare(db, url ? [] : SQLITE_PRAGMAS))
    return {
      read: db,
      write: (work) => whenUnlocked(WRITE_PATIENCE_MS, () => db.transaction().execute(work)),
      check: async () => void (await db.selectFrom('contests').select('id').limit(1).execute()),
      close: () => db.destroy(),
    }
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException
    throw new Error(`${url ? 'DATABASE_URL' : 'BLOCKS_DATA'}: the database cannot be opened: ${message || code}`, {
      cause,
    })
  }
}
