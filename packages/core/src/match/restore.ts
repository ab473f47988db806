import { BlocksError } from '../errors'
import { codeOf, FINISH, MAX_INPUTS, timeOf } from '../game/input-log'
import { readFraction } from '../replay/decode'
import { readDigit } from '../replay/digits'
import { blameText, damaged, tooLong } from '../replay/faults'
import { createTrail, giveInput, readInput, STOP } from '../replay/inputs'
import { either, list, object, oneOf, read } from '../schema'
import type { Driver } from './driver'
import { readHeader, type Header } from './header'
import { matchAround, seatDrivers } from './match'
import { encodeRecording } from './recording'
import { driverSchema } from './setup'
import { createMatchState } from './state'
import type { Match, MatchEvent } from './types'

/** The text of a local match, which has been read and is within the limits, but is not yet played. */
interface LocalReplay {
  readonly header: Header
  readonly inputs: readonly { readonly seat: number; readonly input: number }[]
  readonly durationMs: number
  readonly carryUs: number
}

export const notRecorded = () => damaged('it is not what a match would have recorded')

export function readLocal(header: Header): LocalReplay {
  const { reader, setup } = header
  const trails = setup.players.map(createTrail)
  const inputs = []
  for (let lastMs = 0; ;) {
    const seat = readDigit(reader)
    if (seat >= trails.length) throw notRecorded()
    const input = readInput(reader, trails[seat]!)
    // Time never goes back, and only the match itself names a winner.
    if (timeOf(input) < lastMs || codeOf(input) === FINISH) throw notRecorded()
    lastMs = timeOf(input)
    if (codeOf(input) === STOP) return { header, inputs, durationMs: lastMs, carryUs: readFraction(reader) }
    if (inputs.push({ seat, input }) > MAX_INPUTS) throw tooLong()
  }
}

/** Plays the inputs on a new match, which must then write the very same text. */
export function playLocal(
  { header, inputs, durationMs, carryUs }: LocalReplay,
  listener?: (event: MatchEvent) => void,
) {
  const state = createMatchState(header.setup, true)
  const match = matchAround(state)
  if (listener) match.on(listener)
  try {
    for (const { seat, input } of inputs) {
      if (timeOf(input) > state.now) match.advance(timeOf(input) - state.now)
      giveInput(match.games[seat]!, input)
    }
  } catch (error) {
    throw blameText(error)
  }
  match.advance(durationMs - state.now)
  state.carryUs = carryUs
  if (encodeRecording(state) !== header.text) throw notRecorded()
  return { match, state }
}

/** What `restoreMatch` takes. */
export interface RestoreMatchOptions {
  /** Who plays each seat from here on, in seat order. Null, or nothing, leaves a seat to your program. */
  readonly drivers?: readonly (Driver | null | undefined)[]
}

/** A local match as it then stood, with its status and held keys. It records, so it can be played on and encoded again. */
export function restoreMatch(text: string, options: RestoreMatchOptions = {}): Match {
  const header = readHeader(text)
  if (header.kind === 'online') {
    throw new BlocksError('replay-mismatch', 'An online round cannot be played on; watch it with openMatch.')
  }
  const drivers = list(either(driverSchema, oneOf(null, undefined)), 0, header.setup.players.length)
  const given = read(object<RestoreMatchOptions>({ drivers }, true), options, 'restoreMatch options', 'invalid-option')
  const { match, state } = playLocal(readLocal(header))
  seatDrivers(state, given.drivers ?? [])
  return match
}
