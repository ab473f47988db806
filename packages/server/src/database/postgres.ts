import { PostgresDialect, type Dialect } from 'kysely'
import pg from 'pg'

export function postgresDialect(connectionString: string, onLost: (error: Error) => void): Dialect {
  // Times, scores and sums all fit a number.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number)
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 5000,
    query_timeout: 10_000,
    keepAlive: true,
  })
  // Without listeners a lost connection would end the process. The pool replaces it by itself.
  pool.on('error', onLost).on('connect', (client) => client.on('error', onLost))
  return new PostgresDialect({ pool })
}
