import { fits } from '../board'
import type { Rotation, Shape } from '../piece'
import { halfKicksFor, kicksFor, MAX_UPWARD_KICKS } from '../rules/rotation'
import type { MoveCause } from './events'
import type { LastMovement, State } from './state'

export const canShift = (state: State, dx: number, dy: number) =>
  fits(state.board, state.shape, state.x + dx, state.y + dy)

export const isResting = (state: State) => !canShift(state, 0, -1)

/** A move that begins at rest starts the lock delay again, while resets are left. */
function spendReset(state: State) {
  const { lock } = state.rules
  if (typeof lock !== 'object' || state.resetsUsed >= lock.resets || !isResting(state)) return
  state.resetsUsed++
  state.restedMs = 0
}

function reachNewLow(state: State, y: number) {
  const { lock } = state.rules
  state.lowest = y
  state.restedMs = 0
  state.upwardKicks = 0
  if (typeof lock === 'object' && lock.refill) state.resetsUsed = 0
}

/** Puts the piece where it fits, and settles what that does to its lock delay. */
function moveTo(state: State, shape: Shape, x: number, y: number, movement: LastMovement) {
  // Most moves are made high above the stack, and concern neither of these.
  if (state.y <= state.board.top) spendReset(state)
  if (y < state.lowest) reachNewLow(state, y)
  state.shape = shape
  state.x = x
  state.y = y
  state.lastMovement = movement
  state.revision++
}

/** Moves the piece one cell sideways or down, if it fits. */
export function shift(state: State, dx: number, dy: number, cause: MoveCause): boolean {
  if (!canShift(state, dx, dy)) return false
  moveTo(state, state.shape, state.x + dx, state.y + dy, 'shift')
  if (dy) {
    state.fellAt = state.now
    if (cause !== 'gravity') state.score += state.rules.softDrop!.points
  }
  state.events?.push({ type: 'move', timeMs: state.now, dx, dy, cause })
  if (dx) fallIfInstant(state)
  return true
}

/** Follows whatever may have left the piece in the air. */
export function fallIfInstant(state: State) {
  if (state.fallsAtOnce) slide(state, 0, -1, 'gravity')
}

/** Moves the piece as far as it goes. Returns whether it moved at all. */
export function slide(state: State, dx: number, dy: number, cause: MoveCause): boolean {
  let moved = false
  while (shift(state, dx, dy, cause)) moved = true
  return moved
}

/** Turns the piece by so many quarters clockwise, if it fits in place or by a kick. */
export function turn(state: State, quarters: 1 | 2 | 3): boolean {
  const rotation = ((state.rotation + quarters) % 4) as Rotation
  const shape = state.piece!.shapes[rotation]
  const x = state.x + shape.left - state.shape.left
  const y = state.y + shape.bottom - state.shape.bottom
  if (fits(state.board, shape, x, y)) {
    moveTo(state, shape, x, y, 'turn')
  } else if (!kick(state, shape, x, y, quarters)) {
    return false
  }
  state.rotation = rotation
  state.enteredOrTurnedAt = state.now
  state.events?.push({
    type: 'rotate',
    timeMs: state.now,
    rotation,
    clockwise: quarters !== 3,
    ...(quarters === 2 && { half: true }),
  })
  fallIfInstant(state)
  return true
}

function kick(state: State, shape: Shape, x: number, y: number, quarters: 1 | 2 | 3): boolean {
  const { rules, piece, rotation } = state
  const half = quarters === 2
  const kicks = half ? halfKicksFor(rules, piece!, rotation) : kicksFor(rules, piece!, rotation, quarters === 1)
  for (let index = 0; index < kicks.length; index++) {
    const dx = kicks[index]![0]
    const dy = kicks[index]![1]
    if ((dy > 0 && state.upwardKicks >= MAX_UPWARD_KICKS) || !fits(state.board, shape, x + dx, y + dy)) continue
    if (dy > 0) state.upwardKicks++
    moveTo(state, shape, x + dx, y + dy, index === kicks.length - 1 && !half ? 'last-kick' : 'turn')
    return true
  }
  return false
}
