// What is in `localStorage`. Each entry says how it is filed, so it can be backed up or dropped without its feature's code.

export const VERSION = 1

/** How far a game in progress has come. */
export interface Progress {
  readonly pieces: number
  /** Only for a game that can set a record. `rules` and `seed` are ids. */
  readonly reached?: { readonly rules: string; readonly seed: string; readonly score: number; readonly level: number }
}

export interface Filing {
  /** The key, less the player's prefix. */
  readonly name: string
  /** What is spare goes first when room is short, and is in no backup. What is vital may push a real game out. */
  readonly worth?: 'spare' | 'vital'
  /** False keeps it out of the backup. A key is a secret, which a backup mentions and never replaces unasked. */
  readonly backup?: false | 'key'
  /** The name of the fields, at any depth, that the data can do without. */
  readonly extras?: string
  readonly progress?: Progress
}

export interface Entry<Data = object> {
  readonly version: number
  readonly savedAt: number
  /** Null beside data that was set aside, to remember that the player has been told. */
  readonly data: Data | null
  readonly filed: Filing
  /** What backups brought while the feature's code was not loaded. It merges them as it reads. */
  readonly arrivals?: readonly Data[]
}

/** An entry of this version, and where it is. */
export interface Placed extends Entry {
  readonly key: string
}

/** Storage may be forbidden or full, and the game then plays on without it. */
export function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage)
  } catch {
    return undefined
  }
}

export const textAt = (key: string) => withStorage((storage) => storage.getItem(key)) ?? null

/** Null removes it. Returns whether the browser did so. */
export const putText = (key: string, text: string | null) =>
  withStorage((storage) => {
    if (text === null) storage.removeItem(key)
    else storage.setItem(key, text)
    return true
  }) ?? false

export const keysUnder = (prefix: string) =>
  withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix))) ?? []

/** A slot adds a plus sign to its key for each entry that it has set aside. */
export const nameAt = (prefix: string, key: string) => key.slice(prefix.length).replace(/\++$/, '')

export const textOf = ({ version, savedAt, data, filed, arrivals }: Entry) =>
  JSON.stringify({ version, savedAt, data, filed, arrivals })

/** Undefined unless this version can read it. What a release wrote before 0.2 is not filed. */
export function entryAt(key: string): (Omit<Entry, 'filed'> & Partial<Entry>) | undefined {
  try {
    const entry = JSON.parse(textAt(key) ?? '') as Entry
    return entry.version === VERSION ? entry : undefined
  } catch {
    return undefined
  }
}

/** A short name for a long text. Stored data is filed under it, so it must never change. */
export const idOf = (text: string) =>
  'k' + ([...text].reduce((hash, letter) => Math.imul(hash, 1_000_003) ^ letter.codePointAt(0)!, 7) >>> 0).toString(36)

/** Throws unless stored data is an object. */
export function asObject<T>(data: T): T {
  if (data?.constructor !== Object) throw new TypeError()
  return data
}
