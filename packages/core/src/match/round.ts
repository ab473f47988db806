import { BlocksError } from '../errors'
import { createGame, stateOf } from '../game/game'
import { inputAt, inputsOf, MAX_INPUTS, MAX_PLAY_MS } from '../game/input-log'
import type { Game } from '../game/types'
import { readDigit, readList, readNumber, writeDigit, writeNumber } from '../replay/digits'
import { tooLong, tooNew } from '../replay/faults'
import { createTrail, readInputs, STOP, writeInput } from '../replay/inputs'
import type { Dispatch, Dispatcher } from './dispatcher'
import { sealMatch, writeHeader, type Header } from './header'
import { MAX_SEATS, readMatchSetup } from './setup'

// The text of an online round. Each game ran on a clock of its own, so the text has each game's inputs, with the garbage
// as that game received it, and then the order in which the server dealt with attacks and endings.

/** A call to the dispatcher is one digit: its index here times MAX_SEATS, plus its seat. */
const CALLS: readonly Dispatch['call'][] = ['attack', 'out', 'forfeit']

export interface Round {
  /** Recording games with the same rules and seed, in seat order. */
  readonly games: readonly Game[]
  readonly names: readonly string[]
  readonly dispatcher: Pick<Dispatcher, 'order'>
}

function writeGame(game: Game): string {
  const { log, now } = stateOf(game)
  if (!log) throw new BlocksError('not-recorded', 'A game of the round kept no inputs; create it with record: true.')
  if (log.outgrown || now > MAX_PLAY_MS) throw tooLong()
  const trail = createTrail()
  return [...inputsOf(log), inputAt(now, STOP)].map((input) => writeInput(trail, input)).join('')
}

export function encodeRound({ games, names, dispatcher: { order } }: Round): string {
  const setups = games.map((game) => stateOf(game).setup)
  const { rules, seed } = setups[0]!
  const players = setups.map(({ handling }, seat) => ({ name: names[seat], handling }))
  const header = writeHeader('online', readMatchSetup({ rules, seed, players }))
  const calls = order.map(({ call, seat }) => writeDigit(CALLS.indexOf(call) * MAX_SEATS + seat))
  return sealMatch(header + games.map(writeGame).join('') + writeNumber(calls.length) + calls.join(''))
}

/** A seat of a round's text, whose game is still at its start. */
export interface RoundSeat {
  readonly game: Game
  readonly inputs: readonly number[]
  readonly durationMs: number
}

/** Reads the rest of a round's text, and holds the limits before anything is played. */
export function readRound({ reader, setup }: Header): { seats: RoundSeat[]; order: Dispatch[] } {
  const { rules, seed, players } = setup
  let inputsLeft = MAX_INPUTS
  const seats = players.map(({ handling }) => {
    const { inputs, durationMs } = readInputs(reader, inputsLeft)
    inputsLeft -= inputs.length
    return { game: createGame({ rules, seed, handling, record: true }), inputs, durationMs }
  })
  const count = readNumber(reader)
  if (count > MAX_INPUTS) throw tooLong()
  const order = readList(count, () => {
    const digit = readDigit(reader)
    const call = CALLS[Math.floor(digit / MAX_SEATS)]
    if (!call) throw tooNew()
    return { call, seat: digit % MAX_SEATS }
  })
  return { seats, order }
}
