import { BlocksError } from '@blocks/core'
import type { Stop } from '../base/signal'
import { asObject, textAt, textOf, VERSION, type Entry, type Filing, type Progress } from './entries'

/** Why stored data could not be read, that a game or a record cannot be written, or that a saved game had to go. */
export type Trouble = 'damaged' | 'newer' | 'unsaved' | 'unkept' | 'dropped'

/** One kind of data, as its feature describes it. */
export interface Kind<Stored, T> extends Omit<Filing, 'progress'> {
  /** Throws for data that it cannot use. */
  parse(data: Stored): T
  /** Joins a backup's data to this device's. Without it, the backup's takes its place. */
  merge?(ours: Stored, theirs: Stored): Stored
}

/** What a slot needs of its shelf. */
export interface Home {
  /** Null where nothing is stored. */
  keyOf(name: string): string | null
  /** What the browser did not take, by name. It lasts as long as the shelf. */
  readonly unkept: Map<string, Entry>
  /** Writes to storage, making room if need be. Null removes. */
  put(key: string, entry: Entry | null): boolean
  tell(name: string): void
  follow(name: string, onChange: () => void): Stop
  report(trouble: Trouble): void
}

const MAX_SET_ASIDE = 4

export type Slot<Stored extends object, T> = ReturnType<typeof openSlot<Stored, T>>

/**
 * One versioned value. Data that `parse` refuses is set aside by leaving it where it is, so that the version that wrote
 * it still finds it; this version goes on under the same key with a `+` added.
 */
export function openSlot<Stored extends object, T>(home: Home, kind: Kind<Stored, T>) {
  const { name, worth, backup, extras, parse, merge = (_, theirs) => theirs } = kind
  let place: string | null = null
  /** What this slot last wrote or read, which need not be checked again before it is overwritten. */
  let known: string | null | undefined

  const entryOf = (data: Stored | null, progress?: Progress): Entry => ({
    version: VERSION,
    savedAt: Date.now(),
    data,
    filed: { name, worth, backup, extras, progress },
  })

  /** An arrival that cannot be used is passed over. The file still has it. */
  const withArrivals = ({ data, arrivals = [] }: Entry<Stored>) =>
    arrivals.reduce((ours, theirs) => {
      try {
        parse(asObject(theirs))
        return merge(ours, theirs)
      } catch {
        return ours
      }
    }, asObject(data!))

  function opened(entry: Entry<Stored>) {
    const data = withArrivals(entry)
    return { data, value: parse(data), savedAt: entry.savedAt }
  }

  const isDisturbed = () => !!place && textAt(place) !== known

  function put(entry: Entry) {
    const kept = entry.data || place !== home.keyOf(name) ? entry : null
    const isKept = !!place && home.put(place, kept)
    if (isKept) known = kept && textOf(kept)
    return isKept
  }

  /** The data in storage, and what `parse` makes of it. */
  function load(): ReturnType<typeof opened> | undefined {
    const key = home.keyOf(name)
    let trouble: Trouble | undefined
    for (let aside = 0; key !== null && aside <= MAX_SET_ASIDE; aside++) {
      place = key + '+'.repeat(aside)
      known = textAt(place)
      if (known === null) {
        if (trouble) put(entryOf(null))
        break
      }
      try {
        const entry = JSON.parse(known) as Entry<Stored>
        trouble = entry.version > VERSION ? 'newer' : 'damaged'
        if (entry.version === VERSION) return entry.data === null ? undefined : opened(entry)
      } catch (error) {
        trouble = error instanceof BlocksError && error.code === 'replay-version' ? 'newer' : 'damaged'
      }
      place = null
    }
    if (trouble) home.report(trouble)
  }

  function latest() {
    const unkept = home.unkept.get(name) as Entry<Stored> | undefined
    if (!unkept) return load()
    // Another tab may since have found room for something of its own.
    const since = kind.merge && load()
    const isLater = since && since.savedAt > unkept.savedAt
    return opened(isLater ? { ...unkept, data: merge(withArrivals(unkept), since.data), arrivals: [] } : unkept)
  }

  function write(data: Stored | null, progress?: Progress): boolean {
    if (known === undefined || isDisturbed()) load()
    const entry = entryOf(data, progress)
    home.unkept.delete(name)
    const isKept = put(entry)
    if (data && !isKept) home.unkept.set(name, entry)
    home.tell(name)
    return isKept || !data
  }

  return {
    /** Always afresh, as another tab may have written. */
    read: () => latest()?.value,

    /** What is in storage, whatever could not be written. */
    readStored: () => load()?.value,

    /** Null removes it. Returns whether it was kept. If not, it still reads back for as long as the shelf lasts. */
    write,

    /** Merges the data of other devices with what is here. Returns whether it was kept. */
    add(others: readonly Stored[]) {
      const ours = latest()?.data
      return write([...(ours ? [ours] : []), ...others].reduce((merged, theirs) => merge(merged, theirs)))
    },

    /** Whether what `read` gives will be there after a reload. */
    isKept: () => !home.unkept.has(name),

    /** Whether someone else has written here since this slot last read or wrote. */
    isDisturbed,

    /** Hears of every write: by this game, another in the page, another tab or a backup. */
    follow: (onChange: () => void) => home.follow(name, onChange),
  }
}
