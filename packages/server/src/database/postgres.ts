import { createHash } from 'node:crypto'
import { Kysely, PostgresAdapter, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely'
import pg from 'pg'
import type { Connection } from './database'
import { migrate } from './migrate'
import { isOutage } from './outage'
import type { Schema } from './schema'

const CONNECT_WITHIN_MS = 5000
const ANSWER_WITHIN_MS = 10_000
/** The number under which Kysely itself locks, so that earlier versions wait too. */
const MIGRATION_LOCK = '3853314791062309107'

const names = new Map<string, string>()

/** A name lets a connection parse and plan a query only once. Every process gives one text the same name. */
function nameOf(text: string) {
  if (!names.has(text)) names.set(text, `blocks_${createHash('sha256').update(text).digest('hex').slice(0, 32)}`)
  return names.get(text)
}

/** A pooler makes up the number of its process, and may give each transaction another, which has not heard our names. */
async function isDirect(client: pg.PoolClient): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid')
  return 'processID' in client && rows[0]?.pid === client.processID
}

/**
 * A connection that has met an outage is never used again: a query that timed out may still be running on it, inside a
 * transaction that the next user would inherit. Closing it is what rolls that back.
 */
function forKysely(pool: pg.Pool): PostgresPool {
  const keepsNames = new WeakMap<pg.PoolClient, boolean>()
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect()
      let outage: unknown
      async function query(text: string, values: unknown[]) {
        if (outage) throw outage
        try {
          if (!keepsNames.has(client)) keepsNames.set(client, await isDirect(client))
          const name = values.length && keepsNames.get(client) ? nameOf(text) : undefined
          return await client.query({ name, text, values })
        } catch (error) {
          if (isOutage(error)) outage = error
          throw error
        }
      }
      const release = (destroy: boolean) => client.release(destroy || Boolean(outage))
      // Kysely's type also has a form for cursors, which nothing here uses.
      return { query, release } as unknown as PostgresPoolClient
    },
  }
}

/** Kysely would lock for the session, which a pooler does not keep. */
class AlreadyLockedAdapter extends PostgresAdapter {
  override get supportsTransactionalDdl() {
    return false
  }
  override async acquireMigrationLock() {}
  override async releaseMigrationLock() {}
}

/** In one transaction, on a connection of its own that has no time limit. */
async function migrateUnderLock(settings: pg.ClientConfig, onLost: (error: Error) => void) {
  const client = new pg.Client(settings).on('error', onLost)
  const lent = { query: client.query.bind(client), release() {} } as PostgresPoolClient
  const dialect = new PostgresDialect({ pool: { connect: async () => lent, end: async () => {} } })
  dialect.createAdapter = () => new AlreadyLockedAdapter()
  await client.connect()
  try {
    await client.query(`begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`)
    await migrate(new Kysely<Schema>({ dialect }))
    await client.query('commit')
  } finally {
    await client.end()
  }
}

export async function openPostgres(connectionString: string, onLost: (error: Error) => void): Promise<Connection> {
  // Times, scores and sums all fit a number.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number)
  const settings = { connectionString, connectionTimeoutMillis: CONNECT_WITHIN_MS, keepAlive: true }
  await migrateUnderLock(settings, onLost)
  const pool = new pg.Pool({ ...settings, query_timeout: ANSWER_WITHIN_MS })
  // Without listeners a lost connection would end the process. The pool replaces it by itself.
  pool.on('error', onLost).on('connect', (client) => client.on('error', onLost))
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: forKysely(pool) }) })
  return {
    kind: 'PostgreSQL',
    read: db,
    write: (work) => db.transaction().execute(work),
    // PostgreSQL's own vacuum does this.
    eraseDeleted: async () => {},
    close: () => db.destroy(),
  }
}
