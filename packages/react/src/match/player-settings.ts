import { together } from '../base/signal'
import type { Bindings } from '../config/commands'
import { handlingOf, type Settings } from '../config/settings'
import { printedAt } from '../input/key-names'
import { openSettings } from '../storage/settings'
import type { Shelf } from '../storage/shelf'
import type { Choices } from '../runtime/table'

/** Splits settings into those that each of two people has their own of, and those that they share. */
function split(settings: Settings): { own: Settings; shared: Settings } {
  const own: Settings = { ...handlingOf(settings), ...('keys' in settings && { keys: settings.keys }) }
  return { own, shared: Object.fromEntries(Object.entries(settings).filter(([name]) => !(name in own))) }
}

const allKeys = (keys: Partial<Bindings>) => Object.values(keys).flat()

/** The default keys go by place and a player's own by name, so one key can have two names. */
const sameKey = (one: string, other: string) =>
  printedAt(one).replace('ShiftLeft', 'Shift') === printedAt(other).replace('ShiftLeft', 'Shift')

/** These bindings, less any other name for the keys that were just bound. */
const freeOf = (keys: Partial<Bindings>, added: string[], keepsAdded: boolean): Partial<Bindings> =>
  Object.fromEntries(
    Object.entries(keys).map(([command, names]) => [
      command,
      names.filter((name) => (keepsAdded && added.includes(name)) || !added.some((key) => sameKey(key, name))),
    ]),
  )

/**
 * One player has the solo game's settings. Two on one keyboard share its look and sound, and have keys and handling of
 * their own.
 */
export function openPlayerSettings(shelf: Shelf, sharesKeyboard: boolean): Choices {
  const solo = openSettings(shelf)
  const players = [openSettings(shelf, 'settings-player-1'), openSettings(shelf, 'settings-player-2')]

  return {
    follow: (onChange: () => void) => together(...[solo, ...players].map(({ follow }) => follow(onChange))),

    read: (player) => (sharesKeyboard ? { ...split(solo.read()).shared, ...players[player]?.read() } : solo.read()),

    /** `current` has each seat's settings as they stand, since a key does one thing for one player. */
    change(player, changes, current) {
      if (!sharesKeyboard) return solo.change(changes)
      const { own, shared } = split(changes)
      if (Object.keys(shared).length) solo.change(shared)
      if (!Object.keys(own).length) return
      const before = allKeys(current[player]!.keys)
      const added = allKeys(own.keys ?? {}).filter((key) => !before.includes(key))
      if (!added.length) return players[player]!.change(own)
      const other = 1 - player
      players[player]!.change({ ...own, keys: freeOf(own.keys!, added, true) })
      players[other]!.change({ keys: freeOf(current[other]!.keys, added, false) })
    },
  }
}
