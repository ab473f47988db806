import { stateOf } from '../game/game'
import { timeOf } from '../game/input-log'
import { nextDue } from '../game/timers'
import type { Game } from '../game/types'
import { decodeReplay, type Replay } from './decode'
import { encodeReplay } from './encode'
import { blameText, damaged, tooLong } from './faults'
import { giveInput } from './inputs'

/** At most one piece locks in a millisecond, so this is how far a game can go past its limits unseen. */
const UNCHECKED_MS = 1000

export function advanceTo(game: Game, timeMs: number) {
  const state = stateOf(game)
  while (timeMs - state.now > UNCHECKED_MS && state.status === 'playing') {
    game.advance(Math.min(timeMs - state.now, Math.max(UNCHECKED_MS, nextDue(state))))
    if (state.log?.outgrown) throw tooLong()
  }
  game.advance(timeMs - state.now)
}

export function play(game: Game, inputs: readonly number[]) {
  const state = stateOf(game)
  try {
    for (const input of inputs) {
      const waitMs = timeOf(input) - state.now
      if (waitMs > UNCHECKED_MS) advanceTo(game, timeOf(input))
      else if (waitMs) game.advance(waitMs)
      if (state.log?.outgrown) throw tooLong()
      giveInput(game, input)
    }
  } catch (error) {
    throw blameText(error)
  }
}

/**
 * Takes a replay's game, which has had all its inputs, to the time reached. The game must then write the very same
 * text. That one check refuses inputs that it ignored, time after its end, and every second spelling of it.
 */
export function finish({ game, text, durationMs, carryUs }: Replay): Game {
  advanceTo(game, durationMs)
  stateOf(game).carryUs = carryUs
  if (encodeReplay(game) !== text) throw damaged('it is not what a game would have recorded')
  return game
}

/**
 * The game of a replay as it then stood, with its status and held keys. It records, so it can be played on and
 * encoded again. Words, quotes or a whole link around the text do not matter.
 */
export function restoreGame(text: string): Game {
  const replay = decodeReplay(text)
  play(replay.game, replay.inputs)
  return finish(replay)
}
