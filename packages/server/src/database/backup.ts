import { closeSync, copyFileSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import Libsql from 'libsql'
import type { Environment } from '../config/environment'
import { migrations } from './migrations'
import { causeOfOutage } from './outage'
import { fileIn, isLocked, isWhole } from './sqlite'

const isDamage = (error: unknown) => /^SQLITE_(CORRUPT|NOTADB|ERROR)/.test((error as NodeJS.ErrnoException).code ?? '')

/** Has `make` write a file under another name, so that `target` is either whole or as it was. */
function writeWhole(target: string, make: (partial: string) => void) {
  const partial = `${target}.partial`
  const removePartial = () => ['', '-journal', '-wal', '-shm'].forEach((end) => rmSync(partial + end, { force: true }))
  removePartial()
  try {
    make(partial)
    const descriptor = openSync(partial, 'r+')
    fsyncSync(descriptor)
    closeSync(descriptor)
    renameSync(partial, target)
  } catch (cause) {
    throw new Error([causeOfOutage(cause), (cause as Error).message].filter(Boolean).join(' '), { cause })
  } finally {
    removePartial()
  }
}

function copyDatabase(source: string, target: string) {
  const file = new Libsql(source)
  file.exec(`pragma busy_timeout = 30000; vacuum into '${target.replaceAll("'", "''")}'`)
  file.close()
}

/** Writes a whole and consistent copy of the SQLite file, while servers go on using it. */
export function backUp({ DATABASE_URL, BLOCKS_DATA }: Environment, target: string): string {
  const source = fileIn(BLOCKS_DATA)
  if (DATABASE_URL) throw new Error('DATABASE_URL is set: back PostgreSQL up with pg_dump.')
  if (!existsSync(source)) throw new Error(`There is no ${source}. Set BLOCKS_DATA to the server's folder.`)
  if (existsSync(target)) throw new Error(`${target} exists already.`)
  writeWhole(target, (partial) => copyDatabase(source, partial))
  return `The backup is ${target}`
}

function checkBackup(path: string) {
  if (!existsSync(path)) throw new Error(`There is no ${path}.`)
  const file = new Libsql(path)
  let applied: string[] = []
  try {
    if (isWhole(file)) applied = file.prepare('select name from kysely_migration').pluck().all() as string[]
  } catch (error) {
    if (!isDamage(error)) throw error
  }
  file.close()
  if (!applied.length) throw new Error(`${path} is not a whole backup of a Blocks server.`)
  if (applied.some((name) => !(name in migrations))) throw new Error(`${path} is from a newer version of the server.`)
}

/** Moves the log of a crash into the file. SQLite leaves its log mode only when no other process has the file open. */
function settle(path: string) {
  const file = new Libsql(path)
  try {
    file.exec('pragma journal_mode = delete')
  } catch (cause) {
    if (isLocked(cause)) throw new Error('Stop the server first: its data is in use.', { cause })
    if (!isDamage(cause)) throw cause
  } finally {
    file.close()
  }
}

/** Puts a backup in place of the server's data, which is kept beside it. */
export function restore({ DATABASE_URL, BLOCKS_DATA }: Environment, backup: string): string {
  if (DATABASE_URL) throw new Error('DATABASE_URL is set: restore PostgreSQL with pg_restore.')
  checkBackup(backup)
  const target = fileIn(BLOCKS_DATA)
  const replaced = existsSync(target) && join(BLOCKS_DATA, `replaced-${Date.now()}.sqlite`)
  mkdirSync(BLOCKS_DATA, { recursive: true })
  writeWhole(target, (partial) => {
    if (replaced) settle(target)
    copyDatabase(backup, partial)
    if (replaced) writeWhole(replaced, (copy) => copyFileSync(target, copy))
    for (const end of ['-wal', '-shm']) rmSync(target + end, { force: true })
  })
  return `Restored ${backup}.${replaced ? ` The data that it replaced is kept as ${replaced} until you delete that.` : ''}`
}
