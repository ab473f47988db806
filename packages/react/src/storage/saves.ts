import { BlocksError, type Game } from '@blocks/core'
import { encodeReplay } from '@blocks/core/replay'
import type { Stop } from '../base/signal'
import { idOf, openSlot, savedAtOf, withStorage, type Trouble } from './slot'
import { announceOpen, findHeld, isMarked, openTabNote, removeMark, tabNotesUnder } from './tab'

const MAX_SAVES = 20

/** The saves that games in this page have open. */
const openKeys = new Set<string>()

/** Like games in one page are told apart by their order. These are the places in that order that are taken. */
const takenPlaces = new Set<string>()

/** A saved game, whether it is this tab's own, and the way to make it so. */
export type Found<Saved> = Saved & { isOwn: boolean; claim(): void }

/** Null for a game that does not record, or has outgrown the limits of a replay. */
export const replayOf = (game: Game) => textOrNull(() => encodeReplay(game))

/** What an encoder gives, or null if the engine refuses. */
export function textOrNull(encode: () => string): string | null {
  try {
    return encode()
  } catch (error) {
    if (error instanceof BlocksError) return null
    throw error
  }
}

/** Drops the games that have waited longest. What this version did not write is left alone. */
function makeRoom(storage: Storage, prefix: string) {
  const saves = Object.keys(storage).flatMap((key) => {
    const savedAt = key.startsWith(prefix) && savedAtOf(storage.getItem(key)!)
    return savedAt && !openKeys.has(key) && !(`${key}+` in storage) ? { key, savedAt } : []
  })
  for (const { key } of saves.sort((a, b) => b.savedAt - a.savedAt).slice(MAX_SAVES - 1)) {
    storage.removeItem(key)
    removeMark(key)
  }
}

/** Which of the like games in its page wrote a save. Version 0.1 told that only by the dots in the key. */
const orderOf = (key: string, text: string) =>
  Number(/"data":{"order":(\d+)/.exec(text)?.[1] ?? /\.*$/.exec(key)![0].length)

/**
 * The keys of the saves under these names: first those of the game with this order, and the latest first. A second save
 * under a name has a dot after it, and a slot adds plus signs.
 */
function keysUnder(names: string[], order: number): string[] {
  const entries = withStorage((storage) =>
    Object.keys(storage)
      .filter((place) => names.includes(place.replace(/\.*\+*$/, '')))
      .map((place) => {
        const [key, text] = [place.replace(/\++$/, ''), storage.getItem(place)!]
        return { key, savedAt: savedAtOf(text) ?? 0, isOthers: orderOf(key, text) !== order }
      }),
  )
  entries?.sort((a, b) => Number(a.isOthers) - Number(b.isOthers) || b.savedAt - a.savedAt)
  return [...new Set(entries?.map(({ key }) => key))]
}

/**
 * The save of one open game. It takes a key of its own when it first writes, and moves to another rather than replace
 * what someone else wrote there. It writes under the first of `identities`, and finds saves under any of them.
 */
export function openSave<Stored extends object, Saved extends object>(
  prefix: string | null,
  identities: string[],
  parse: (data: Stored) => Saved,
  report: (trouble: Trouble) => void,
) {
  const names = prefix === null ? [] : identities.map((identity) => prefix + idOf(identity))
  const name = names[0] ?? ''
  type Own = { key: string; slot: ReturnType<typeof openSlot<Stored, Saved>> }
  let own: Own | undefined
  let order = 0
  let isInPage = false
  let close: Stop | undefined
  /** Which key is this game's, for after a reload. */
  let note = openTabNote(null)

  function moveTo(next: Own | undefined) {
    close?.()
    close = undefined
    own = next
    note.write(next?.key ?? null)
    if (!next) return
    openKeys.add(next.key)
    const withdraw = announceOpen(next.key)
    close = () => {
      openKeys.delete(next.key)
      withdraw()
    }
  }

  function firstOf(keys: string[]): Found<Saved> | undefined {
    for (const key of keys) {
      const slot = openSlot(key, parse, report)
      const saved = slot.read()
      if (saved) return { ...saved, isOwn: key === note.read(), claim: () => moveTo({ key, slot }) }
    }
  }

  /** The saves that no other game of this tab has, or will look for after a reload. */
  function unclaimedKeys() {
    const spokenFor = tabNotesUnder(`${name}#`).filter((key) => key !== note.read())
    return keysUnder(names, order).filter((key) => !openKeys.has(key) && !spokenFor.includes(key))
  }

  function takeFreeKey(): Own {
    withStorage((storage) => makeRoom(storage, prefix!))
    const taken = keysUnder([name], order)
    let key = name
    while (taken.includes(key) || openKeys.has(key)) key += '.'
    const next = { key, slot: openSlot(key, parse, report) }
    moveTo(next)
    return next
  }

  /** Someone else's game is under this key now. */
  const isTakenOver = ({ slot }: Own) => slot.isDisturbed() && slot.readAfresh() !== undefined

  return {
    /** Call while the game is in the page. Once the returned function is called, another tab may take the save. */
    hold(): Stop {
      order = 0
      while (takenPlaces.has(`${name}#${order}`)) order++
      const place = `${name}#${order}`
      takenPlaces.add(place)
      isInPage = true
      note = openTabNote(place)
      if (own) moveTo(openKeys.has(own.key) ? undefined : own)
      return () => {
        takenPlaces.delete(place)
        isInPage = false
        close?.()
        close = undefined
      }
    },

    /** This tab's own game, or else the latest that no tab has open. */
    find() {
      const keys = unclaimedKeys()
      const ownKey = note.read()
      return firstOf([...keys.filter((key) => key === ownKey), ...keys.filter((key) => !isMarked(key))])
    },

    /** Looks for a game whose tab is gone without having said so. Returns the function that stops looking. */
    findOrphan(onFound: (found: Found<Saved>) => void): Stop {
      let isWanted = true
      async function look() {
        const held = await findHeld()
        const found = isWanted && isInPage && firstOf(unclaimedKeys().filter((key) => !held.includes(key)))
        if (found) onFound(found)
      }
      if (unclaimedKeys().some(isMarked)) void look()
      return () => (isWanted = false)
    },

    /** Which of the like games in its page this is. */
    order: () => order,

    isDisturbed: () => !!own?.slot.isDisturbed(),

    /** Returns whether it was stored. */
    write: (data: Stored) => (own && !isTakenOver(own) ? own : takeFreeKey()).slot.write({ order, ...data }),

    clear() {
      if (!own) return true
      if (!isTakenOver(own)) own.slot.write(null)
      moveTo(undefined)
      return true
    },
  }
}
