import { entryFor } from '../rules/scoring'
import { goalMet, runDelays, stageMet } from './clearing'
import { endGame } from './entry'
import { markReady } from './garbage'
import { isSoftDropping, repeatKeys, sidewaysRepeatAfter, softDropDueIn } from './keys'
import { selfLock } from './lock'
import { canShift, isResting, shiftDown } from './movement'
import { nextReadyAt } from './pending'
import { rise, riseDueIn } from './rising'
import type { State } from './state'

const WARNING_MS = 9999

/** The time left on the mode's clock, or null if there is none or the target has stopped it. */
const runningClock = (state: State) =>
  state.timeLeftMs === null || stageMet(state) || goalMet(state) ? null : state.timeLeftMs

/** Whole milliseconds until a timer has an effect, or Infinity. Those that would have none are left to cycle. */
export function nextDue(state: State): number {
  const { rules, now } = state
  const left = runningClock(state)
  let due = Infinity
  if (left !== null) due = left > WARNING_MS ? left - WARNING_MS : left
  if (state.garbage) due = Math.min(due, nextReadyAt(state.garbage.pending) - now)
  if (!state.piece) return Math.min(due, state.delayEndsAt - now)

  if (state.rising) due = Math.min(due, Math.max(1, riseDueIn(state)))
  const resting = isResting(state)
  if (rules.gravityMs && (!resting || rules.lock === 'step')) {
    const interval = entryFor(rules.gravityMs, state.level)
    due = Math.min(due, interval - ((now - state.fellAt) % interval))
  }
  if (resting && typeof rules.lock === 'object') due = Math.min(due, Math.max(1, rules.lock.delayMs - state.restedMs))
  if (!resting && isSoftDropping(state)) due = Math.min(due, softDropDueIn(state))
  if (state.direction && canShift(state, state.direction, 0)) due = Math.min(due, sidewaysRepeatAfter(state, now) - now)
  return due
}

function fallAndLock(state: State) {
  const { gravityMs, lock } = state.rules
  const sinceFall = state.now - state.fellAt
  const gravityDue =
    gravityMs && !state.fallsAtOnce && sinceFall > 0 && sinceFall % entryFor(gravityMs, state.level) === 0
  const stopped = gravityDue && !shiftDown(state, 'gravity')
  const stepLocks = lock === 'step' && stopped
  const restLocks = typeof lock === 'object' && state.restedMs >= lock.delayMs && isResting(state)
  if (stepLocks || restLocks) selfLock(state)
}

/** Jumps `ms` ahead, which is at most `nextDue`, and plays the last of those milliseconds. */
export function jump(state: State, ms: number) {
  const wasRunning = runningClock(state) !== null
  state.now += ms
  if (state.piece && isResting(state)) state.restedMs += ms
  if (wasRunning) state.timeLeftMs! -= ms
  const left = state.timeLeftMs
  const { level } = state
  if (state.garbage) markReady(state)
  if (state.rising && state.piece && riseDueIn(state) <= 0) {
    rise(state)
    if (state.over) return
  }
  repeatKeys(state, ms)
  if (state.piece) fallAndLock(state)
  runDelays(state)

  const sameClock = !state.rules.stages || state.level === level
  if (!wasRunning || !sameClock || state.status !== 'playing' || runningClock(state) === null) return
  if (left === WARNING_MS) state.events?.push({ type: 'timeWarning', timeMs: state.now, timeLeftMs: left })
  if (left === 0) endGame(state, 'time-up')
}
