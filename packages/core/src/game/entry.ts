import { fits } from '../board'
import { cellsAt, type Cell, type Piece } from '../piece'
import { canDraw, draw } from '../rules/deal'
import type { Rules } from '../rules/types'
import { isEnabled, Key, turnWith } from './actions'
import { fallIfInstant } from './movement'
import { Movement, type State } from './state'
import type { OverReason } from './types'

/** The piece's square is centred, rounding left. */
export const entryX = (rules: Rules, { side, shapes }: Piece) => ((rules.width - side) >> 1) + shapes[0].left

/** The row where a piece must fit to enter. From above the top it then goes down one, if it can. */
export const entryY = ({ height, entry }: Rules, { shapes }: Piece) =>
  entry === 'inside' ? Math.max(0, height - shapes[0].height) : height

export function endGame(state: State, reason: OverReason, cells: readonly Cell[] = []) {
  state.status = 'over'
  state.over = { reason, cells }
  state.revision++
  state.events?.push({ type: 'gameOver', timeMs: state.now, reason })
}

const hasNext = ({ next, deal, rules }: State) => canDraw(deal, rules) || next.length > 0

export const hasPiecesLeft = (state: State) => hasNext(state) || state.held !== null

export function takeNext({ next, deal, rules }: State): Piece {
  if (!canDraw(deal, rules)) return next.shift()!
  // Moving each preview up is several times quicker than a push and a shift.
  let piece = draw(deal, rules)
  for (let index = next.length - 1; index >= 0; index--) {
    const earlier = next[index]!
    next[index] = piece
    piece = earlier
  }
  return piece
}

/** Brings in the piece that follows a lock. When the queue is all there is, the held piece enters last. */
export function enterNext(state: State) {
  const piece = hasNext(state) ? takeNext(state) : takeHeld(state)
  if (!piece) return endGame(state, 'out-of-pieces')
  putAtEntry(state, piece)
  if (state.keysDown && state.rules.earlyTurns) obeyEarlyKeys(state)
  if (!state.over) fallIfInstant(state)
}

function takeHeld(state: State): Piece | null {
  const { held } = state
  state.held = null
  return held
}

function obeyEarlyKeys(state: State) {
  const { rules, keysDown, turnKeys } = state
  if (keysDown & (1 << Key.Hold) && rules.hold && !state.holdUsed && !state.over) putAtEntry(state, swapWithHold(state))
  const key = turnKeys.at(-1)
  if (key !== undefined && isEnabled(rules, key) && !state.over) turnWith(state, key)
}

/** Brings a piece into the well, or ends the game if the stack is in its way. */
export function enter(state: State, piece: Piece) {
  putAtEntry(state, piece)
  if (!state.over) fallIfInstant(state)
}

function blockOut(state: State) {
  const { board, shape, x, y } = state
  const overlapped = shape.masks.map((mask, row) => (mask << x) & board.masks[y + row]!)
  endGame(state, 'block-out', cellsAt(overlapped, 0, y))
}

function putAtEntry(state: State, piece: Piece) {
  const { rules, board } = state
  const shape = piece.shapes[0]
  const x = entryX(rules, piece)
  const y = entryY(rules, piece)
  state.phase = 'falling'
  state.piece = piece
  state.shape = shape
  state.rotation = 0
  state.x = x
  state.y = y
  state.revision++
  if (!fits(board, shape, x, y)) return blockOut(state)
  if (rules.entry === 'above' && fits(board, shape, x, y - 1)) state.y--
  // The very last piece has nothing to be swapped for.
  if (!state.held && !hasNext(state)) state.holdUsed = true
  state.lowest = state.y
  state.lastMovement = Movement.Shift
  state.upwardKicks = 0
  state.resetsUsed = 0
  state.restedMs = 0
  state.lastTap = 0
  state.enteredAt = state.now
  state.enteredOrTurnedAt = state.now
  state.fellAt = state.now
  state.events?.push({ type: 'spawn', timeMs: state.now, kind: piece.kind })
}

export const hold = (state: State) => enter(state, swapWithHold(state))

/** Puts the piece in play aside, and gives the one that comes in its place. */
function swapWithHold(state: State): Piece {
  const piece = state.piece!
  const incoming = state.held ?? takeNext(state)
  state.held = piece
  state.holdUsed = true
  state.observer?.hold()
  state.events?.push({ type: 'hold', timeMs: state.now, kind: piece.kind })
  return incoming
}
