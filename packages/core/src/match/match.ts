import { BlocksError } from '../errors'
import * as controls from '../game/controls'
import { gameAround } from '../game/game'
import { listenToChanges, listenToEvents } from '../game/listeners'
import type { State } from '../game/state'
import { checkTime, takeWholeMs } from '../game/time'
import { nextDueOf, run } from './clock'
import type { Driver } from './driver'
import { ENCODE, encodeRecording, keepInputs } from './recording'
import { followStatus, settle } from './settle'
import { readMatchSetup } from './setup'
import { createMatchState, type MatchState, type Seat } from './state'
import { completeCall } from './telling'
import type { Match, MatchOptions, MatchSnapshot } from './types'

/** Makes a match that is ready, with each player's first piece in place. */
export function createMatch(options: MatchOptions): Match {
  const state = createMatchState(readMatchSetup(options), options.record)
  const match = matchAround(state)
  seatDrivers(
    state,
    options.players.map(({ driver }) => driver),
  )
  return match
}

export function seatDrivers({ seats, games, setup, now }: MatchState, drivers: readonly (Driver | null | undefined)[]) {
  for (const seat of seats) {
    const driver = drivers[seat.index]
    if (!driver || seat.isOut) continue
    seat.pilot = driver.sit({ game: games[seat.index]!, index: seat.index, seed: setup.seed })
    seat.turnAt = now + 1
  }
}

function afterInput(match: MatchState, seat: Seat) {
  if (match.recording) keepInputs(match.recording, seat)
  followStatus(match, seat)
  settle(match)
  completeCall(match)
}

function refuseToAdvance(): never {
  throw new BlocksError('invalid-argument', 'A game in a match has no clock of its own; call advance on the match.')
}

function createSnapshotter(match: MatchState): () => MatchSnapshot {
  let latest: MatchSnapshot | undefined
  return () => {
    const { status, now: timeMs, placings } = match
    const isCurrent = latest?.status === status && latest.timeMs === timeMs && latest.places === placings.places
    if (!latest || !isCurrent) latest = { status, timeMs, ...placings }
    return latest
  }
}

/** The public face of a match's state, and those of its seats. */
export function matchAround(state: MatchState): Match {
  const { setup, seats, games, listeners } = state

  /** The match's own controls are inputs of its first living seat, which the others follow. */
  const forAll = (control: (state: State) => void) => () => {
    const seat = seats.find(({ isOut }) => !isOut)
    if (!seat) return
    control(seat.state)
    afterInput(state, seat)
  }
  const shared = { start: forAll(controls.start), pause: forAll(controls.pause), resume: forAll(controls.resume) }
  for (const seat of seats) {
    const game = gameAround(seat.state, seat.listeners, () => afterInput(state, seat))
    games.push({ ...game, ...shared, advance: refuseToAdvance })
  }

  const match: Match & { [ENCODE]?: () => string } = {
    rules: setup.rules,
    seed: setup.seed,
    names: Object.freeze(setup.players.map(({ name }) => name)),
    games: Object.freeze(games),
    ...shared,
    advance(ms) {
      checkTime(ms, 'ms')
      if (state.status === 'playing') run(state, takeWholeMs(state, ms))
    },
    async advanceAsync(ms) {
      checkTime(ms, 'ms')
      if (state.status !== 'playing') return
      let left = run(state, takeWholeMs(state, ms))
      while (state.waiting) {
        await state.waiting
        left = run(state, left)
      }
    },
    think: () => seats.map(({ pilot }) => pilot?.think?.()).includes(true),
    dueIn() {
      if (state.status !== 'playing') return null
      // Nothing tells a sleeping host that a driver has become ready, so it is asked to look again soon.
      if (state.waiting) return 1
      const due = nextDueOf(state)
      return due === Infinity ? null : Math.max(0, due - state.carryUs / 1000)
    },
    snapshot: createSnapshotter(state),
    on: (listener) => listenToEvents(listeners, state, listener),
    subscribe: (listener) => listenToChanges(listeners, state, listener),
  }
  match[ENCODE] = () => encodeRecording(state)
  return match
}
