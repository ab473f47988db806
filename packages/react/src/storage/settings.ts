import { checkSettings, splitSettings, type Settings } from '../config/settings'
import { openSlot, type Trouble } from './slot'

/** The player's choices. What a later version stored, and this one does not know, is passed over and kept. */
export function openSettings(key: string | null, report: (trouble: Trouble) => void) {
  const slot = openSlot(key, (stored: Settings) => ({ stored, ...splitSettings(stored) }), report)
  return {
    read: (): Settings => slot.read()?.known ?? {},

    /** A change that is undefined goes back to the default. */
    change(changes: Settings) {
      checkSettings(changes)
      // Read afresh, as another tab may have written.
      const { stored, unknownKeys } = slot.read() ?? {}
      const next = { ...stored, ...changes }
      const hasUnknownKeys = unknownKeys && Object.keys(unknownKeys).length > 0
      slot.write(hasUnknownKeys ? { ...next, keys: { ...unknownKeys, ...next.keys } } : next)
    },
  }
}
