import { BlocksError } from '../errors'
import { createGame } from '../game/game'
import type { Game, GameOptions } from '../game/types'
import { readNumber, readText } from './digits'
import { unseal, unwrap } from './envelope'
import { damaged, damagedBy, tooNew } from './faults'
import { readInputs } from './inputs'
import { readValue, type ValueReader } from './values'

/** A replay that has been read and is within the limits, but is not yet played. */
export interface Replay {
  /** Without whatever was pasted around it. */
  readonly text: string
  /** A recording game, at its start. */
  readonly game: Game
  /** As in a game's log. */
  readonly inputs: readonly number[]
  readonly durationMs: number
  readonly carryUs: number
}

function readGame(reader: ValueReader): Game {
  const options = {
    seed: readText(reader),
    board: readText(reader),
    queue: readText(reader),
    rules: readValue(reader),
    handling: readValue(reader),
    record: true,
  }
  try {
    return createGame(options as GameOptions)
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    throw reader.metLaterName ? tooNew() : damagedBy(error)
  }
}

export function decodeReplay(pasted: string): Replay {
  const text = unwrap(pasted)
  const reader = { digits: unseal(text), at: 0, valuesRead: 0 }
  const game = readGame(reader)
  const { inputs, durationMs } = readInputs(reader)
  const carryUs = readNumber(reader)
  if (carryUs >= 1000) throw damaged('its last fraction of a millisecond is too large')
  return { text, game, inputs, durationMs, carryUs }
}
