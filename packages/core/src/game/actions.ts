import { refuse } from '../errors'
import { hold } from './entry'
import type { RefusalReason } from './events'
import { hardDrop } from './lock'
import { halfTurn, shift, turn } from './movement'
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
  Rotate180,
}

export const ACTIONS: readonly Action[] = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'hold',
  'rotate180',
]

export function indexOfAction(action: Action): Key {
  for (let index = 0; index < ACTIONS.length; index++) if (ACTIONS[index] === action) return index
  refuse('invalid-action', 'action', `one of ${ACTIONS.join(', ')}`, action, { choices: [...ACTIONS] })
}

/** -1 for left, 1 for right, and 0 for any other action. */
export function sideOf(key: Key): number {
  if (key === Key.Left) return -1
  return key === Key.Right ? 1 : 0
}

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
    (key === Key.Hold && !rules.hold) ||
    (key === Key.Rotate180 && !rules.halfTurns)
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
  return move(state, key) || reportRefusal(state, key, 'blocked')
}

function move(state: State, key: Key): boolean {
  switch (key) {
    case Key.RotateCw:
    case Key.RotateCcw:
      return turn(state, key === Key.RotateCw)
    case Key.Rotate180:
      return halfTurn(state)
    default:
      return shift(state, sideOf(key), key === Key.SoftDrop ? -1 : 0, 'input')
  }
}
