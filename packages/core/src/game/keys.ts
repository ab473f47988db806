import { entryFor } from '../rules/scoring'
import { isTurn, Key, perform, reportRefusal, sideOf } from './actions'
import { shiftDown, shiftSideways, sink, slide } from './movement'
import type { State } from './state'

/** A hard drop pressed this soon after a piece locked by itself was meant for that piece. */
const LATE_DROP_MS = 100

export const isDown = (state: State, key: Key) => (state.keysDown & (1 << key)) !== 0

/** A key that was up goes down, in a game that is in play. */
export function pressKey(state: State, key: Key): boolean {
  state.keysDown |= 1 << key
  if (state.rules.earlyTurns && isTurn(key)) state.turnKeys = [...state.turnKeys, key]
  if (key === Key.SoftDrop) state.softDropWaitedMs = 0
  if (key === Key.HardDrop && state.piece && state.now - state.selfLockedAt < LATE_DROP_MS) {
    return reportRefusal(state, key, 'too-soon')
  }
  const dx = sideOf(key)
  if (!dx) return perform(state, key)

  const { slamMs } = state.handling
  const slams = slamMs > 0 && state.lastTap === dx && state.now - pressedAt(state, dx) <= slamMs
  holdDirection(state, dx, state.now)
  state.lastTap = dx
  if (slams && state.piece) return slide(state, dx, 'slam') || reportRefusal(state, key, 'blocked')
  return perform(state, key)
}

/** As `pressKey`, for a direction that has been down for `chargedMs` already. It is no tap, so no part of a slam. */
export function chargeKey(state: State, key: Key, chargedMs: number): boolean {
  state.keysDown |= 1 << key
  holdDirection(state, sideOf(key), state.now - chargedMs)
  state.lastTap = 0
  return perform(state, key)
}

function holdDirection(state: State, dx: number, since: number) {
  state.direction = dx
  if (dx < 0) state.leftAt = since
  else state.rightAt = since
}

export function releaseKey(state: State, key: Key) {
  state.keysDown &= ~(1 << key)
  if (state.turnKeys.length) state.turnKeys = state.turnKeys.filter((other) => other !== key)
  if (!sideOf(key)) return
  const opposite = key === Key.Left ? Key.Right : Key.Left
  state.direction = isDown(state, opposite) ? sideOf(opposite) : 0
}

export function releaseAllKeys(state: State) {
  state.keysDown = 0
  state.turnKeys = []
  state.direction = 0
  state.lastTap = 0
}

const pressedAt = (state: State, dx: number) => (dx < 0 ? state.leftAt : state.rightAt)

/** The first repeat of the held direction that comes after `time`, and is not lost to the DAS cut. */
export function sidewaysRepeatAfter(state: State, time: number): number {
  const { dasMs, arrMs, dasCutMs } = state.handling
  const first = pressedAt(state, state.direction) + Math.max(1, dasMs)
  const interval = Math.max(1, arrMs)
  const after = Math.max(time, state.enteredOrTurnedAt + dasCutMs - 1)
  return after < first ? first : after + interval - ((after - first) % interval)
}

export const isSoftDropping = (state: State) => isDown(state, Key.SoftDrop) && state.rules.softDrop !== null

function softDropInterval({ rules, handling, level }: State): number {
  const { softDropMs } = handling
  return Math.max(1, rules.gravityMs ? Math.min(softDropMs, entryFor(rules.gravityMs, level)) : softDropMs)
}

export const softDropDueIn = (state: State) => Math.max(1, softDropInterval(state) - state.softDropWaitedMs)

/** Repeats the held keys that are due now, at the end of `elapsed` milliseconds in which any other repeat was lost. */
export function repeatKeys(state: State, elapsed: number) {
  const { direction, handling, now } = state
  if (direction && state.piece && sidewaysRepeatAfter(state, now - 1) === now) {
    if (handling.arrMs) shiftSideways(state, direction, 'repeat')
    else slide(state, direction, 'repeat')
  }
  if (!isSoftDropping(state)) return
  const sinceFirst = elapsed - softDropDueIn(state)
  state.softDropWaitedMs = sinceFirst < 0 ? state.softDropWaitedMs + elapsed : sinceFirst % softDropInterval(state)
  if (state.softDropWaitedMs || !state.piece) return
  if (handling.softDropMs) shiftDown(state, 'repeat')
  else sink(state, 'repeat')
}
