import { landing } from '../board'
import { spinOf } from '../game/lock'
import { isResting, shift, turn } from '../game/movement'
import type { State } from '../game/state'
import type { Action } from '../game/types'
import type { Piece } from '../piece'

const SPIN_RANK = { none: 0, mini: 1, full: 2 }
const SPINS = 3

/** The part of a game that moving and turning change, and the way there. */
export interface Pose extends Pick<
  State,
  'shape' | 'rotation' | 'x' | 'y' | 'lowest' | 'upwardKicks' | 'lastMovement'
> {
  /** What a hard drop from here is worth. */
  readonly spin: keyof typeof SPIN_RANK
  readonly action: Action | null
  readonly before: Pose | null
}

/** A place to lock: a hard drop from `pose` ends in row `y`. */
export interface Spot {
  pose: Pose
  readonly y: number
}

function poseOf(state: State, action: Action | null, before: Pose | null): Pose {
  const { shape, rotation, x, y, lowest, upwardKicks, lastMovement } = state
  const spin = lastMovement !== 'shift' && isResting(state) ? spinOf(state) : 'none'
  return { shape, rotation, x, y, lowest, upwardKicks, lastMovement, spin, action, before }
}

export function takePose(state: State, pose: Pose) {
  state.shape = pose.shape
  state.rotation = pose.rotation
  state.x = pose.x
  state.y = pose.y
  state.lowest = pose.lowest
  state.upwardKicks = pose.upwardKicks
  state.lastMovement = pose.lastMovement
}

/** For each rotation, the first one that has the same cells. */
const twinsOf = ({ shapes }: Piece) =>
  shapes.map(({ masks }) =>
    shapes.findIndex((other) => other.masks.every((mask, y) => mask === masks[y]) && other.height === masks.length),
  )

/**
 * Every place where the piece can lock, nearest first. The search is breadth-first, and moves the piece with the
 * engine's own functions, so `state` must be a copy. Without `tucks` it leaves the soft drop out.
 */
export function reach(state: State, tucks: boolean): Spot[] {
  const { board, rules } = state
  const twins = twinsOf(state.piece!)
  const placeOf = (rotation: number, x: number, y: number) => (y * board.width + x) * 4 + rotation
  const fewestKicks = new Map<number, number>()
  const spots = new Map<number, Spot>()
  const poses = [poseOf(state, null, null)]

  function visit(action: Action, before: Pose) {
    const pose = poseOf(state, action, before)
    const key = placeOf(pose.rotation, pose.x, pose.y) * SPINS + SPIN_RANK[pose.spin]
    if (pose.upwardKicks < (fewestKicks.get(key) ?? Infinity)) {
      fewestKicks.set(key, pose.upwardKicks)
      poses.push(pose)
    }
    takePose(state, before)
  }

  for (const pose of poses) {
    const y = landing(board, pose.shape, pose.x, pose.y)
    const place = placeOf(twins[pose.rotation]!, pose.x, y)
    const spot = spots.get(place)
    if (!spot) spots.set(place, { pose, y })
    else if (SPIN_RANK[pose.spin] > SPIN_RANK[spot.pose.spin]) spot.pose = pose

    takePose(state, pose)
    if (turn(state, true)) visit('rotateCw', pose)
    if (rules.turns === 'both' && turn(state, false)) visit('rotateCcw', pose)
    if (shift(state, -1, 0, 'input')) visit('left', pose)
    if (shift(state, 1, 0, 'input')) visit('right', pose)
    if (tucks && rules.softDrop && shift(state, 0, -1, 'input')) visit('softDrop', pose)
  }
  takePose(state, poses[0]!)
  return [...spots.values()]
}
