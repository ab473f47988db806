import { BlocksError } from '@blocks/core'

/** Why stored data could not be read, or that a game cannot be written. */
export type Trouble = 'damaged' | 'newer' | 'unsaved'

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

/** When a slot's text was written, without parsing all of it. Undefined unless it is this version's and holds data. */
export const savedAtOf = (text: string) =>
  Number(RegExp(`^{"version":${VERSION},"savedAt":(\\d+),"data":{`).exec(text)?.[1]) || undefined

/** Throws unless stored data is an object. */
export function asTable<T>(data: T): T {
  if (data?.constructor !== Object) throw new TypeError()
  return data
}

/**
 * One versioned value in the browser's storage. `parse` throws for data that it cannot use. Such data is set aside by
 * leaving it where it is, so that the version that wrote it still finds it; this version goes on under the same key
 * with a `+` added. What cannot be stored, as under a null key, lasts as long as the slot.
 */
export function openSlot<Stored extends object, T>(
  key: string | null,
  parse: (data: Stored) => T,
  report: (trouble: Trouble) => void,
) {
  let place = key
  /** What this slot last wrote or read, which need not be checked again before it is overwritten. */
  let known: string | null | undefined
  let unstored: Stored | null = null

  const stored = () => withStorage((storage) => storage.getItem(place!))

  const isDisturbed = () => !!place && (stored() ?? null) !== (known ?? null)

  function put(data: Stored | null) {
    withStorage((storage) => {
      // An empty entry beside data that was set aside remembers that the player has been told.
      const text = data || place !== key ? JSON.stringify({ version: VERSION, savedAt: Date.now(), data }) : null
      if (text) storage.setItem(place!, text)
      else storage.removeItem(place!)
      known = text
      unstored = null
    })
  }

  function load(): T | undefined {
    let trouble: Trouble | undefined
    for (let aside = 0; key !== null && aside <= MAX_SET_ASIDE; aside++) {
      place = key + '+'.repeat(aside)
      known = stored()
      if (known == null) {
        if (trouble) put(null)
        break
      }
      try {
        const { version, data } = JSON.parse(known) as { version: number; data: Stored | null }
        trouble = version > VERSION ? 'newer' : 'damaged'
        if (version === VERSION) return data === null ? undefined : parse(asTable(data))
      } catch (error) {
        trouble = error instanceof BlocksError && error.code === 'replay-version' ? 'newer' : 'damaged'
      }
      place = null
    }
    if (trouble) report(trouble)
  }

  return {
    read: () => (unstored ? parse(unstored) : load()),
    /** What is in storage, whatever this slot failed to write. */
    readAfresh: load,
    /** Whether someone else has written here since this slot last read or wrote. */
    isDisturbed,
    /** Null removes it. Returns whether it was stored. */
    write(data: Stored | null) {
      if (isDisturbed()) load()
      unstored = data
      if (place) put(data)
      return unstored === null
    },
  }
}
