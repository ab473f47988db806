import { refuse } from '../errors'
import type { Rules } from '../rules/types'
import { hold } from './entry'
import type { RefusalReason } from './events'
import { hardDrop } from './lock'
import { shiftDown, shiftSideways, turn } from './movement'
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

/** Every input comes through here, and a switch is several times quicker than a search of the list. */
export function indexOfAction(action: Action): Key {
  switch (action) {
    case 'left':
      return Key.Left
    case 'right':
      return Key.Right
    case 'softDrop':
      return Key.SoftDrop
    case 'hardDrop':
      return Key.HardDrop
    case 'rotateCw':
      return Key.RotateCw
    case 'rotateCcw':
      return Key.RotateCcw
    case 'hold':
      return Key.Hold
    case 'rotate180':
      return Key.Rotate180
    default:
      return refuseAction(action)
  }
}

const refuseAction = (action: unknown) =>
  refuse('invalid-action', 'action', `one of ${ACTIONS.join(', ')}`, action, { choices: [...ACTIONS] })

/** -1 for left, 1 for right, and 0 for any other action. */
export function sideOf(key: Key): number {
  if (key === Key.Left) return -1
  return key === Key.Right ? 1 : 0
}

export const isTurn = (key: Key) => key === Key.RotateCw || key === Key.RotateCcw || key === Key.Rotate180

export const turnWith = (state: State, key: Key) =>
  turn(state, key === Key.RotateCw ? 1 : key === Key.RotateCcw ? 3 : 2)

export function reportRefusal(state: State, key: Key, reason: RefusalReason): false {
  state.events?.push({ type: 'refused', timeMs: state.now, action: ACTIONS[key]!, reason })
  return false
}

export function isEnabled(rules: Rules, key: Key): boolean {
  switch (key) {
    case Key.SoftDrop:
      return rules.softDrop !== null
    case Key.RotateCcw:
      return rules.turns === 'both'
    case Key.Hold:
      return rules.hold
    case Key.Rotate180:
      return rules.halfTurns === true
    default:
      return true
  }
}

/** One step in a game that is in play. Says why, if it cannot be carried out. */
export function perform(state: State, key: Key): boolean {
  return (state.piece !== null && attempt(state, key)) || reportRefusal(state, key, refusalOf(state, key))
}

function attempt(state: State, key: Key): boolean {
  if (key <= Key.Right) return shiftSideways(state, 2 * key - 1, 'input')
  if (key === Key.HardDrop) {
    if (state.now - state.enteredAt < state.rules.hardDrop.waitMs) return false
    hardDrop(state)
    return true
  }
  if (key === Key.RotateCw) return turn(state, 1)
  if (!isEnabled(state.rules, key)) return false
  if (key === Key.SoftDrop) return shiftDown(state, 'input')
  if (key !== Key.Hold) return turnWith(state, key)
  if (state.holdUsed) return false
  hold(state)
  return true
}

function refusalOf({ rules, piece }: State, key: Key): RefusalReason {
  if (!isEnabled(rules, key)) return 'disabled'
  if (!piece) return 'no-piece'
  if (key === Key.HardDrop) return 'too-soon'
  return key === Key.Hold ? 'hold-used' : 'blocked'
}
