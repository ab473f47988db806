import { BlocksError } from '@blocks/core'

/** Why stored data could not be read. */
export type Trouble = 'damaged' | 'newer'

/** One versioned value in the browser's storage. */
export interface Slot<T> {
  read(): T | undefined
  /** Null removes it. */
  write(data: object | null): void
}

const VERSION = 1
const MAX_SET_ASIDE = 4

/** Storage may be forbidden or full, and the game then plays on without it. */
export function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage)
  } catch {
    return undefined
  }
}

/** A short name for a long text. Stored data is filed under it, so it must never change. */
export const idOf = (text: string) =>
  'k' + ([...text].reduce((hash, letter) => Math.imul(hash, 1_000_003) ^ letter.codePointAt(0)!, 7) >>> 0).toString(36)

export function assertSound(condition: unknown): asserts condition {
  if (!condition) throw new TypeError('Stored data has the wrong shape.')
}

/**
 * `parse` throws for data that it cannot use. Such data is set aside by leaving it where it is, so that the version
 * that wrote it still finds it; this version goes on under the same key with a `+` added. A null key keeps nothing.
 */
export function openSlot<Stored, T>(
  key: string | null,
  parse: (data: Stored) => T,
  report: (trouble: Trouble) => void,
): Slot<T> {
  let place = key
  /** What this slot last wrote or read, which need not be checked again before it is overwritten. */
  let known: string | null | undefined

  const textAt = (at: string) => withStorage((storage) => storage.getItem(at))

  function put(data: object | null) {
    withStorage((storage) => {
      // An empty entry beside data that was set aside remembers that the player has been told.
      const text = data || place !== key ? JSON.stringify({ version: VERSION, savedAt: Date.now(), data }) : null
      if (text) storage.setItem(place!, text)
      else storage.removeItem(place!)
      known = text
    })
  }

  function read(): T | undefined {
    let trouble: Trouble | undefined
    for (let aside = 0; key !== null && aside <= MAX_SET_ASIDE; aside++) {
      known = textAt((place = key + '+'.repeat(aside)))
      if (known == null) {
        if (trouble) put(null)
        break
      }
      try {
        const { version, data } = JSON.parse(known) as { version: number; data: Stored | null }
        trouble = version > VERSION ? 'newer' : 'damaged'
        if (version === VERSION) return data === null ? undefined : parse(data)
      } catch (error) {
        trouble = error instanceof BlocksError && error.code === 'replay-version' ? 'newer' : 'damaged'
      }
      place = null
    }
    if (trouble) report(trouble)
  }

  return {
    read,
    write(data) {
      if (place !== null && textAt(place) !== known) read()
      if (place !== null) put(data)
    },
  }
}
