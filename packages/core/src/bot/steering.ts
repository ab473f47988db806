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

/** How long the piece can be left alone, and still go wherever it can now. */
function spareMs({ rules: { gravityMs, lock }, board, level, y, fallsAtOnce, restedMs }: State): number {
  if (fallsAtOnce) return typeof lock === 'object' ? Math.max(0, lock.delayMs - restedMs - 1) : Infinity
  return gravityMs ? Math.max(1, y - board.top - 1) * entryFor(gravityMs, level) - 1 : Infinity
}

export function scheduleOf(state: State, pieceMs: number): Schedule {
  const { now, enteredAt, pieces } = state
  const lockAt = Math.max(now, enteredAt + pieceMs)
  return { pieces, startAt: now, steeredAt: Math.min(lockAt, now + spareMs(state)), lockAt }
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

/** The steps to the first of those places that the piece can still get to, once they are `lift` rows higher. */
function routeTo(game: Game, wishes: readonly Placement[], lift: number): Action[] {
  const inReach = new Map(placements(game).map(({ cells, actions }) => [keyOf(cells), actions]))
  for (const { cells } of wishes) {
    const actions = inReach.get(keyOf(cells.map(({ x, y }) => ({ x, y: y + lift }))))
    if (actions) return actions.slice(0, -1)
  }
  return []
}

const rowsRisen = ({ rising }: State) => rising?.rows ?? 0

/**
 * Plays the first of `wishes`, which were chosen in the position `seen`, a tap at a time. If gravity puts that out of
 * reach, it plays the next that it can.
 */
export function* steer(
  game: Game,
  wishes: readonly Placement[],
  seen: State,
  schedule: Schedule,
): Generator<number, void> {
  const state = stateOf(game)
  if (!isInPlay(state, schedule)) return
  if (wishes[0]!.actions[0] === 'hold') game.act('hold')
  let route: Action[] = []
  let routedAt = -1
  while (isInPlay(state, schedule)) {
    if (state.revision !== routedAt) route = routeTo(game, wishes, rowsRisen(state) - rowsRisen(seen))
    if (!route.length) break
    // A soft drop counts as one tap, however far it goes.
    const action = route.shift()!
    game.act(action)
    while (action === 'softDrop' && route[0] === action) game.act(route.shift()!)
    routedAt = state.revision
    const taps = route.filter((step, index) => step !== 'softDrop' || route[index + 1] !== step).length
    const tapMs = Math.floor((schedule.steeredAt - state.now) / (taps + 1))
    if (taps) yield* waitUntil(state, state.now + Math.min(SLOWEST_TAP_MS, tapMs))
  }
  yield* waitWhileInPlay(state, schedule, Math.max(schedule.lockAt, state.enteredAt + state.rules.hardDrop.waitMs))
  if (isInPlay(state, schedule)) game.act('hardDrop')
}
