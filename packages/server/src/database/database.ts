import type { FastifyBaseLogger } from 'fastify'
import type { Kysely } from 'kysely'
import type { Environment } from '../config/environment'
import { openPostgres } from './postgres'
import type { Schema } from './schema'
import { openSqlite } from './sqlite'

export type Sql = Kysely<Schema>

export interface Connection {
  /** Only for queries that change nothing. */
  readonly read: Sql
  /** One transaction. Inside it use only the `Sql` that it gives: SQLite has one connection, and `read` would wait. */
  write<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>
}

export interface Database extends Connection {
  /** Throws if the database does not answer. */
  check(): Promise<void>
  close(): Promise<void>
}

/** Opens PostgreSQL or the SQLite file, and brings its tables up to date. */
export async function openDatabase(environment: Environment, log: FastifyBaseLogger): Promise<Database> {
  const { DATABASE_URL: url, BLOCKS_DATA: folder } = environment
  const onLost = (error: Error) => log.warn(`PostgreSQL: ${error.message}`)
  try {
    const { read, write } = await (url ? openPostgres(url, onLost) : openSqlite(folder))
    return {
      read,
      write,
      check: async () => void (await read.selectFrom('contests').select('id').limit(1).execute()),
      close: () => read.destroy(),
    }
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException
    const variable = url ? 'DATABASE_URL' : 'BLOCKS_DATA'
    throw new Error(`${variable}: the database cannot be opened: ${message || code}`, { cause })
  }
}
