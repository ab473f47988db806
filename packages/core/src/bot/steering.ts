import { stateOf } from '../game/game'
import type { State } from '../game/state'
import { nextDue } from '../game/timers'
import type { Action, Game } from '../game/types'
import { entryFor } from '../rules/scoring'
import { hasPiece, keyOf, placements, type Placement } from './placement'

// What any driver does with a piece. Each generator yields the milliseconds to wait before it goes on.

/** The slowest that one input follows another. */
const SLOWEST_TAP_MS = 180

/** When a piece is to be dealt with, in milliseconds of play. */
export interface Schedule {
  /** How many pieces had locked before it. */
  readonly pieces: number
  readonly startAt: number
  /** By now it has to be steered: at its lock, or sooner if gravity takes it down to the stack. */
  readonly steeredAt: number
  readonly lockAt: number
}

export function scheduleOf({ rules, board, level, y, now, enteredAt, pieces }: State, pieceMs: number): Schedule {
  const lockAt = Math.max(now, enteredAt + pieceMs)
  const rowsToSpare = Math.max(1, y - board.top - 1)
  const fallMs = rules.gravityMs ? rowsToSpare * entryFor(rules.gravityMs, level) - 1 : Infinity
  return { pieces, startAt: now, steeredAt: Math.min(lockAt, now + fallMs), lockAt }
}

/** The time at which that share of the time for steering has gone. */
export const partWay = ({ startAt, steeredAt }: Schedule, share: number) =>
  startAt + Math.floor((steeredAt - startAt) * share)

/** False once the piece has locked by itself, or the game is over. */
export const isInPlay = (state: State, { pieces }: Schedule) => hasPiece(state) && state.pieces === pieces

export function* waitUntil(state: State, timeMs: number): Generator<number, void> {
  while (state.now < timeMs) yield timeMs - state.now
}

/** It wakes with each of the game's timers, as one may lock the piece, and the next piece needs steering at once. */
function* waitWhileInPlay(state: State, schedule: Schedule, timeMs: number): Generator<number, void> {
  while (state.now < timeMs && isInPlay(state, schedule)) yield Math.min(timeMs - state.now, nextDue(state))
}

export function* waitForPiece(state: State): Generator<number, void> {
  while (!hasPiece(state)) yield state.over ? Infinity : Math.max(1, state.delayEndsAt - state.now)
}

/** The steps to the first of those places that the piece can still get to, up to the hard drop. */
function routeTo(game: Game, wishes: readonly Placement[]): Action[] {
  const inReach = new Map(placements(game).map(({ cells, actions }) => [keyOf(cells), actions]))
  const wish = wishes.find(({ cells }) => inReach.has(keyOf(cells)))
  return wish ? inReach.get(keyOf(wish.cells))!.slice(0, -1) : []
}

/** Plays the first of `wishes`, a tap at a time. If gravity puts that out of reach, it plays the next that it can. */
export function* steer(game: Game, wishes: readonly Placement[], schedule: Schedule): Generator<number, void> {
  const state = stateOf(game)
  if (!isInPlay(state, schedule)) return
  if (wishes[0]!.actions[0] === 'hold') game.act('hold')
  let route: Action[] = []
  let routedAtY = -1
  while (isInPlay(state, schedule)) {
    if (state.y !== routedAtY) route = routeTo(game, wishes)
    if (!route.length) break
    // A soft drop counts as one tap, however far it goes.
    const action = route.shift()!
    game.act(action)
    while (action === 'softDrop' && route[0] === action) game.act(route.shift()!)
    routedAtY = state.y
    const taps = route.filter((step, index) => step !== 'softDrop' || route[index + 1] !== step).length
    const tapMs = Math.floor((schedule.steeredAt - state.now) / (taps + 1))
    if (taps) yield* waitUntil(state, state.now + Math.min(SLOWEST_TAP_MS, tapMs))
  }
  yield* waitWhileInPlay(state, schedule, Math.max(schedule.lockAt, state.enteredAt + state.rules.hardDrop.waitMs))
  if (isInPlay(state, schedule)) game.act('hardDrop')
}
