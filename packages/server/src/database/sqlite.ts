import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
} from 'kysely'
import Libsql from 'libsql'

/** Takes the file's lock at the start, so that a second process can never stop a transaction halfway. */
class LockingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection) {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'))
  }
}

/** Migrations then run in one transaction, which holds against a kill and against a second process. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl() {
    return true
  }
}

export function sqliteDialect(folder: string): Dialect {
  mkdirSync(folder, { recursive: true })
  const database = new Libsql(join(folder, 'blocks.sqlite')) as SqliteDatabase
  const config = { database }
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new LockingDriver(config),
    createAdapter: () => new TransactionalAdapter(),
  })
}

/**
 * A commit is on the disk before it is answered, and what is deleted is overwritten. Waiting for a lock would stop the
 * whole process, so a query fails at once and is tried again later.
 */
export const SQLITE_PRAGMAS = ['busy_timeout = 0', 'journal_mode = wal', 'synchronous = full', 'secure_delete = on']
