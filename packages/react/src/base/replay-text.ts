import { BlocksError, type Game } from '@blocks/core'
import { encodeReplay } from '@blocks/core/replay'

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
