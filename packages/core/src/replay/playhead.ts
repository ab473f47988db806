import { stateOf } from '../game/game'
import { timeOf } from '../game/input-log'
import { checkTime, takeWholeMs } from '../game/time'
import type { Game } from '../game/types'
import { giveInput } from './inputs'
import { advanceTo } from './restore'

/** A place in a replay that moves forward. To seek, take a new one from the playback. */
export interface Playhead {
  /** One game, which has its events as it first did. Listen to it and read it; to play on from it, take a clone. */
  readonly game: Game
  /** Plays on for this long, or to the end. The cost follows what happens in that time. */
  advance(ms: number): void
  /** Milliseconds until something next happens, or null at the end. */
  dueIn(): number | null
  /** How far into the replay it is. */
  timeMs(): number
}

/** `game` is a recording game that has had the first of these inputs, or all of them. */
export function createPlayhead(game: Game, inputs: readonly number[], durationMs: number): Playhead {
  const clock = { now: stateOf(game).now, carryUs: 0 }
  let given = stateOf(game).log!.length
  const nextInputAt = () => (given < inputs.length ? timeOf(inputs[given]!) : Infinity)

  return {
    game,
    advance(ms) {
      checkTime(ms, 'ms')
      clock.now = Math.min(durationMs, clock.now + takeWholeMs(clock, ms))
      while (nextInputAt() <= clock.now) {
        advanceTo(game, nextInputAt())
        giveInput(game, inputs[given++]!)
      }
      advanceTo(game, clock.now)
    },
    dueIn() {
      if (clock.now === durationMs && given === inputs.length) return null
      const due = Math.min(Math.min(nextInputAt(), durationMs) - clock.now, game.dueIn() ?? Infinity)
      return Math.max(0, due - clock.carryUs / 1000)
    },
    timeMs: () => clock.now,
  }
}
