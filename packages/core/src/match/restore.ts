import { BlocksError } from '../errors'
import { codeOf, FINISH, MAX_INPUTS, timeOf } from '../game/input-log'
import { readFraction } from '../replay/decode'
import { readDigit } from '../replay/digits'
import { blameText, damaged, tooLong } from '../replay/faults'
import { giveInput, readInput, STOP } from '../replay/inputs'
import { either, list, object, oneOf, read } from '../schema'
import { step } from './clock'
import type { Driver } from './driver'
import { MATCH, readHeader, type Header } from './header'
import { matchAround, seatDrivers } from './match'
import { createRecording, encodeRecording, skipOwnInputs, type Recording } from './recording'
import { driverSchema, type MatchSetup } from './setup'
import { createMatchState, revisionOf, type MatchState } from './state'
import type { Match, MatchEvent } from './types'

/** The text of a local match, which has been read and is within the limits, but is not yet played. */
interface LocalReplay {
  readonly setup: MatchSetup
  /** The inputs in the order in which they came, and the seat of each. */
  readonly inputs: readonly number[]
  readonly seats: readonly number[]
  /** The text up to its last input, for a restored match to write on. */
  readonly recording: Recording
  readonly durationMs: number
  readonly carryUs: number
}

export const notRecorded = () => damaged('it is not what a match would have recorded')

export function readLocal({ reader, setup }: Header): LocalReplay {
  const recording = createRecording(setup)
  const inputs: number[] = []
  const seats: number[] = []
  for (let lastMs = 0; ;) {
    const from = reader.at
    const seat = readDigit(reader)
    const trail = recording.seats[seat]?.trail
    if (!trail) throw notRecorded()
    const before = trail.timeMs
    const input = readInput(reader, trail)
    // Time never goes back, and only the match itself names a winner.
    if (timeOf(input) < lastMs || codeOf(input) === FINISH) throw notRecorded()
    lastMs = timeOf(input)
    if (codeOf(input) === STOP) {
      // The stop is no part of what a restored match writes on.
      trail.timeMs = before
      recording.text = MATCH.heading + reader.digits.slice(0, from)
      recording.count = inputs.length
      return { setup, inputs, seats, recording, durationMs: lastMs, carryUs: readFraction(reader) }
    }
    seats.push(seat)
    if (inputs.push(input) > MAX_INPUTS) throw tooLong()
  }
}

function playUntil(state: MatchState, timeMs: number) {
  while (state.now < timeMs && state.status === 'playing') {
    step(state, timeMs - state.now)
    for (const seat of state.seats) if (seat.state.log!.outgrown) throw tooLong()
  }
  if (state.now !== timeMs) throw notRecorded()
}

/** Plays the inputs on a new match, and refuses any that it ignores. Its events are added to `events`. */
export function playLocal(header: Header, replay: LocalReplay, events: MatchEvent[] | null = null) {
  const { inputs, seats } = replay
  // Nothing is written down or told on the way, which is most of the cost of a match that is being played.
  const state = createMatchState(replay.setup, true, false)
  const match = matchAround(state)
  Object.assign(state, { telling: true, events })
  try {
    for (let index = 0; index < inputs.length; index++) {
      const log = state.seats[seats[index]!]!.state.log!
      playUntil(state, timeOf(inputs[index]!))
      const logged = log.length
      giveInput(match.games[seats[index]!]!, inputs[index]!)
      if (log.length === logged) throw notRecorded()
    }
  } catch (error) {
    throw blameText(error)
  }
  playUntil(state, replay.durationMs)
  Object.assign(state, { recording: replay.recording, telling: false, events: null, carryUs: replay.carryUs })
  state.revision = revisionOf(state.seats)
  skipOwnInputs(state)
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
  const { match, state } = playLocal(header, readLocal(header))
  seatDrivers(state, given.drivers ?? [])
  return match
}
