import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely'
import pg from 'pg'
import type { Connection } from './database'
import { migrate } from './migrate'
import type { Schema } from './schema'

/** Gives each query with values a name, so that a connection parses and plans it only once. */
function withNamedQueries(pool: pg.Pool): PostgresPool {
  const names = new Map<string, string>()
  function nameOf(text: string) {
    if (!names.has(text)) names.set(text, `blocks_${names.size}`)
    return names.get(text)
  }
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect()
      const query = (text: string, values: unknown[]) =>
        client.query(values.length ? { name: nameOf(text), text, values } : { text })
      // Kysely's type also has a form for cursors, which nothing here uses.
      return { query, release: () => client.release() } as unknown as PostgresPoolClient
    },
  }
}

export async function openPostgres(connectionString: string, onLost: (error: Error) => void): Promise<Connection> {
  // Times, scores and sums all fit a number.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number)
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000, query_timeout: 10_000, keepAlive: true })
  // Without listeners a lost connection would end the process. The pool replaces it by itself.
  pool.on('error', onLost).on('connect', (client) => client.on('error', onLost))
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: withNamedQueries(pool) }) })
  await migrate(db)
  return { read: db, write: (work) => db.transaction().execute(work) }
}
