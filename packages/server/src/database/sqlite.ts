import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Kysely, SqliteAdapter, SqliteDialect, SqliteDriver, type Dialect, type SqliteStatement } from 'kysely'
import Libsql from 'libsql'
import { inBatches } from './batches'
import type { Connection } from './database'
import { migrate } from './migrate'
import type { Schema } from './schema'

const START_PATIENCE_MS = 30_000
const WRITE_PATIENCE_MS = 5000
const RETRY_MS = 4

export const fileIn = (folder: string) => join(folder, 'blocks.sqlite')

/** Tries again for as long as another process holds the file's lock. */
async function whenUnlocked<Result>(patienceMs: number, work: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + patienceMs
  for (;;) {
    try {
      return await work()
    } catch (error) {
      const isLocked = (error as NodeJS.ErrnoException).code?.startsWith('SQLITE_BUSY')
      if (!isLocked || performance.now() > deadline) throw error
      await sleep(Math.random() * RETRY_MS)
    }
  }
}

/** Migrations then run in one transaction, which holds against a kill and against a second process. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl() {
    return true
  }
}

function dialectOf(file: Libsql.Database): Dialect {
  // Values are bound, so there are only as many statements as the source has queries.
  const statements = new Map<string, SqliteStatement>()
  function prepare(text: string) {
    if (!statements.has(text)) statements.set(text, file.prepare(text) as SqliteStatement)
    return statements.get(text)!
  }
  const config = { database: { prepare, close: () => void file.close() } }

  class LockingDriver extends SqliteDriver {
    /**
     * Takes the lock first, so that no later statement can meet one: libsql leaves a prepared statement that does so
     * open, which blocks every commit after it.
     */
    override async beginTransaction() {
      file.exec('begin immediate')
    }
  }
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new LockingDriver(config),
    createAdapter: () => new TransactionalAdapter(),
  })
}

export async function openSqlite(folder: string): Promise<Connection> {
  mkdirSync(folder, { recursive: true })
  const file = new Libsql(fileIn(folder))
  const db = new Kysely<Schema>({ dialect: dialectOf(file) })

  file.exec(`pragma busy_timeout = ${START_PATIENCE_MS}`)
  await whenUnlocked(START_PATIENCE_MS, async () => file.exec('pragma journal_mode = wal'))
  // A commit is on the disk before it is answered, and what is deleted is overwritten.
  file.exec('pragma synchronous = full; pragma secure_delete = on')
  await migrate(db)
  // SQLite's own waiting would stop the whole process, which from here on has requests to serve.
  file.exec('pragma busy_timeout = 0')

  const write = inBatches((work) => whenUnlocked(WRITE_PATIENCE_MS, () => db.transaction().execute(work)))
  return { read: db, write }
}
