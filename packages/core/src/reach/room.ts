import { HIDDEN_ROWS } from '../board'
import type { Piece } from '../piece'
import type { Rules } from '../rules/types'
import type { Airways } from './airways'
import { turningOf, type Turning } from './turns'

// A list of places has a mask for each rotation and row. Its bit x stands for the shape's bottom left in column x.
// Each rotation's rows have empty masks below and above them, as many as a turn can jump, which stand for the floor and
// the ceiling.
const enum Layout {
  Margin = 8,
  Stride = Margin + 64,
}

export const PLACES = 4 * Layout.Stride + Layout.Margin

export const placeOf = (rotation: number, y: number) => Layout.Margin + rotation * Layout.Stride + y

/** How one piece turns, and where it fits on the stack that it was last asked about. */
export interface Room extends Turning {
  readonly rules: Rules
  readonly piece: Piece
  readonly fits: Int32Array
  /** Every row of that stack from this one up is empty. */
  top: number
  /** From the last search that stayed in open air. */
  airways: Airways | null
}

export const hasRoom = ({ fits }: Room, rotation: number, x: number, y: number) =>
  x >= 0 && ((fits[placeOf(rotation, y)]! >> x) & 1) === 1

/** The y at which a piece comes to rest when it falls from there. */
export function restOf({ fits, top }: Room, rotation: number, x: number, y: number): number {
  const floor = placeOf(rotation, 0)
  let rest = Math.min(y, top)
  while ((fits[floor + rest - 1]! >> x) & 1) rest--
  return rest
}

/** Marks where the piece fits in the rows below `until`. */
function measure({ rules, piece, twins, fits, top }: Room, masks: readonly number[], until: number) {
  for (let rotation = 0; rotation < 4; rotation++) {
    const { cells, width, height } = piece.shapes[rotation]!
    const floor = placeOf(rotation, 0)
    const twinFloor = placeOf(twins[rotation]!, 0)
    const rows = Math.min(until, rules.height + HIDDEN_ROWS - height + 1)
    if (twinFloor < floor) {
      for (let y = 0; y < rows; y++) fits[floor + y] = fits[twinFloor + y]!
      continue
    }
    const betweenWalls = (1 << (rules.width - width + 1)) - 1
    for (let y = 0; y < rows; y++) {
      let blocked = 0
      for (let at = 0; at < cells.length && y + cells[at]!.y < top; at++) {
        blocked |= masks[y + cells[at]!.y]! >> cells[at]!.x
      }
      fits[floor + y] = betweenWalls & ~blocked
    }
  }
}

function createRoom(rules: Rules, piece: Piece): Room {
  const { turnsFrom, twins, deepestTurn } = turningOf(rules, piece)
  return {
    turnsFrom,
    twins,
    deepestTurn,
    rules,
    piece,
    fits: new Int32Array(PLACES),
    top: Layout.Stride,
    airways: null,
  }
}

type Rooms = WeakMap<Piece, Room>

const roomsByRules = /* @__PURE__ */ new WeakMap<Rules, Rooms>()
let latest: { readonly key: string; readonly rooms: Rooms } | undefined

/** Each game has rules of its own, but those that follow each other seldom differ in how a piece moves. */
function shareRooms(rules: Rules): Rooms {
  const { width, height, kicks, turns, halfTurns, spins, allSpins } = rules
  const key = JSON.stringify([width, height, kicks, turns, halfTurns, spins, allSpins])
  if (latest?.key !== key) latest = { key, rooms: new WeakMap() }
  roomsByRules.set(rules, latest.rooms)
  return latest.rooms
}

/** The room for a piece on a stack. It holds until the next call for that piece. */
export function roomFor(rules: Rules, piece: Piece, masks: readonly number[], top: number): Room {
  const rooms = roomsByRules.get(rules) ?? shareRooms(rules)
  let room = rooms.get(piece)
  if (!room) rooms.set(piece, (room = createRoom(rules, piece)))
  const changedRows = Math.max(top, room.top)
  room.top = top
  measure(room, masks, changedRows)
  return room
}
