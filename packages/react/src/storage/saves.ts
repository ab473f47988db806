import { BlocksError, presets, type Game } from '@blocks/core'
import { encodeReplay, restoreGame } from '@blocks/core/replay'
import type { ModeOptions } from '../config/modes'
import type { Setup } from '../config/setup'
import { idOf, openSlot, savedAtOf, withStorage, type Trouble } from './slot'

const MAX_SAVES = 20

/** The places that games in this page are using, so that two alike do not share one. */
const claimed = new Set<string>()

/** Null for a game that does not record, or has outgrown the limits of a replay. */
export function replayOf(game: Game): string | null {
  try {
    return encodeReplay(game)
  } catch (error) {
    if (error instanceof BlocksError) return null
    throw error
  }
}

/** Drops the games that have waited longest. What this version did not write is left alone. */
function makeRoom(storage: Storage, prefix: string) {
  const saves = Object.keys(storage).flatMap((key) => {
    const savedAt = key.startsWith(prefix) && savedAtOf(storage.getItem(key)!)
    return savedAt && !claimed.has(key) && !(`${key}+` in storage) ? { key, savedAt: Number(savedAt) } : []
  })
  for (const { key } of saves.sort((a, b) => b.savedAt - a.savedAt).slice(MAX_SAVES - 1)) storage.removeItem(key)
}

/** The place where the game in progress for one set of props is kept. */
export function openSave(prefix: string | null, { identity, mode }: Setup, report: (trouble: Trouble) => void) {
  let key = prefix && prefix + idOf(identity)
  while (key && claimed.has(key)) key += '.'
  if (key) claimed.add(key)
  const parse = ({ replay, choices }: { replay: string; choices?: ModeOptions }) => ({
    game: restoreGame(replay),
    // The preset refuses options that are not its own.
    choices: mode && choices && presets[mode](choices) && choices,
  })
  const slot = openSlot(key, parse, report)
  let hasRoom = false

  return {
    read: slot.read,
    write(game: Game, choices?: ModeOptions) {
      const replay = key && replayOf(game)
      if (!replay) return
      if (!hasRoom) withStorage((storage) => makeRoom(storage, prefix!))
      hasRoom = true
      slot.write({ replay, choices })
    },
    clear: () => slot.write(null),
    close: () => claimed.delete(key!),
  }
}
