import { entryFor } from '../rules/scoring'
import { ACTIONS, perform, reportRefusal } from './actions'
import { shift, slide } from './movement'
import type { State } from './state'

// Bits of `keysDown`, in the order of ACTIONS.
const LEFT = 1
const RIGHT = 2
const SOFT_DROP = 4

/** A hard drop pressed this soon after a piece locked by itself was meant for that piece. */
const LATE_DROP_MS = 100

export const isDown = (state: State, index: number) => (state.keysDown & (1 << index)) !== 0

/** A key that was up goes down, in a game that is in play. */
export function pressKey(state: State, index: number): boolean {
  const action = ACTIONS[index]!
  state.keysDown |= 1 << index
  if (action === 'softDrop') state.softDropWaitedMs = 0
  if (action === 'hardDrop' && state.piece && state.now - state.selfLockedAt < LATE_DROP_MS) {
    return reportRefusal(state, action, 'too-soon')
  }
  if (action !== 'left' && action !== 'right') return perform(state, action)

  const dx = action === 'left' ? -1 : 1
  const { slamMs } = state.handling
  const slams = slamMs > 0 && state.lastTap === dx && state.now - pressedAt(state, dx) <= slamMs
  state.direction = state.lastTap = dx
  if (dx < 0) state.leftAt = state.now
  else state.rightAt = state.now
  if (slams && state.piece) return slide(state, dx, 0, 'slam') || reportRefusal(state, action, 'blocked')
  return perform(state, action)
}

export function releaseKey(state: State, index: number) {
  state.keysDown &= ~(1 << index)
  const directions = state.keysDown & (LEFT | RIGHT)
  if (directions === LEFT) state.direction = -1
  else if (directions === RIGHT) state.direction = 1
  else if (!directions) state.direction = 0
}

export function releaseAllKeys(state: State) {
  state.keysDown = state.direction = state.lastTap = 0
}

const pressedAt = (state: State, dx: number) => (dx < 0 ? state.leftAt : state.rightAt)

/** The first repeat of the held direction that comes after `time`. */
export function sidewaysRepeatAfter(state: State, time: number): number {
  const first = pressedAt(state, state.direction) + Math.max(1, state.handling.dasMs)
  const interval = Math.max(1, state.handling.arrMs)
  return time < first ? first : time + interval - ((time - first) % interval)
}

export const isSoftDropping = (state: State) => (state.keysDown & SOFT_DROP) !== 0 && state.rules.softDrop !== null

function softDropInterval({ rules, handling, level }: State): number {
  const { softDropMs } = handling
  return Math.max(1, rules.gravityMs ? Math.min(softDropMs, entryFor(rules.gravityMs, level)) : softDropMs)
}

export const softDropDueIn = (state: State) => Math.max(1, softDropInterval(state) - state.softDropWaitedMs)

/** Repeats the held keys that are due now, at the end of `elapsed` milliseconds in which any other repeat was lost. */
export function repeatKeys(state: State, elapsed: number) {
  const { direction, handling, now } = state
  if (direction && state.piece && sidewaysRepeatAfter(state, now - 1) === now) {
    if (handling.arrMs) shift(state, direction, 0, 'repeat')
    else slide(state, direction, 0, 'repeat')
  }
  if (!isSoftDropping(state)) return
  const sinceFirst = elapsed - softDropDueIn(state)
  state.softDropWaitedMs = sinceFirst < 0 ? state.softDropWaitedMs + elapsed : sinceFirst % softDropInterval(state)
  if (state.softDropWaitedMs || !state.piece) return
  if (handling.softDropMs) shift(state, 0, -1, 'repeat')
  else slide(state, 0, -1, 'repeat')
}
