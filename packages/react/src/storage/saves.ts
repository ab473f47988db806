import type { Stop } from '../base/signal'
import { entryAt, idOf, keysUnder, nameAt, type Progress } from './entries'
import { leastPlayedFirst } from './room'
import type { Shelf } from './shelf'
import type { Slot } from './slot'
import { announceOpen, findHeld, isMarked, isOpenHere, NO_NOTE, tabNotesUnder, takePlace } from './tab'

const MAX_SAVES = 20

/** A saved game, whether it is this tab's own, and the way to make it so. */
export type Found<Saved> = Saved & { isOwn: boolean; claim(): void }

/** The names of the saves of one game: first the ones of the game with this order, and the latest first. */
function savesUnder(shelf: Shelf, first: string, order: number): string[] {
  const prefix = shelf.keyOf('')
  if (prefix === null) return []
  const saves = keysUnder(prefix + first)
    .map((key) => {
      const { savedAt = 0, data } = entryAt(key) ?? {}
      return { name: nameAt(prefix, key), savedAt, isOthers: (data as { order?: number } | null)?.order !== order }
    })
    // A second save under a name has a dot after it.
    .filter(({ name }) => name.replace(/\.+$/, '') === first)
    .sort((a, b) => Number(a.isOthers) - Number(b.isOthers) || b.savedAt - a.savedAt)
  return [...new Set(saves.map(({ name }) => name))]
}

/**
 * The save of one open game. It takes a key of its own when it first writes, and moves to another rather than replace
 * what someone else wrote there. Only so many saves are kept in one `group`.
 */
export function openSave<Stored extends object, Saved extends object>(
  shelf: Shelf,
  group: string,
  identity: string,
  parse: (data: Stored) => Saved,
) {
  const name = `${group}:${idOf(identity)}`
  /** A save is known to other games and tabs by its whole key. With none, it is nobody else's business. */
  const keyOf = (name: string) => shelf.keyOf(name) ?? name
  type Own = { key: string; slot: Slot<Stored, Saved> }
  const open = (name: string): Own => ({ key: keyOf(name), slot: shelf.open({ name, parse }) })
  let own: Own | undefined
  let order = 0
  let isInPage = false
  let close: Stop | undefined
  /** Which key is this game's, for after a reload. */
  let note = NO_NOTE

  function moveTo(next: Own | undefined) {
    close?.()
    close = undefined
    own = next
    note.write(next?.key ?? null)
    if (next && shelf.isStored) close = announceOpen(next.key)
  }

  function firstOf(names: string[]): Found<Saved> | undefined {
    for (const name of names) {
      const found = open(name)
      const saved = found.slot.readStored()
      if (saved) return { ...saved, isOwn: found.key === note.read(), claim: () => moveTo(found) }
    }
  }

  /** The saves that no other game of this tab has, or will look for after a reload, and whose key passes the test. */
  function unclaimed(isWanted: (key: string) => boolean) {
    const saves = savesUnder(shelf, name, order)
    if (!saves.length) return saves
    const spokenFor = tabNotesUnder(`${keyOf(name)}#`).filter((key) => key !== note.read())
    const isFree = (key: string) => !isOpenHere(key) && !spokenFor.includes(key)
    return saves.filter((name) => isFree(keyOf(name)) && isWanted(keyOf(name)))
  }

  function takeFreeKey(): Own {
    const others = leastPlayedFirst(shelf.entries(`${group}:`))
    shelf.drop(others.slice(0, 1 - MAX_SAVES))
    const taken = savesUnder(shelf, name, order)
    let free = name
    while (taken.includes(free) || isOpenHere(keyOf(free))) free += '.'
    const next = open(free)
    moveTo(next)
    return next
  }

  /** Someone else's game is under this key now. */
  const isTakenOver = ({ slot }: Own) => slot.isDisturbed() && slot.readStored() !== undefined

  return {
    /** Call while the game is in the page. Once the returned function is called, another tab may take the save. */
    hold(): Stop {
      const place = takePlace(keyOf(name))
      order = place.order
      isInPage = true
      note = shelf.note(`${name}#${order}`)
      if (own) moveTo(isOpenHere(own.key) ? undefined : own)
      return () => {
        place.free()
        isInPage = false
        close?.()
        close = undefined
      }
    },

    /** This tab's own game, or else the latest that no tab has open. */
    find: () => firstOf([...unclaimed((key) => key === note.read()), ...unclaimed((key) => !isMarked(key))]),

    /** Looks for a game whose tab is gone without having said so. Returns the function that stops looking. */
    findOrphan(onFound: (found: Found<Saved>) => void): Stop {
      let isWanted = true
      async function look() {
        const held = await findHeld()
        const found = isWanted && isInPage && firstOf(unclaimed((key) => !held.includes(key)))
        if (found) onFound(found)
      }
      if (unclaimed(isMarked).length) void look()
      return () => (isWanted = false)
    },

    /** Which of the like games in its page this is. */
    order: () => order,

    key: () => own?.key,

    isKept: () => !!own?.slot.isKept(),

    isDisturbed: () => !!own?.slot.isDisturbed(),

    /** Returns whether it was stored. */
    write: (data: Stored, progress: Progress) =>
      (own && !isTakenOver(own) ? own : takeFreeKey()).slot.write({ order, ...data }, progress),

    clear() {
      if (!own) return true
      if (!isTakenOver(own)) own.slot.write(null)
      moveTo(undefined)
      return true
    },
  }
}
