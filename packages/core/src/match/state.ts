import { createListeners, type Listeners } from '../game/listeners'
import { readyState } from '../game/game'
import type { State } from '../game/state'
import type { Game } from '../game/types'
import { createDispatcher, type Dispatcher } from './dispatcher'
import type { Pilot } from './driver'
import { createRecording, type Recording } from './recording'
import type { MatchSetup } from './setup'
import type { Placings } from './placings'
import type { MatchEvent, MatchSnapshot } from './types'

export interface Seat {
  readonly index: number
  readonly state: State
  readonly listeners: Listeners
  /** The match has taken note that this game is over. */
  isOut: boolean
  pilot: Pilot | null
  /** When the pilot next plays. */
  turnAt: number
}

/** All that a match is. Every game that is not over has the match's status and time. */
export interface MatchState {
  readonly setup: MatchSetup
  readonly seats: readonly Seat[]
  /** The public face of each seat. */
  readonly games: Game[]
  readonly dispatcher: Dispatcher
  /** Null too while a match is played from its text. */
  recording: Recording | null
  readonly listeners: Listeners<MatchEvent>

  status: MatchSnapshot['status']
  placings: Placings
  now: number
  /** Microseconds that have passed since `now`. */
  carryUs: number
  /** Settles when the pilot that holds up the clock is ready. */
  waiting: Promise<void> | null
  /** How many calls to `advance` are running, one inside another. */
  advancing: number
  /** A listener of the match or of a game is running. */
  telling: boolean

  /** Grows with every change to the match or a game, but for their clocks. */
  revision: number
  /** Events that wait to be delivered. Null while nobody listens. */
  events: MatchEvent[] | null
}

/** With `record` the games keep their inputs, and the match writes its text unless `writesText` is false. */
export function createMatchState(setup: MatchSetup, record = false, writesText = record): MatchState {
  const { rules, seed, players } = setup
  const seats = players.map(({ handling }, index): Seat => {
    const state = readyState({ rules, seed, handling, record })
    state.garbage!.outbox = []
    return { index, state, listeners: createListeners(), isOut: false, pilot: null, turnAt: Infinity }
  })
  return {
    setup,
    seats,
    games: [],
    dispatcher: createDispatcher(rules, seed, seats.length),
    recording: writesText ? createRecording(setup) : null,
    listeners: createListeners(),
    status: 'ready',
    placings: { winner: null, places: seats.map(() => null) },
    now: 0,
    carryUs: 0,
    waiting: null,
    advancing: 0,
    telling: false,
    revision: revisionOf(seats),
    events: null,
  }
}

/** Whatever changes a match also changes one of its games. */
export const revisionOf = (seats: readonly Seat[]) => seats.reduce((sum, { state }) => sum + state.revision, 0)
