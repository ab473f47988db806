import type { FastifyBaseLogger } from 'fastify'
import type { Kysely } from 'kysely'
import type { Environment } from '../config/environment'
import { whyUnreachable } from '../config/unreachable'
import { watchHealth } from './health'
import { openPostgres } from './postgres'
import type { Schema } from './schema'
import { openSqlite } from './sqlite'

export type Sql = Kysely<Schema>

export interface Connection {
  readonly kind: 'SQLite' | 'PostgreSQL'
  /** Only for queries that change nothing. */
  readonly read: Sql
  /** One transaction. Inside it use only the `Sql` that it gives: SQLite has one connection, and `read` would wait. */
  write<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>
  /** Takes what has been deleted out of the files too. Call it after deleting something personal. */
  eraseDeleted(): Promise<void>
  close(): Promise<void>
}

export interface Database extends Connection {
  /** Throws if the database would not keep a result now. */
  check(): Promise<void>
}

/** Opens PostgreSQL or the SQLite file, and brings its tables up to date. */
export async function openDatabase(environment: Environment, log: Pick<FastifyBaseLogger, 'warn'>): Promise<Database> {
  const { DATABASE_URL: url, BLOCKS_DATA: folder } = environment
  const onLost = (error: Error) => log.warn(`PostgreSQL: ${error.message}`)
  try {
    return watchHealth(await (url ? openPostgres(url, onLost) : openSqlite(folder)))
  } catch (cause) {
    const variable = url ? 'DATABASE_URL' : 'BLOCKS_DATA'
    throw new Error(`${variable}: the database cannot be opened: ${whyUnreachable(cause)}`, { cause })
  }
}
