import { BlocksError } from '../errors'
import { createGame } from '../game/game'
import type { Game, GameOptions } from '../game/types'
import { readNumber, readText, type Reader } from './digits'
import { unseal, unwrap } from './envelope'
import { blameText, damaged, tooNew } from './faults'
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
  return setUpFrom(reader, () => createGame(options as GameOptions))
}

/** Makes something from the values that a reader has read. If the engine refuses one, the text is damaged or too new. */
export function setUpFrom<T>(reader: ValueReader, create: () => T): T {
  try {
    return create()
  } catch (error) {
    throw error instanceof BlocksError && reader.metLaterName ? tooNew() : blameText(error)
  }
}

export function readFraction(reader: Reader): number {
  const carryUs = readNumber(reader)
  if (carryUs >= 1000) throw damaged('its last fraction of a millisecond is too large')
  return carryUs
}

export function decodeReplay(pasted: string): Replay {
  const text = unwrap(pasted)
  const reader = { digits: unseal(text), at: 0, valuesRead: 0 }
  const game = readGame(reader)
  const { inputs, durationMs } = readInputs(reader)
  return { text, game, inputs, durationMs, carryUs: readFraction(reader) }
}
