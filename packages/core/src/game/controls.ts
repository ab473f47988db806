import { Key, perform } from './actions'
import { endGame } from './entry'
import { addPending } from './garbage'
import { HANDLING_FIELDS } from './handling'
import {
  ACT,
  argumentFor,
  CHARGE,
  END,
  FINISH,
  HANDLING,
  logInput,
  PAUSE,
  PRESS,
  RECEIVE,
  RELEASE,
  RESUME,
  START,
} from './input-log'
import { chargeKey, isDown, pressKey, releaseAllKeys, releaseKey } from './keys'
import type { State } from './state'
import type { GarbageBatch, Handling } from './types'

// Everything but time that can be done to a game. The arguments are already checked, and no listener is called here.
// Each control is recorded unless the game ignores it.

function record(state: State, code: number, argument?: number) {
  if (state.log) logInput(state.log, state.now, code, argument)
  state.observer?.input(state, code)
}

/** Any key starts a ready game. Returns whether the game is then in play. */
function wake(state: State): boolean {
  if (state.status !== 'ready') return state.status === 'playing'
  state.status = 'playing'
  state.revision++
  return true
}

export function act(state: State, key: Key): boolean {
  if (!wake(state)) return false
  record(state, ACT + key)
  return perform(state, key)
}

export function press(state: State, key: Key): boolean {
  if (!wake(state) || isDown(state, key)) return false
  record(state, PRESS + key)
  return pressKey(state, key)
}

export function charge(state: State, key: Key.Left | Key.Right, heldMs: number): boolean {
  if (!wake(state) || isDown(state, key)) return false
  // Even a full charge leaves the first repeat to the next millisecond.
  const chargedMs = Math.min(Math.floor(heldMs), Math.max(0, state.handling.dasMs - 1))
  record(state, CHARGE, argumentFor(chargedMs, key))
  return chargeKey(state, key, chargedMs)
}

export function release(state: State, key: Key) {
  if (state.status !== 'playing' || !isDown(state, key)) return
  record(state, RELEASE + key)
  releaseKey(state, key)
}

export function receive(state: State, batch: GarbageBatch) {
  if (state.status === 'over') return
  record(state, RECEIVE, argumentFor(batch.rows, batch.hole))
  addPending(state, batch)
}

export function setHandling(state: State, handling: Required<Handling>) {
  if (state.status === 'over') return
  HANDLING_FIELDS.forEach((field, index) => {
    if (handling[field] !== state.handling[field]) record(state, HANDLING, argumentFor(handling[field], index))
  })
  state.handling = handling
}

function changeStatus(state: State, from: State['status'], to: State['status'], code: number) {
  if (state.status !== from) return
  record(state, code)
  releaseAllKeys(state)
  state.status = to
  state.revision++
}

export const start = (state: State) => changeStatus(state, 'ready', 'playing', START)
export const pause = (state: State) => changeStatus(state, 'playing', 'paused', PAUSE)
export const resume = (state: State) => changeStatus(state, 'paused', 'playing', RESUME)

export function end(state: State) {
  if (state.status === 'over') return
  record(state, END)
  endGame(state, 'ended')
}

/** Ends the game of a match's winner. */
export function finish(state: State) {
  if (state.status === 'over') return
  record(state, FINISH)
  endGame(state, 'finished')
}
