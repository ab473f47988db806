import { BlocksError, refuse } from '../errors'
import { inputAt, inputsOf, MAX_INPUTS, MAX_PLAY_MS } from '../game/input-log'
import { writeDigit, writeNumber } from '../replay/digits'
import { tooLong } from '../replay/faults'
import { createTrail, STOP, writeInput, type Trail } from '../replay/inputs'
import { sealMatch, writeHeader } from './header'
import type { MatchSetup } from './setup'
import type { MatchState, Seat } from './state'
import type { Match } from './types'

/**
 * The text of a local match so far: the players' inputs, in the one order in which they came. What the match itself does
 * to the games is left out, as playing those inputs does it again. So there is no garbage in the text to tamper with.
 */
export interface Recording {
  text: string
  count: number
  /** For each seat, what its next input is written against, and how much of its game's log has been dealt with. */
  readonly seats: readonly { readonly trail: Trail; seen: number }[]
}

export const createRecording = (setup: MatchSetup): Recording => ({
  text: writeHeader('local', setup),
  count: 0,
  seats: setup.players.map(() => ({ trail: createTrail(), seen: 0 })),
})

/** Writes down what a player's call has just added to the log of their game. */
export function keepInputs(recording: Recording, { index, state }: Seat) {
  const seat = recording.seats[index]!
  for (const input of inputsOf(state.log!, seat.seen)) {
    recording.count++
    if (recording.count <= MAX_INPUTS) recording.text += writeDigit(index) + writeInput(seat.trail, input)
  }
  seat.seen = state.log!.length
}

/** Passes over what the match itself has added to the logs. */
export function skipOwnInputs({ recording, seats }: MatchState) {
  if (!recording) return
  for (const { index, state } of seats) recording.seats[index]!.seen = state.log!.length
}

export function encodeRecording({ recording, seats, status, now, carryUs }: MatchState): string {
  if (!recording) throw new BlocksError('not-recorded', 'The match kept no inputs; create it with record: true.')
  if (recording.count > MAX_INPUTS || now > MAX_PLAY_MS || seats.some(({ state }) => state.log!.outgrown))
    throw tooLong()
  const stop = writeDigit(0) + writeInput({ ...recording.seats[0]!.trail }, inputAt(now, STOP))
  const fraction = status === 'playing' || status === 'paused' ? carryUs : 0
  return sealMatch(recording.text + stop + writeNumber(fraction))
}

/** A match encodes itself under this registered symbol, so one from the widget's copy of the engine is accepted too. */
export const ENCODE = /* @__PURE__ */ Symbol.for('blocks.match.encode')

/** A match so far, as URL-safe text. It needs one made with `record: true`, and has the limits of a replay. */
export function encodeMatch(match: Match): string {
  const encode = (match as { [ENCODE]?: () => string } | undefined)?.[ENCODE]
  return encode ? encode() : refuse('invalid-argument', 'match', 'a match from createMatch', match)
}
