// What one tab knows of itself, and how tabs learn which saves the others have open.
import { together, type Stop } from '../base/signal'
import { withStorage } from './entries'

/** `sessionStorage` lasts through a reload, and belongs to one tab. Like all storage it may be forbidden or full. */
function withTabStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage)
  } catch {
    return undefined
  }
}

/** The frames of a tab share its storage, so each goes by its place among them. */
function frameName() {
  const places: number[] = []
  // A page's own `var parent` takes the place of the window's.
  for (let frame: Window = window; frame !== window.top && frame.parent?.top; frame = frame.parent) {
    const { parent } = frame
    places.push(Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(frame))
  }
  return places.join('.')
}

export interface TabNote {
  read(): string | null
  /** Null removes it. Returns whether it was kept. */
  write(text: string | null): boolean
}

export const NO_NOTE: TabNote = { read: () => null, write: () => false }

/** A text that this frame of this tab finds again after a reload. */
export function openTabNote(key: string): TabNote {
  const place = `${key}@${frameName()}`
  return {
    read: () => withTabStorage((storage) => storage.getItem(place)) ?? null,
    write: (text) =>
      withTabStorage((storage) => {
        if (text) storage.setItem(place, text)
        else storage.removeItem(place)
        return true
      }) ?? false,
  }
}

/** The texts of all this tab's notes whose keys begin so. */
export const tabNotesUnder = (prefix: string) =>
  withTabStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => storage.getItem(key)),
  ) ?? []

const takenPlaces = new Set<string>()

/** Like games in one page are told apart by their order. This takes the first place that is free under a name. */
export function takePlace(name: string): { order: number; free: Stop } {
  let order = 0
  while (takenPlaces.has(`${name}#${order}`)) order++
  takenPlaces.add(`${name}#${order}`)
  return { order, free: () => takenPlaces.delete(`${name}#${order}`) }
}

// An open save has a mark in storage, which others can read at once, and a Web Lock, which the browser takes back from
// a tab that crashes. Without locks, as on plain http, a mark proves nothing, and every save counts as free.

const markOf = (key: string) => key.replace(/:(\w+):([^:]*)$/, ':open:$1-$2')

export const removeMark = (key: string) => withStorage((storage) => storage.removeItem(markOf(key)))

/** Whether a tab had this save open when last heard of. */
export const isMarked = (key: string) => !!navigator.locks && !!withStorage((storage) => storage.getItem(markOf(key)))

/** The names of the saves that some tab has open now. */
export async function findHeld(): Promise<(string | undefined)[]> {
  const { held = [] } = await navigator.locks.query()
  return held.map(({ name }) => name)
}

const openHere = new Set<string>()

/** Whether a game in this page has this save open. */
export const isOpenHere = (key: string) => openHere.has(key)

/** Tells the other games and tabs that this save is open, until the returned function is called. */
export function announceOpen(key: string): Stop {
  openHere.add(key)
  return together(() => openHere.delete(key), markOpen(key))
}

function markOpen(key: string): Stop {
  if (!navigator.locks) return () => {}
  let unlock: Stop
  const untilClosed = new Promise<void>((resolve) => (unlock = resolve))
  // A sandboxed frame is refused locks, and storage too.
  navigator.locks.request(key, { mode: 'shared' }, () => untilClosed).catch(() => {})
  withStorage((storage) => storage.setItem(markOf(key), '1'))
  return () => {
    removeMark(key)
    unlock()
  }
}
