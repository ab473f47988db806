import { cloneBoard } from '../board'
import { cloneDeal } from '../rules/deal'
import { blankState, type State } from './state'

/**
 * An independent copy, which nobody listens to. It starts from a blank state, as a spread would give copies layouts
 * of their own, and that slows down every function that reads a state.
 */
export const cloneState = (state: State): State =>
  Object.assign(blankState(state.setup, state.board, state.deal, state.next, state.log), state, {
    board: cloneBoard(state.board),
    deal: cloneDeal(state.deal),
    next: state.next.slice(),
    log: state.log && { ...state.log },
    events: null,
  })
