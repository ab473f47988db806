import { landing } from '../board'
import { spinOf } from '../game/lock'
import { isResting, shift, turn } from '../game/movement'
import type { State } from '../game/state'
import type { Action } from '../game/types'
import type { Shape } from '../piece'
import { canSpin, deepestKick, type Spin } from '../rules/rotation'

type Position = Pick<State, 'shape' | 'rotation' | 'x' | 'y' | 'lowest' | 'upwardKicks' | 'lastMovement'>

/** The part of a game that moving and turning change, and the way there. */
export interface Pose extends Position {
  /** The spin that a hard drop from here would be. */
  readonly spin: Spin
  readonly action: Action | null
  readonly before: Pose | null
}

/** A place to lock. */
export interface Spot {
  readonly shape: Shape
  readonly x: number
  readonly y: number
  /** Where to hard drop from. Null if the way there was not sought. */
  pose: Pose | null
}

const rankOf = (spin: Spin) => (spin === 'none' ? 0 : spin === 'mini' ? 1 : 2)

function poseOf(state: State, spin: Spin, action: Action | null, before: Pose | null): Pose {
  const { shape, rotation, x, y, lowest, upwardKicks, lastMovement } = state
  return { shape, rotation, x, y, lowest, upwardKicks, lastMovement, spin, action, before }
}

function takePose(state: State, pose: Pose) {
  state.shape = pose.shape
  state.rotation = pose.rotation
  state.x = pose.x
  state.y = pose.y
  state.lowest = pose.lowest
  state.upwardKicks = pose.upwardKicks
  state.lastMovement = pose.lastMovement
  // No time passes in a search, so the lock delay need not be kept up.
  state.resetsUsed = 2 ** 20
}

export const haveSameCells = (a: Shape, b: Shape) =>
  a.height === b.height && a.masks.every((mask, y) => mask === b.masks[y])

/**
 * Every place where the piece can lock, nearest first. The search is breadth-first, and moves the piece with the
 * engine's own functions, so `state` must be a copy.
 */
export function reach(state: State): Spot[] {
  const { board, rules } = state
  const { shapes } = state.piece!
  const spins = canSpin(rules, state.piece!)
  const spinHere = () => (spins && state.lastMovement !== 'shift' && isResting(state) ? spinOf(state) : 'none')
  const openAir = board.top + deepestKick(rules)
  const twins = shapes.map((shape) => shapes.findIndex((other) => haveSameCells(shape, other)))

  // Both lists have one mask for each row and rotation, whose bit x says that the piece has been in column x.
  // `seen` has a layer of them for each rank of spin. `landed` counts rotations with the same cells as one.
  const layer = board.masks.length * 4
  const seen = Array<number>(spins ? 3 * layer : layer).fill(0)
  const landed = Array<number>(layer).fill(0)
  // A pose that came by upward kicks gives way to a later one that has spent fewer, and so may get further.
  const kicksSpent = new Map<number, number>()
  const spots: Spot[] = []
  const poses: Pose[] = []

  /** Whether a soft drop led here through open air, where any other step could as well have come before it. */
  const isSinking = ({ action, before, shape, y }: Pose) =>
    action === 'softDrop' && !before!.upwardKicks && y - shape.bottom >= openAir && y < rules.height

  function visit(action: Action | null, before: Pose | null) {
    const { x, upwardKicks } = state
    const spin = spinHere()
    const row = rankOf(spin) * layer + state.y * 4 + state.rotation
    if (seen[row]! & (1 << x)) return
    if (!upwardKicks) seen[row]! |= 1 << x
    else if (kicksSpent.get(row * board.width + x)! <= upwardKicks) return
    else kicksSpent.set(row * board.width + x, upwardKicks)
    poses.push(poseOf(state, spin, action, before))
  }

  function tryShift(pose: Pose, action: Action, dx: number, dy: number) {
    if (seen[(pose.y + dy) * 4 + pose.rotation]! & (1 << (pose.x + dx))) return
    takePose(state, pose)
    if (shift(state, dx, dy, 'input')) visit(action, pose)
  }

  function tryTurn(pose: Pose, action: Action) {
    takePose(state, pose)
    if (turn(state, action === 'rotateCw')) visit(action, pose)
  }

  function drop(pose: Pose) {
    const { shape, x, rotation } = pose
    const y = landing(board, shape, x, pose.y)
    const twin = twins[rotation]!
    if (!(landed[y * 4 + twin]! & (1 << x))) {
      landed[y * 4 + twin]! |= 1 << x
      spots.push({ shape, x, y, pose })
    } else if (pose.spin !== 'none') {
      const spot = spots.find((other) => other.y === y && other.x === x && other.shape === shape)!
      if (rankOf(pose.spin) > rankOf(spot.pose!.spin)) spot.pose = pose
    }
  }

  visit(null, null)
  for (let index = 0; index < poses.length; index++) {
    const pose = poses[index]!
    if (pose.action !== 'softDrop') drop(pose)
    if (!isSinking(pose)) {
      tryTurn(pose, 'rotateCw')
      if (rules.turns === 'both') tryTurn(pose, 'rotateCcw')
      if (pose.x > 0) tryShift(pose, 'left', -1, 0)
      tryShift(pose, 'right', 1, 0)
    }
    if (rules.softDrop && pose.y > 0) tryShift(pose, 'softDrop', 0, -1)
  }
  return spots
}
