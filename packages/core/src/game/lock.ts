import { cellsAbove, landing, placeShape } from '../board'
import { cellsOf } from '../piece'
import { canSpin, spinAfterTurn, type Spin } from '../rules/rotation'
import { pointsFor } from '../rules/scoring'
import { clearFullRows, finishLock, runDelays } from './clearing'
import { endGame } from './entry'
import { MAX_OWN_PIECES, outgrowIfOwn } from './input-log'
import { Movement, type State } from './state'

/** The spin that the piece would have if it locked where it is. */
export function spinOf(state: State): Spin {
  const { board, rules, x, y, lastMovement } = state
  const piece = state.piece!
  if (lastMovement === Movement.Shift || !canSpin(rules, piece)) return 'none'
  return spinAfterTurn(board, rules, piece, state.rotation, x, y, lastMovement === Movement.LastKick)
}

function lock(state: State, dropped: number) {
  const { board, rules, shape, x, y } = state
  const { kind } = state.piece!
  const spin = spinOf(state)
  state.observer?.lock(state)
  const fillsRow = placeShape(board, shape, x, y, kind)
  if (++state.pieces > MAX_OWN_PIECES) outgrowIfOwn(state.log, rules)
  if (kind === 'I') state.piecesAtLastI = state.pieces
  state.piece = null
  state.holdUsed = false
  state.chain = 0
  state.revision++
  state.events?.push({ type: 'lock', timeMs: state.now, kind, cells: cellsOf(shape, x, y), spin, dropped })

  if (fillsRow && clearFullRows(state, spin, y, y + shape.height)) return runDelays(state)
  state.combo = 0
  if (spin !== 'none') state.score += pointsFor(state, 0, spin)
  if (rules.lockOut === 'whole-piece' && y >= rules.height) endGame(state, 'lock-out', cellsAbove(board, rules.height))
  else finishLock(state)
}

export function hardDrop(state: State) {
  const dropped = state.y - landing(state.board, state.shape, state.x, state.y)
  if (dropped) state.lastMovement = Movement.Shift
  state.y -= dropped
  state.score += dropped * state.rules.hardDrop.points
  lock(state, dropped)
}

/** Locks a piece whose time is up. */
export function selfLock(state: State) {
  state.selfLockedAt = state.now
  lock(state, 0)
}
