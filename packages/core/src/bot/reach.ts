import { spinOf } from '../game/lock'
import { isResting } from '../game/movement'
import type { State } from '../game/state'
import type { Action } from '../game/types'
import type { Rotation, Shape } from '../piece'
import { canSpin, deepestKick, isWedged, MAX_UPWARD_KICKS, spinAt, type Spin } from '../rules/rotation'
import { countRests, findRoom, hasRoom, MAX_PLACES, placeOf } from './room'
import { turningOf, type Turn } from './turns'

/** The part of a game that moving and turning change, and the way there. */
export interface Pose extends Readonly<Pick<State, 'rotation' | 'x' | 'y' | 'lowest' | 'upwardKicks'>> {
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

export const rankOf = (spin: Spin) => (spin === 'none' ? 0 : spin === 'mini' ? 1 : 2)

// Lists by `placeOf`, which every search uses in turn: where the piece fits, has been (with a layer for each rank of
// spin), and has landed (with rotations that have the same cells counted as one).
const roomList = /* @__PURE__ */ new Int32Array(MAX_PLACES)
const seenList = /* @__PURE__ */ new Int32Array(3 * MAX_PLACES)
const landedList = /* @__PURE__ */ new Int32Array(MAX_PLACES)

/** Every place where the piece can lock, nearest first. The search is breadth-first, and changes nothing. */
export function reach(state: State): Spot[] {
  const { board, rules } = state
  const piece = state.piece!
  const { shapes } = piece
  const { turnsFrom, twins } = turningOf(rules, piece)
  const spins = canSpin(rules, piece)
  const softDrops = rules.softDrop !== null
  const openAir = board.top + deepestKick(rules)
  const room = roomList
  const seen = seenList.fill(0)
  const landed = landedList.fill(0)
  findRoom(board, piece, room)
  // A pose that came by upward kicks gives way to a later one that has spent fewer, and so may get further.
  const kicksSpent = new Map<number, number>()
  const spots: Spot[] = []
  const poses: Pose[] = []

  function visit(rotation: Rotation, x: number, y: number, spin: Spin, action: Action, before: Pose, kicked: number) {
    while (state.fallsAtOnce && hasRoom(room, rotation, x, y - 1)) y--
    const place = rankOf(spin) * MAX_PLACES + placeOf(y, rotation)
    if (seen[place]! & (1 << x)) return
    const upwardKicks = y < before.lowest ? 0 : before.upwardKicks + kicked
    if (upwardKicks) {
      const key = place * board.width + x
      if (upwardKicks >= (kicksSpent.get(key) ?? MAX_UPWARD_KICKS + 1)) return
      kicksSpent.set(key, upwardKicks)
    } else {
      seen[place]! |= 1 << x
    }
    poses.push({ rotation, x, y, lowest: Math.min(y, before.lowest), upwardKicks, spin, action, before })
  }

  function spinAfterTurn(rotation: Rotation, x: number, y: number, lastKick: boolean): Spin {
    if (hasRoom(room, rotation, x, y - 1)) return 'none'
    const tSpin = piece.spin === 'corners' ? spinAt(board, piece, rotation, x, y, lastKick) : 'none'
    return tSpin === 'none' && rules.allSpins && isWedged(board, shapes[rotation], x, y) ? 'mini' : tSpin
  }

  function tryTurn(pose: Pose, { action, to, dx, dy, lastKick }: Turn) {
    for (let step = 0; step < dx.length; step++) {
      const x = pose.x + dx[step]!
      const y = pose.y + dy[step]!
      const upward = dy[step]! > dy[0]!
      if (!hasRoom(room, to, x, y) || (upward && pose.upwardKicks >= MAX_UPWARD_KICKS)) continue
      const spin = spins ? spinAfterTurn(to, x, y, step === lastKick) : 'none'
      if (spin !== 'none' || newPlaces(y, to) & (1 << x)) visit(to, x, y, spin, action, pose, upward ? 1 : 0)
      return
    }
  }

  function drop(pose: Pose) {
    const { x, rotation } = pose
    let y = Math.min(pose.y, board.top)
    while (y > 0 && room[placeOf(y - 1, rotation)]! & (1 << x)) y--
    const twin = twins[rotation]!
    if (!(landed[placeOf(y, twin)]! & (1 << x))) {
      landed[placeOf(y, twin)]! |= 1 << x
      spots.push({ shape: shapes[rotation], x, y, pose })
    } else if (pose.spin !== 'none') {
      const spot = spots.find((other) => other.y === y && other.x === x && twins[other.pose!.rotation] === twin)!
      if (rankOf(pose.spin) > rankOf(spot.pose!.spin)) spot.pose = pose
    }
  }

  const newPlaces = (y: number, rotation: Rotation) => room[placeOf(y, rotation)]! & ~seen[placeOf(y, rotation)]!

  /** Whether a soft drop led here through open air, where any other step could as well have come before it. */
  const isSinking = ({ action, before, rotation, y }: Pose) =>
    action === 'softDrop' && !before!.upwardKicks && y - shapes[rotation].bottom >= openAir && y < rules.height

  const { rotation, x, y, lowest, upwardKicks } = state
  const spin = isResting(state) ? spinOf(state) : 'none'
  poses.push({ rotation, x, y, lowest, upwardKicks, spin, action: null, before: null })
  if (!upwardKicks) seen[rankOf(spin) * MAX_PLACES + placeOf(y, rotation)] = 1 << x
  // With no better spin to look for, the search is over once it has found every place where the piece could rest.
  const enough = spins ? Infinity : countRests(room, twins, board.top)
  for (let index = 0; index < poses.length && spots.length < enough; index++) {
    const pose = poses[index]!
    const { rotation, x, y } = pose
    const column = 1 << x
    if (pose.action !== 'softDrop') drop(pose)
    if (!isSinking(pose)) {
      const turns = turnsFrom[rotation]!
      for (let turn = 0; turn < turns.length; turn++) tryTurn(pose, turns[turn]!)
      const beside = newPlaces(y, rotation)
      if (beside & (column >> 1)) visit(rotation, x - 1, y, 'none', 'left', pose, 0)
      if (beside & (column << 1)) visit(rotation, x + 1, y, 'none', 'right', pose, 0)
    }
    if (softDrops && y > 0 && newPlaces(y - 1, rotation) & column)
      visit(rotation, x, y - 1, 'none', 'softDrop', pose, 0)
  }
  return spots
}
