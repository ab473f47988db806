import { createSignal, together, type Stop } from '../base/signal'
import { entryAt, keysUnder, nameAt, putText, textOf, type Entry, type Placed } from './entries'
import { migrate, oldFilingOf } from './migrate'
import { playerOf, prefixOf } from './player'
import { isRealGame } from './progress'
import { openRecords } from './records'
import { makeRoom } from './room'
import { openSlot, type Home, type Kind, type Slot, type Trouble } from './slot'
import { NO_NOTE, openTabNote, removeMark, type TabNote } from './tab'

export interface ShelfOptions {
  /** Null keeps everything in memory. */
  readonly storageKey: string | null
  /** Says which of a site's users plays. Without it, nobody is signed in. */
  readonly playerToken?: string
  readonly report?: (trouble: Trouble) => void
}

/** All that is stored about one player. A feature files its data here under a name of its own. */
export interface Shelf extends Home {
  /** False if nothing reaches the browser's storage. */
  readonly isStored: boolean
  open<Stored extends object, T>(kind: Kind<Stored, T>): Slot<Stored, T>
  /** The kind of that name, if a feature in this page has opened it here. */
  kindOf(name: string): Kind<object, unknown> | undefined
  /** A text that this tab finds again after a reload. */
  note(name: string): TabNote
  /** What is in storage under names that begin so, whether or not its feature's code is loaded. */
  entries(beginning?: string): Placed[]
  /** Removes saved games. Their scores count for the records, and the player is told of any that was really played. */
  drop(saves: readonly Placed[]): void
}

/** A browser tells only other tabs of a write. This tells the other games in the page, by the entry's key. */
const writes = /* @__PURE__ */ createSignal<string>()

/** An entry is ours only if it gives the name that it stands under, as the host's keys may share the prefix. */
function entriesUnder(prefix: string, beginning = ''): Placed[] {
  const keys = keysUnder(prefix + beginning)
  return keys.flatMap((key) => {
    const name = nameAt(prefix, key)
    const entry = keys.includes(`${key}+`) ? undefined : entryAt(key)
    const filed = entry?.filed ?? oldFilingOf(name)
    return entry?.data && filed?.name === name ? [{ ...entry, filed, key }] : []
  })
}

/** It touches no storage until something is read or written, so a render on a server may open one. */
export function openShelf({ storageKey, playerToken, report = () => {} }: ShelfOptions): Shelf {
  const player = playerToken ? playerOf(playerToken) : undefined
  const kinds = new Map<string, Kind<object, unknown>>()
  const writesInMemory = createSignal<string>()
  let isMigrated = false

  /** The only way to a key, so a shelf with no storage key cannot reach storage. */
  function keyOf(name: string) {
    if (storageKey === null) return null
    if (!isMigrated) migrate(storageKey, player, () => entriesUnder(prefixOf(storageKey)))
    isMigrated = true
    return prefixOf(storageKey, player) + name
  }

  function entries(beginning?: string) {
    const prefix = keyOf('')
    return prefix === null ? [] : entriesUnder(prefix, beginning)
  }

  function countGone(gone: readonly Placed[]) {
    for (const { key, filed } of gone) {
      if (!filed.progress) continue
      removeMark(key)
      if (filed.progress.reached) openRecords(shelf).raise(filed.progress.reached)
      if (isRealGame(filed.progress)) report('dropped')
    }
  }

  /** Games that went to make room. They are counted once the write is over, as it may be one of the records. */
  let uncounted: Placed[] = []

  function put(key: string, entry: Entry | null) {
    const write = () => putText(key, entry && textOf(entry))
    if (write()) return true
    const others = entries().filter((other) => other.key !== key)
    const gone = entry && makeRoom(entry.filed, others, write)
    uncounted.push(...(gone ?? []))
    return !!gone
  }

  function tell(name: string) {
    const gone = uncounted
    uncounted = []
    countGone(gone)
    const key = keyOf(name)
    if (key === null) writesInMemory.emit(name)
    else writes.emit(key)
  }

  function follow(name: string, onChange: () => void): Stop {
    const key = keyOf(name)
    if (key === null) return writesInMemory.on((written) => written === name && onChange())
    // A null key means that all was cleared.
    const onStorage = (event: StorageEvent) => (event.key?.startsWith(key) ?? true) && onChange()
    // A page that Back returns to has heard nothing while it was away.
    const onShow = (event: PageTransitionEvent) => event.persisted && onChange()
    addEventListener('storage', onStorage)
    addEventListener('pageshow', onShow)
    return together(
      writes.on((written) => written === key && onChange()),
      () => removeEventListener('storage', onStorage),
      () => removeEventListener('pageshow', onShow),
    )
  }

  const shelf: Shelf = {
    isStored: storageKey !== null,
    unkept: new Map(),
    keyOf,
    put,
    tell,
    follow,
    report,
    entries,
    kindOf: (name) => kinds.get(name),

    open(kind) {
      kinds.set(kind.name, kind)
      return openSlot(shelf, kind)
    },

    note(name) {
      const key = keyOf(name)
      return key === null ? NO_NOTE : openTabNote(key)
    },

    drop(saves) {
      countGone(saves.filter(({ key }) => putText(key, null)))
    },
  }
  return shelf
}
