import { fits } from '../board'
import type { Rotation, Shape } from '../piece'
import { halfKicksFor, kicksFor, MAX_UPWARD_KICKS } from '../rules/rotation'
import type { MoveCause } from './events'
import { Movement, type State } from './state'

export const canShift = (state: State, dx: number, dy: number) =>
  fits(state.board, state.shape, state.x + dx, state.y + dy)

export const isResting = (state: State) => !canShift(state, 0, -1)

/** A move that begins at rest starts the lock delay again, while resets are left. */
function spendReset(state: State) {
  // Most moves are made high above the stack.
  if (state.y <= state.board.top) spendResetIfResting(state)
}

function spendResetIfResting(state: State) {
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

/** Puts a piece that has turned where it fits, and settles what that does to its lock delay. */
function moveTo(state: State, shape: Shape, x: number, y: number, movement: Movement) {
  spendReset(state)
  if (y < state.lowest) reachNewLow(state, y)
  state.shape = shape
  state.x = x
  state.y = y
  state.lastMovement = movement
  state.revision++
}

/** Moves the piece one cell to the left or right, if it fits. */
export function shiftSideways(state: State, dx: number, cause: MoveCause): boolean {
  if (!fits(state.board, state.shape, state.x + dx, state.y)) return false
  spendReset(state)
  state.x += dx
  state.lastMovement = Movement.Shift
  state.revision++
  state.events?.push({ type: 'move', timeMs: state.now, dx, dy: 0, cause })
  fallIfInstant(state)
  return true
}

/** Moves the piece one row down, if it fits. */
export function shiftDown(state: State, cause: MoveCause): boolean {
  if (isResting(state)) return false
  if (--state.y < state.lowest) reachNewLow(state, state.y)
  state.lastMovement = Movement.Shift
  state.fellAt = state.now
  state.revision++
  if (cause !== 'gravity') state.score += state.rules.softDrop!.points
  state.events?.push({ type: 'move', timeMs: state.now, dx: 0, dy: -1, cause })
  return true
}

/** Moves the piece down as far as it goes. */
export function sink(state: State, cause: MoveCause) {
  while (shiftDown(state, cause));
}

/** Follows whatever may have left the piece in the air. */
export function fallIfInstant(state: State) {
  if (state.fallsAtOnce) sink(state, 'gravity')
}

/** Moves the piece sideways as far as it goes. Returns whether it moved at all. */
export function slide(state: State, dx: number, cause: MoveCause): boolean {
  let moved = false
  while (shiftSideways(state, dx, cause)) moved = true
  return moved
}

/** Turns the piece by so many quarters clockwise, if it fits in place or by a kick. */
export function turn(state: State, quarters: 1 | 2 | 3): boolean {
  const rotation = ((state.rotation + quarters) % 4) as Rotation
  const shape = state.piece!.shapes[rotation]
  const x = state.x + shape.left - state.shape.left
  const y = state.y + shape.bottom - state.shape.bottom
  if (fits(state.board, shape, x, y)) {
    moveTo(state, shape, x, y, Movement.Turn)
  } else if (!kick(state, shape, x, y, quarters)) {
    return false
  }
  state.rotation = rotation
  state.enteredOrTurnedAt = state.now
  if (state.events) reportTurn(state, quarters)
  fallIfInstant(state)
  return true
}

function reportTurn({ events, now, rotation }: State, quarters: number) {
  events!.push({
    type: 'rotate',
    timeMs: now,
    rotation,
    clockwise: quarters !== 3,
    ...(quarters === 2 && { half: true }),
  })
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
    moveTo(state, shape, x + dx, y + dy, index === kicks.length - 1 && !half ? Movement.LastKick : Movement.Turn)
    return true
  }
  return false
}
