import { countBits, lowestBit } from '../bits'
import { Movement, type State } from '../game/state'
import type { Rotation, Shape } from '../piece'
import { canSpin, MAX_UPWARD_KICKS, type Spin } from '../rules/rotation'
import { keepAirways, knownAirways } from './airways'
import { flood, rankOf, restingAt, sinkingOf, SPINS, spinsAt } from './flood'
import { placeOf, PLACES, restOf, roomFor, type Room } from './room'
import { searchRoutes, type Pose } from './routes'

/** A place to lock. */
export interface Spot {
  readonly shape: Shape
  readonly rotation: Rotation
  readonly x: number
  readonly y: number
  readonly spin: Spin
  /** Where to hard drop from. Null if the way there was not sought. */
  readonly pose: Pose | null
}

export const roomOf = ({ rules, piece, board }: State) => roomFor(rules, piece!, board.masks, board.top)

function floodFrom(state: State): Room {
  const room = roomOf(state)
  flood(room, state, { sinks: sinkingOf(state), notesTurns: canSpin(state.rules, room.piece), spendsKicks: false })
  return room
}

const bestRankAt = (room: Room, { board }: State, twin: Rotation, x: number, y: number) =>
  31 - Math.clz32(spinsAt(room, board, twin, x, y) | 1)

/** Every place where the piece in play can lock, with its best spin, but not the way there. */
export function spotsOf(state: State): Spot[] {
  const room = floodFrom(state)
  const spins = canSpin(state.rules, room.piece)
  const spots: Spot[] = []
  for (let rotation = 0 as Rotation; rotation < 4; rotation++) {
    for (let y = 0; y <= room.top && room.twins[rotation] === rotation; y++) {
      for (let columns = restingAt(room, rotation, y); columns; columns &= columns - 1) {
        const x = lowestBit(columns)
        const spin = spins ? SPINS[bestRankAt(room, state, rotation, x, y)]! : 'none'
        spots.push({ shape: room.piece.shapes[rotation], rotation, x, y, spin, pose: null })
      }
    }
  }
  return spots
}

/** What the flood found, as one for each place and one more for each rank of its best spin. */
function countFinds(room: Room, state: State): number {
  const spins = canSpin(state.rules, room.piece)
  let count = 0
  for (let rotation = 0 as Rotation; rotation < 4; rotation++) {
    for (let y = 0; y <= room.top && room.twins[rotation] === rotation; y++) {
      let columns = restingAt(room, rotation, y)
      count += countBits(columns)
      for (; spins && columns; columns &= columns - 1) count += bestRankAt(room, state, rotation, lowestBit(columns), y)
    }
  }
  return count
}

/** The places where the piece has landed, with rotations that have the same cells counted as one. */
const landed = /* @__PURE__ */ new Int32Array(PLACES)

function spotUnder({ piece }: Room, pose: Pose, y: number): Spot {
  const { rotation, x, spin } = pose
  return { shape: piece.shapes[rotation], rotation, x, y, spin, pose }
}

/** Searches until it has made so many finds, as `countFinds` counts them. */
function searchSpots(state: State, room: Room, finds: number): Spot[] {
  const { twins } = room
  const spots: Spot[] = []
  let left = finds
  let depth = state.y
  landed.fill(0)
  searchRoutes(state, room, 'steps', (pose, y) => {
    const { rotation, x, spin } = pose
    const place = placeOf(twins[rotation]!, y)
    depth = Math.min(depth, pose.y + pose.length)
    if (pose.upwardKicks >= MAX_UPWARD_KICKS) left = Infinity
    if (!(landed[place]! & (1 << x))) {
      landed[place]! |= 1 << x
      spots.push(spotUnder(room, pose, y))
      left -= 1 + rankOf(spin)
    } else if (spin !== 'none') {
      const at = spots.findIndex((spot) => spot.x === x && placeOf(twins[spot.rotation]!, spot.y) === place)
      const gain = Math.max(0, rankOf(spin) - rankOf(spots[at]!.spin))
      if (gain) spots[at] = spotUnder(room, pose, y)
      left -= gain
    }
    return left === 0
  })
  if (left === 0 && finds === spots.length)
    keepAirways(
      room,
      state,
      spots.map(({ pose }) => pose!),
      depth,
    )
  return spots
}

/** The same places as `spotsOf`, nearest first, each with a shortest way there. */
export function reach(state: State): Spot[] {
  const room = floodFrom(state)
  // The flood says when the search has found all that there is, as long as no limit on upward kicks is in sight.
  const finds = state.upwardKicks ? Infinity : countFinds(room, state)
  const known = knownAirways(room, state, finds)
  if (!known) return searchSpots(state, room, finds)
  return known.map((pose) => spotUnder(room, pose, restOf(room, pose.rotation, pose.x, pose.y)))
}

/** Puts the piece in play at a spot, as if it had come there with that spin. */
export function putAt(state: State, { shape, rotation, x, y, spin }: Spot) {
  state.shape = shape
  state.rotation = rotation
  state.x = x
  state.y = y
  // The engine finds the spin again, from how the piece last moved.
  state.lastMovement = spin === 'none' ? Movement.Shift : spin === 'full' ? Movement.LastKick : Movement.Turn
}
