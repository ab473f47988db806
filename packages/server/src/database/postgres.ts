import { Kysely, PostgresDialect } from 'kysely'
import pg from 'pg'
import type { Connection } from './database'
import { migrate } from './migrate'
import type { Schema } from './schema'

export async function openPostgres(connectionString: string, onLost: (error: Error) => void): Promise<Connection> {
  // Times, scores and sums all fit a number.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number)
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000, query_timeout: 10_000, keepAlive: true })
  // Without listeners a lost connection would end the process. The pool replaces it by itself.
  pool.on('error', onLost).on('connect', (client) => client.on('error', onLost))
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) })
  await migrate(db)
  return { read: db, write: (work) => db.transaction().execute(work) }
}
