import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, readSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Kysely, sql, SqliteAdapter, SqliteDialect, SqliteDriver, type Dialect, type SqliteStatement } from 'kysely'
import Libsql from 'libsql'
import { inBatches } from './batches'
import type { Connection } from './database'
import { migrate } from './migrate'
import { isOutage } from './outage'
import type { Schema } from './schema'

const START_PATIENCE_MS = 30_000
const WRITE_PATIENCE_MS = 5000
const ERASE_PATIENCE_MS = 2000
const RETRY_MS = 4

export const fileIn = (folder: string) => join(folder, 'blocks.sqlite')

export const isLocked = (error: unknown) => Boolean((error as NodeJS.ErrnoException).code?.startsWith('SQLITE_BUSY'))

export const isWhole = (file: Libsql.Database) => file.prepare('pragma quick_check(1)').pluck().all()[0] === 'ok'

/** Tries again for as long as another process holds the file's lock. */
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

    /** A full disk ends the transaction by itself. A rollback would then fail, and its error hide the true one. */
    override async rollbackTransaction() {
      if (file.inTransaction) file.exec('rollback')
    }
  }
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new LockingDriver(config),
    createAdapter: () => new TransactionalAdapter(),
  })
}

/** Moves the log into the file, and empties it. It cannot while another process reads, as a backup does. */
async function emptyLog(db: Kysely<Schema>) {
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db)
  if (rows[0]?.busy) throw Object.assign(new Error('The log is in use.'), { code: 'SQLITE_BUSY' })
}

const DAMAGED =
  'it is damaged, or was moved or copied over after a crash. Run "blocks-server restore FILE" with a backup.'

/** A backup is not in log mode, as byte 18 of its header says. So a log beside it was written for another file. */
function isInLogMode(path: string): boolean {
  if (!existsSync(path)) return false
  const [descriptor, header] = [openSync(path, 'r'), Buffer.alloc(19)]
  readSync(descriptor, header)
  closeSync(descriptor)
  return header[18] === 2
}

async function prepareFile(file: Libsql.Database, db: Kysely<Schema>, hasLog: boolean) {
  file.exec(`pragma busy_timeout = ${START_PATIENCE_MS}`)
  await whenUnlocked(START_PATIENCE_MS, async () => file.exec('pragma journal_mode = wal'))
  // SQLite applies a log that it finds even if the file beside it is no longer the one that the log was written for.
  if (hasLog && !isWhole(file)) throw new Error(DAMAGED)
  // A commit is on the disk before it is answered, and what is deleted is overwritten.
  file.exec('pragma synchronous = full; pragma secure_delete = on')
  await migrate(db)
  // SQLite's own waiting would stop the whole process, which from here on has requests to serve.
  file.exec('pragma busy_timeout = 0')
}

export async function openSqlite(folder: string): Promise<Connection> {
  mkdirSync(folder, { recursive: true })
  accessSync(folder, constants.W_OK)
  const hasLog = Boolean(statSync(`${fileIn(folder)}-wal`, { throwIfNoEntry: false })?.size)
  if (hasLog && !isInLogMode(fileIn(folder))) throw new Error(DAMAGED)
  const file = new Libsql(fileIn(folder))
  const db = new Kysely<Schema>({ dialect: dialectOf(file) })
  await prepareFile(file, db, hasLog).catch((cause: NodeJS.ErrnoException) => {
    throw /^SQLITE_(CORRUPT|NOTADB)/.test(cause.code ?? '') ? new Error(DAMAGED, { cause }) : cause
  })

  /** What is left in the log is safe there, and goes with the next that succeeds. */
  const settle = () =>
    whenUnlocked(ERASE_PATIENCE_MS, () => emptyLog(db)).catch((error: unknown) => {
      if (!isOutage(error)) throw error
    })
  return {
    kind: 'SQLite',
    read: db,
    write: inBatches((work) => whenUnlocked(WRITE_PATIENCE_MS, () => db.transaction().execute(work))),
    eraseDeleted: settle,
    // libsql does not close a file that has prepared statements, so SQLite would not empty the log by itself.
    close: () => settle().then(() => db.destroy()),
  }
}
