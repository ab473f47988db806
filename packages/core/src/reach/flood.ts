import type { Board } from '../board'
import { Movement, type State } from '../game/state'
import type { Rotation } from '../piece'
import { spinAfterTurn, type Spin } from '../rules/rotation'
import { placeOf, PLACES, type Room } from './room'
import type { Turn } from './turns'

// Finds where a piece can go by moving it in all columns at once. Each flood replaces what the last one found.

/** Where a piece is, and how it got there. (x, y) is the bottom left of its shape. */
export type Start = Readonly<Pick<State, 'rotation' | 'x' | 'y' | 'lastMovement'>>

/** What a flood allows, and what it notes. */
export interface Ways {
  /** How a piece goes down before its hard drop. */
  readonly sinks: 'at-will' | 'at-once' | 'never'
  /** Whether `spinsAt` will be asked. */
  readonly notesTurns: boolean
  /** Whether it also turns as a piece does that has spent its upward kicks. It then finds some places that none can reach. */
  readonly spendsKicks: boolean
}

export const sinkingOf = ({ fallsAtOnce, rules }: State): Ways['sinks'] =>
  fallsAtOnce ? 'at-once' : rules.softDrop ? 'at-will' : 'never'

/** Where each list of places starts in `marks`. */
const REACHED = 0
const TURNED_FROM = PLACES
const BY_TURN = 2 * PLACES
const BY_LAST_KICK = 3 * PLACES
const marks = /* @__PURE__ */ new Int32Array(4 * PLACES)

let origin: Start

const shifted = (columns: number, dx: number) => (dx < 0 ? columns >> -dx : columns << dx)

/** Turns the piece in each of these columns. Those that a step has served take no later one. Gives the top new row. */
function turn({ fits }: Room, { to, dx, dy, lastKick }: Turn, columns: number, y: number, spends: boolean): number {
  let highest = 0
  let fresh = columns
  let spent = spends ? columns : 0
  for (let step = 0; step < dx.length && fresh | spent; step++) {
    const place = placeOf(to, y + dy[step]!)
    const isUpward = dy[step]! > dy[0]!
    const arrived = shifted(isUpward ? fresh : fresh | spent, dx[step]!) & fits[place]!
    if (!arrived) continue
    if (arrived & ~marks[REACHED + place]!) highest = Math.max(highest, y + dy[step]!)
    marks[REACHED + place]! |= arrived
    marks[(step === lastKick ? BY_LAST_KICK : BY_TURN) + place]! |= arrived
    const served = shifted(arrived, -dx[step]!)
    fresh &= ~served
    if (!isUpward) spent &= ~served
  }
  return highest
}

/** Goes down the rows, dropping, sliding and turning from all that is reached, until that finds nothing new. */
function spread(room: Room, { sinks, spendsKicks }: Ways, from: number, ceiling: number): number {
  const { fits, turnsFrom } = room
  const sinking = sinks === 'never' ? 0 : -1
  const forced = sinks === 'at-once' ? -1 : 0
  let highest = from
  marks.fill(0, TURNED_FROM)
  for (let grew = true; grew;) {
    grew = false
    for (let y = highest; y >= 0; y--) {
      for (let rotation = 0; rotation < 4; rotation++) {
        const place = placeOf(rotation, y)
        const free = fits[place]!
        let columns = marks[REACHED + place]! | (marks[REACHED + place + 1]! & free & sinking)
        if (columns === marks[TURNED_FROM + place]) continue
        const steerable = ~(fits[place - 1]! & forced)
        for (let before = 0; before !== columns;) {
          before = columns
          columns |= (((columns & steerable) << 1) | ((columns & steerable) >> 1)) & free
        }
        const fresh = columns & steerable & ~marks[TURNED_FROM + place]!
        marks[REACHED + place] = marks[TURNED_FROM + place] = columns
        const turns = turnsFrom[rotation]!
        for (let index = 0; index < turns.length; index++) {
          highest = Math.max(highest, Math.min(ceiling, turn(room, turns[index]!, fresh, y, spendsKicks)))
        }
        grew = true
      }
    }
  }
  return highest
}

/** Lets all that is reached in row `from` and below fall. Gives the highest row with a place left unreached, or -1. */
function fall({ fits }: Room, from: number): number {
  let highestLeft = -1
  for (let rotation = 0; rotation < 4; rotation++) {
    for (let y = from - 1; y >= 0; y--) {
      const place = placeOf(rotation, y)
      marks[REACHED + place]! |= marks[REACHED + place + 1]! & fits[place]!
      if (y > highestLeft && marks[REACHED + place] !== fits[place]) highestLeft = y
    }
  }
  return highestLeft
}

export function flood(room: Room, start: Start, ways: Ways) {
  marks.fill(0, REACHED, REACHED + PLACES)
  origin = start
  // No turn that starts in this row or above ends on the stack or in it.
  const openAir = room.top + room.deepestTurn + 1
  if (ways.sinks !== 'at-will' || start.y - room.piece.side + 1 < openAir) {
    marks[REACHED + placeOf(start.rotation, start.y)] = 1 << start.x
    fall(room, spread(room, ways, start.y, PLACES))
    return
  }
  // With room to turn above the stack, the piece can be anywhere up there, and drop from it.
  for (let rotation = 0; rotation < 4; rotation++) {
    marks[REACHED + placeOf(rotation, openAir)] = room.fits[placeOf(rotation, openAir)]!
  }
  const highestLeft = fall(room, openAir)
  if (ways.notesTurns) spread(room, ways, openAir - 1, openAir - 1)
  else if (highestLeft >= 0) spread(room, ways, highestLeft + room.deepestTurn, openAir - 1)
}

/** The columns where the piece can come to rest in row y, with the cells of a rotation that is its own twin. */
export function restingAt({ fits, twins }: Room, twin: Rotation, y: number): number {
  let columns = 0
  for (let rotation = twin; rotation < 4; rotation++) {
    if (twins[rotation] === twin) columns |= marks[REACHED + placeOf(rotation, y)]!
  }
  return columns & ~fits[placeOf(twin, y - 1)]!
}

/** From the least to the best. */
export const SPINS: readonly Spin[] = ['none', 'mini', 'full']

export const rankOf = (spin: Spin) => (spin === 'none' ? 0 : spin === 'mini' ? 1 : 2)

/** The spins with which a piece that can spin can come to rest there, as a bit for each rank. */
export function spinsAt({ rules, piece, twins }: Room, board: Board, twin: Rotation, x: number, y: number): number {
  let ranks = 0
  for (let rotation = twin; rotation < 4; rotation++) {
    if (twins[rotation] !== twin) continue
    const place = placeOf(rotation, y)
    const beside = (marks[REACHED + place]! << 1) | (marks[REACHED + place]! >> 1)
    const movement = rotation === origin.rotation && x === origin.x && y === origin.y && origin.lastMovement
    if (((beside | marks[REACHED + place + 1]!) >> x) & 1 || movement === Movement.Shift) ranks |= 1
    if ((marks[BY_TURN + place]! >> x) & 1 || movement === Movement.Turn) {
      ranks |= 1 << rankOf(spinAfterTurn(board, rules, piece, rotation, x, y, false))
    }
    if ((marks[BY_LAST_KICK + place]! >> x) & 1 || movement === Movement.LastKick) {
      ranks |= 1 << rankOf(spinAfterTurn(board, rules, piece, rotation, x, y, true))
    }
  }
  return ranks
}
