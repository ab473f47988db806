import { fits } from '../board'
import { cellsAt, type Cell, type Piece, type Shape } from '../piece'
import { canDraw, draw } from '../rules/deal'
import type { Rules } from '../rules/types'
import type { State } from './state'
import type { OverReason } from './types'

export const entryX = (rules: Rules, shape: Shape) => Math.floor((rules.width - shape.width) / 2)

/** The row where a piece must fit to enter. From above the top it then goes down one, if it can. */
export const entryY = (rules: Rules, shape: Shape) => rules.height - (rules.entry === 'inside' ? shape.height : 0)

export function endGame(state: State, reason: OverReason, cells: readonly Cell[] = []) {
  state.status = 'over'
  state.over = { reason, cells }
  state.revision++
  state.events?.push({ type: 'gameOver', timeMs: state.now, reason })
}

const hasNext = ({ next, deal, rules }: State) => canDraw(deal, rules) || next.length > 0

export function takeNext({ next, deal, rules }: State): Piece {
  if (canDraw(deal, rules)) next.push(draw(deal, rules))
  return next.shift()!
}

/** Brings in the piece that follows a lock. When the queue is all there is, the held piece enters last. */
export function enterNext(state: State) {
  if (hasNext(state)) return enter(state, takeNext(state))
  const { held } = state
  if (!held) return endGame(state, 'out-of-pieces')
  state.held = null
  enter(state, held)
}

/** Brings a piece into the well, or ends the game if the stack is in its way. */
export function enter(state: State, piece: Piece) {
  const { rules, board } = state
  const shape = piece.shapes[0]
  const x = entryX(rules, shape)
  const y = entryY(rules, shape)
  state.phase = 'falling'
  state.piece = piece
  state.shape = shape
  state.rotation = 0
  state.x = x
  state.y = y
  state.revision++
  if (!fits(board, shape, x, y)) {
    const overlapped = shape.masks.map((mask, row) => (mask << x) & board.masks[y + row]!)
    return endGame(state, 'block-out', cellsAt(overlapped, 0, y))
  }
  if (rules.entry === 'above' && fits(board, shape, x, y - 1)) state.y--
  // The very last piece has nothing to be swapped for.
  if (!state.held && !hasNext(state)) state.holdUsed = true
  state.lowest = state.y
  state.lastMovement = 'shift'
  state.upwardKicks = 0
  state.resetsUsed = 0
  state.restedMs = 0
  state.lastTap = 0
  state.enteredAt = state.now
  state.enteredOrTurnedAt = state.now
  state.fellAt = state.now
  state.events?.push({ type: 'spawn', timeMs: state.now, kind: piece.kind })
}

export function hold(state: State) {
  const piece = state.piece!
  const incoming = state.held ?? takeNext(state)
  state.held = piece
  state.holdUsed = true
  state.observer?.hold()
  state.events?.push({ type: 'hold', timeMs: state.now, kind: piece.kind })
  enter(state, incoming)
}
