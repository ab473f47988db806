import { join } from 'node:path'
import type { ServerOptions } from '@colyseus/core'
import type { FastifyBaseLogger } from 'fastify'
import Libsql from 'libsql'
import type { Environment } from '../config/environment'
import { Refusal } from '../http/refusal'

const RETRY_MS = 2000

/** How the processes of one server see to it that a name is one room. Both checks throw a 503 while they cannot. */
export interface Sharing {
  readonly colyseus?: Pick<ServerOptions, 'presence' | 'driver'>
  /** Call before a join. */
  check(): Promise<void>
  /** Call after it, for the room that it found or made. */
  checkListed(roomId: string): void
  close(): void
}

export const unavailable = (why: string) => new Refusal(503, 'unavailable', `${why} Try again soon.`, RETRY_MS)

/** Gives null while another process has the lock. The system frees it when its process ends, however that happens. */
function takeLock(path: string): Libsql.Database | null {
  const lock = new Libsql(path)
  try {
    lock.exec('pragma busy_timeout = 0; pragma journal_mode = memory; begin exclusive')
    return lock
  } catch (error) {
    lock.close()
    if ((error as NodeJS.ErrnoException).code?.startsWith('SQLITE_BUSY')) return null
    throw error
  }
}

/** Without Redis, processes cannot see each other's rooms. So of those on one SQLite folder, only one has any. */
export function shareNothing({ DATABASE_URL, BLOCKS_DATA }: Environment, log: FastifyBaseLogger): Sharing {
  let lock: Libsql.Database | null = null
  let hasWarned = false

  function isOurs(): boolean {
    try {
      return !!(lock ??= takeLock(join(BLOCKS_DATA, 'rooms.lock')))
    } catch (error) {
      // Rooms need no disk, so one that is full or read-only does not stop them.
      log.debug(error)
      return true
    }
  }

  return {
    async check() {
      if (DATABASE_URL || isOurs()) return
      if (!hasWarned)
        log.warn('Another process on this data folder has the rooms. To share them, set REDIS_URL on both.')
      hasWarned = true
      throw unavailable('Another process of this server has the rooms.')
    },
    checkListed() {},
    close: () => void lock?.close(),
  }
}
