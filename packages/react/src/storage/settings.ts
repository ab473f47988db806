import { checkSettings, splitSettings, type Settings } from '../config/settings'
import type { Shelf } from './shelf'

const parse = (stored: Settings) => ({ stored, ...splitSettings(stored) })

/** The player's choices. What a later version stored, and this one does not know, is passed over and kept. */
export function openSettings(shelf: Shelf, name = 'settings') {
  const slot = shelf.open({ name, parse })
  return {
    read: (): Settings => slot.read()?.known ?? {},
    follow: slot.follow,

    /** A change that is undefined goes back to the default. */
    change(changes: Settings) {
      checkSettings(changes)
      const { stored, unknownKeys } = slot.read() ?? {}
      const next = { ...stored, ...changes }
      const hasUnknownKeys = unknownKeys && Object.keys(unknownKeys).length > 0
      slot.write(hasUnknownKeys ? { ...next, keys: { ...unknownKeys, ...next.keys } } : next)
    },
  }
}
