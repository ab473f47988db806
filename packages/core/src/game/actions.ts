import { refuse } from '../errors'
import { hold } from './entry'
import type { RefusalReason } from './events'
import { hardDrop } from './lock'
import { shift, turn } from './movement'
import type { State } from './state'
import type { Action } from './types'

/** Inside the engine an action is its index in ACTIONS. Replays store that too, so new ones go at the end. */
export const enum Key {
  Left,
  Right,
  SoftDrop,
  HardDrop,
  RotateCw,
  RotateCcw,
  Hold,
}

export const ACTIONS: readonly Action[] = ['left', 'right', 'softDrop', 'hardDrop', 'rotateCw', 'rotateCcw', 'hold']

export function indexOfAction(action: Action): Key {
  for (let index = 0; index < ACTIONS.length; index++) if (ACTIONS[index] === action) return index
  refuse('invalid-action', 'action', `one of ${ACTIONS.join(', ')}`, action)
}

/** -1 for left, 1 for right, and 0 for any other action. */
export const sideOf = (key: Key) => (key === Key.Left ? -1 : key === Key.Right ? 1 : 0)

export function reportRefusal(state: State, key: Key, reason: RefusalReason): false {
  state.events?.push({ type: 'refused', timeMs: state.now, action: ACTIONS[key]!, reason })
  return false
}

/** One step in a game that is in play. */
export function perform(state: State, key: Key): boolean {
  const { rules } = state
  const disabled =
    (key === Key.SoftDrop && !rules.softDrop) ||
    (key === Key.RotateCcw && rules.turns !== 'both') ||
    (key === Key.Hold && !rules.hold)
  if (disabled) return reportRefusal(state, key, 'disabled')
  if (!state.piece) return reportRefusal(state, key, 'no-piece')
  if (key === Key.HardDrop) {
    if (state.now - state.enteredAt < rules.hardDrop.waitMs) return reportRefusal(state, key, 'too-soon')
    hardDrop(state)
    return true
  }
  if (key === Key.Hold) {
    if (state.holdUsed) return reportRefusal(state, key, 'hold-used')
    hold(state)
    return true
  }
  const moved =
    key > Key.SoftDrop
      ? turn(state, key === Key.RotateCw)
      : shift(state, sideOf(key), key === Key.SoftDrop ? -1 : 0, 'input')
  return moved || reportRefusal(state, key, 'blocked')
}
