import { spinOf } from '../game/lock'
import { isResting } from '../game/movement'
import type { State } from '../game/state'
import type { Action } from '../game/types'
import type { Rotation } from '../piece'
import { canSpin, MAX_UPWARD_KICKS, spinAfterTurn, type Spin } from '../rules/rotation'
import { rankOf } from './flood'
import { hasRoom, placeOf, PLACES, restOf, type Room } from './room'
import type { Turn } from './turns'

/** The part of a game that moving and turning change, and the way there. */
export interface Pose extends Readonly<Pick<State, 'rotation' | 'x' | 'y' | 'lowest' | 'upwardKicks'>> {
  /** The spin that a hard drop from here would be. */
  readonly spin: Spin
  readonly action: Action | null
  /** Whether `action` is a direction that was held as far as it goes. */
  readonly toWall: boolean
  readonly before: Pose | null
  /** How many actions lead here. A soft drop through open air is one pose, and an action for each row. */
  readonly length: number
}

/**
 * What a route is made of. `steps` are those of `act`, and `presses` those that finesse counts: a direction may be held,
 * and there is no soft drop.
 */
type Style = 'steps' | 'presses'

/** Hears of a pose, and the row where a hard drop from it ends. Returning true ends the search. */
type Arrive = (pose: Pose, restY: number) => boolean

/** A list of the places that the piece has been in, for each rank of spin. Every search uses it in turn. */
const seen = /* @__PURE__ */ new Int32Array(3 * PLACES)

class RouteSearch {
  private readonly poses: Pose[] = []
  /** Poses in open air whose soft drop has yet to come down to the stack. */
  private readonly sinking: Pose[] = []
  /** The fewest actions with which any of them does. */
  private firstSunk = PLACES
  private readonly spins: boolean
  /** The highest row from which a turn can end on the stack. */
  private readonly lowAir: number
  /** The fewest upward kicks that a place was reached with, where that was more than none. */
  private kicksSpent: Map<number, number> | null = null

  constructor(
    private readonly state: State,
    private readonly room: Room,
    private readonly style: Style,
  ) {
    const { rotation, x, y, lowest, upwardKicks } = state
    const spin = isResting(state) ? spinOf(state) : 'none'
    this.lowAir = room.top + room.deepestTurn
    this.spins = canSpin(state.rules, room.piece)
    this.poses.push({ rotation, x, y, lowest, upwardKicks, spin, action: null, toWall: false, before: null, length: 0 })
    seen.fill(0)
    if (!upwardKicks) seen[rankOf(spin) * PLACES + placeOf(rotation, y)] = 1 << x
  }

  run(arrive: Arrive): Pose | null {
    const { poses, room, sinking } = this
    for (let index = 0, length = 0; index < poses.length || sinking.length; length++) {
      for (const end = poses.length; index < end; index++) {
        const pose = poses[index]!
        if (pose.action !== 'softDrop' && arrive(pose, restOf(room, pose.rotation, pose.x, pose.y))) return pose
        if (this.style === 'steps') this.stepFrom(pose)
        else this.pressFrom(pose)
      }
      if (length + 1 >= this.firstSunk) this.endSoftDrops(length + 1)
    }
    return null
  }

  // The order in these two settles a tie between routes of one length.

  private stepFrom(pose: Pose) {
    const { rotation, x, y } = pose
    const { rules } = this.state
    this.turnEachWay(pose)
    this.shiftSideways(pose)
    if (!rules.softDrop || !(this.newPlaces(rotation, y - 1) & (1 << x))) return
    // Whatever the piece might do on its way through open air, it could as well do first.
    if (y - 1 > this.lowAir && y <= rules.height && !pose.upwardKicks) {
      this.sinking.push(pose)
      this.firstSunk = Math.min(this.firstSunk, pose.length + y - this.lowAir)
    } else {
      this.visit(pose, 'softDrop', rotation, x, y - 1, 'none', 0, false)
    }
  }

  private pressFrom(pose: Pose) {
    this.shiftSideways(pose)
    this.hold(pose, -1, 'left')
    this.hold(pose, 1, 'right')
    this.turnEachWay(pose)
  }

  /** Brings down to `lowAir` the poses that get there with that many actions. */
  private endSoftDrops(length: number) {
    const { sinking, lowAir } = this
    let kept = 0
    for (let index = 0; index < sinking.length; index++) {
      const pose = sinking[index]!
      if (pose.length + pose.y - lowAir > length) sinking[kept++] = pose
      else this.visit(pose, 'softDrop', pose.rotation, pose.x, lowAir, 'none', 0, false)
    }
    while (sinking.length > kept) sinking.pop()
  }

  private newPlaces(rotation: Rotation, y: number): number {
    return this.room.fits[placeOf(rotation, y)]! & ~seen[placeOf(rotation, y)]!
  }

  private shiftSideways(pose: Pose) {
    const { rotation, x, y } = pose
    const beside = this.newPlaces(rotation, y)
    if (beside & ((1 << x) >> 1)) this.visit(pose, 'left', rotation, x - 1, y, 'none', 0, false)
    if (beside & (2 << x)) this.visit(pose, 'right', rotation, x + 1, y, 'none', 0, false)
  }

  private hold(pose: Pose, dx: number, action: Action) {
    const { rotation } = pose
    let { x, y } = pose
    while (hasRoom(this.room, rotation, x + dx, y)) {
      x += dx
      if (this.state.fallsAtOnce) y = restOf(this.room, rotation, x, y)
    }
    if (x !== pose.x) this.visit(pose, action, rotation, x, y, 'none', 0, true)
  }

  private turnEachWay(pose: Pose) {
    const turns = this.room.turnsFrom[pose.rotation]!
    for (let index = 0; index < turns.length; index++) this.turn(pose, turns[index]!)
  }

  private turn(pose: Pose, { action, to, dx, dy, lastKick }: Turn) {
    const { room, state } = this
    for (let step = 0; step < dx.length; step++) {
      const x = pose.x + dx[step]!
      const y = pose.y + dy[step]!
      const isUpward = dy[step]! > dy[0]!
      if (!hasRoom(room, to, x, y) || (isUpward && pose.upwardKicks >= MAX_UPWARD_KICKS)) continue
      const maySpin = this.spins && !hasRoom(room, to, x, y - 1)
      const spin = maySpin ? spinAfterTurn(state.board, state.rules, room.piece, to, x, y, step === lastKick) : 'none'
      if (spin !== 'none' || this.newPlaces(to, y) & (1 << x)) {
        this.visit(pose, action, to, x, y, spin, isUpward ? 1 : 0, false)
      }
      return
    }
  }

  // prettier-ignore
  private visit(before: Pose, action: Action, rotation: Rotation, x: number, toY: number, spin: Spin, kicks: number, toWall: boolean) {
    const y = this.state.fallsAtOnce ? restOf(this.room, rotation, x, toY) : toY
    const place = rankOf(spin) * PLACES + placeOf(rotation, y)
    if (seen[place]! & (1 << x)) return
    const lowest = Math.min(y, before.lowest)
    const upwardKicks = y < before.lowest ? 0 : before.upwardKicks + kicks
    if (!upwardKicks) seen[place]! |= 1 << x
    else if (!this.isWorthRevisiting(place * 32 + x, upwardKicks)) return
    const length = before.length + (action === 'softDrop' ? before.y - y : 1)
    this.poses.push({ rotation, x, y, lowest, upwardKicks, spin, action, toWall, before, length })
  }

  /** A pose that has spent fewer upward kicks than the last one there may get further. */
  private isWorthRevisiting(key: number, upwardKicks: number): boolean {
    this.kicksSpent ??= new Map()
    if (upwardKicks >= (this.kicksSpent.get(key) ?? Infinity)) return false
    this.kicksSpent.set(key, upwardKicks)
    return true
  }
}

/**
 * Tells `arrive` of each pose that the piece in play can be hard dropped from, nearest first, and gives the one that
 * ended the search. It changes nothing.
 */
export const searchRoutes = (state: State, room: Room, style: Style, arrive: Arrive) =>
  new RouteSearch(state, room, style).run(arrive)

/** The actions that lock a piece from that pose, after a hold if there is one. */
export function actionsTo(pose: Pose, holdsFirst: boolean): Action[] {
  const first = holdsFirst ? 1 : 0
  const actions = Array<Action>(first + pose.length + 1)
  if (holdsFirst) actions[0] = 'hold'
  actions[first + pose.length] = 'hardDrop'
  // The way is known from its end, so the list is filled backwards.
  for (let step = pose; step.before; step = step.before) {
    for (let at = step.before.length; at < step.length; at++) actions[first + at] = step.action!
  }
  return actions
}
