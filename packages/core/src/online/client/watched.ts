import { stateOf } from '../../game/game'
import { timeOf } from '../../game/input-log'
import type { Game } from '../../game/types'
import { advanceTo, play } from '../../replay/restore'
import type { Stretch } from '../messages'

/** Stretches come at least four times a second, so this much in hand is enough to play them without stopping. */
const MAX_BUFFER_MS = 400

export type Watched = ReturnType<typeof watchGame>

/** Shows another player's game at its own pace, a little late, from the stretches that the server relays. */
export function watchGame(game: Game, now: () => number) {
  const state = stateOf(game)
  const waiting: number[] = []
  let knownMs = state.now
  let shownMs = state.now
  let tickedAt = now()

  function showUpTo(timeMs: number) {
    shownMs = timeMs
    const later = waiting.findIndex((input) => timeOf(input) > timeMs)
    play(game, waiting.splice(0, later < 0 ? waiting.length : later))
    advanceTo(game, Math.floor(timeMs))
  }

  return {
    add({ inputs, timeMs }: Stretch) {
      waiting.push(...inputs)
      knownMs = timeMs
    },
    tick() {
      const elapsedMs = Math.max(0, now() - tickedAt)
      const atItsPace = shownMs + elapsedMs
      tickedAt += elapsedMs
      showUpTo(Math.min(knownMs, Math.max(atItsPace, knownMs - MAX_BUFFER_MS)))
    },
    showAll: () => showUpTo(knownMs),
    dueIn(): number {
      const inputAt = waiting.length ? timeOf(waiting[0]!) : Infinity
      const timerAt = state.now + (game.dueIn() ?? Infinity)
      const dueAt = Math.min(inputAt, timerAt)
      return dueAt <= knownMs ? dueAt - shownMs : Infinity
    },
  }
}
