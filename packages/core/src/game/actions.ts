import { refuse } from '../errors'
import { hold } from './entry'
import type { RefusalReason } from './events'
import { hardDrop } from './lock'
import { shift, turn } from './movement'
import type { State } from './state'
import type { Action } from './types'

/** Replays store an action as its index here, so new ones go at the end. */
export const ACTIONS: readonly Action[] = ['left', 'right', 'softDrop', 'hardDrop', 'rotateCw', 'rotateCcw', 'hold']

export function indexOfAction(action: Action): number {
  for (let index = 0; index < ACTIONS.length; index++) if (ACTIONS[index] === action) return index
  refuse('invalid-action', 'action', `one of ${ACTIONS.join(', ')}`, action)
}

export function reportRefusal(state: State, action: Action, reason: RefusalReason): false {
  state.events?.push({ type: 'refused', timeMs: state.now, action, reason })
  return false
}

/** Carries an action out, or says why not. */
function attempt(state: State, action: Action): RefusalReason | null {
  const { rules } = state
  if (action === 'softDrop' && !rules.softDrop) return 'disabled'
  if (action === 'rotateCcw' && rules.turns !== 'both') return 'disabled'
  if (action === 'hold' && !rules.hold) return 'disabled'
  if (!state.piece) return 'no-piece'
  switch (action) {
    case 'left':
    case 'right':
      return shift(state, action === 'left' ? -1 : 1, 0, 'input') ? null : 'blocked'
    case 'softDrop':
      return shift(state, 0, -1, 'input') ? null : 'blocked'
    case 'rotateCw':
    case 'rotateCcw':
      return turn(state, action === 'rotateCw') ? null : 'blocked'
    case 'hardDrop':
      if (state.now - state.enteredAt < rules.hardDrop.waitMs) return 'too-soon'
      hardDrop(state)
      return null
    case 'hold':
      if (state.holdUsed) return 'hold-used'
      hold(state)
      return null
  }
}

/** One step in a game that is in play. */
export function perform(state: State, action: Action): boolean {
  const reason = attempt(state, action)
  return reason ? reportRefusal(state, action, reason) : true
}
