import { Size } from './node'

/**
 * A place that a T can spin into. A flat one clears up to two rows, and an upright one up to three:
 *
 *     # . .        # # . .
 *     T T T        # . . .
 *     # T #        # T # #
 *                  # T T #
 *                  # T # #
 */
export interface Slot {
  upright: boolean
  /** The T's middle cell. */
  x: number
  y: number
  /** The side on which it is open: 1 for the right, and -1 for the left. */
  side: number
}

const inWell = (x: number) => x >= 0 && x < Size.Width

/** The cells of a column from row y up, as the low bits of a mask. A wall is solid. */
const cellsFrom = (columns: Int32Array, x: number, y: number) => (inWell(x) ? columns[x]! >> y : -1)

/** Whether the roof in column x is that of a flat slot, and if so in which row the T's middle lies; else 0. */
function flatRow(columns: Int32Array, heights: Int32Array, x: number, side: number): number {
  if (!inWell(x + 2 * side)) return 0
  const y = heights[x + 2 * side]!
  return heights[x + side]! < y && (cellsFrom(columns, x, y - 1) & 0b111) === 0b101 ? y : 0
}

/** The same for an upright slot, which the T gets into by sliding under the roof and then taking its last kick. */
function uprightRow(columns: Int32Array, heights: Int32Array, x: number, side: number): number {
  const y = heights[x + side]! - 2
  if (y < 1 || (cellsFrom(columns, x, y - 1) & 0b11111) !== 0b10000 || cellsFrom(columns, x + side, y) & 1) return 0
  if (cellsFrom(columns, x + 2 * side, y + 2)) return 0
  // Beside a wall the T is kicked in, which takes a floor to stand on.
  if (cellsFrom(columns, x + 3 * side, y + 2) && heights[x + 2 * side] !== y + 2) return 0
  const back = cellsFrom(columns, x - side, y - 1)
  const corners = (back & 1) + ((back >> 2) & 1) + (cellsFrom(columns, x + side, y - 1) & 1)
  return corners >= 2 ? y : 0
}

/** Looks for a slot under the roofs in the columns of the mask `roofed`, and describes the first in `slot`. */
export function findSlot(columns: Int32Array, heights: Int32Array, roofed: number, slot: Slot): boolean {
  for (let x = 0; roofed >> x; x++) {
    if (!((roofed >> x) & 1)) continue
    for (let side = -1; side <= 1; side += 2) {
      if (!inWell(x + side) || heights[x + side]! >= heights[x]!) continue
      const flat = flatRow(columns, heights, x, side)
      const y = flat || uprightRow(columns, heights, x, side)
      if (!y) continue
      slot.upright = !flat
      slot.x = flat ? x + side : x
      slot.y = y
      slot.side = side
      return true
    }
  }
  return false
}

/** Puts a T in the slot, and gives the number of cells that the slot's rows still lack. */
export function fillSlot(columns: Int32Array, { upright, x, y, side }: Slot): number {
  columns[x]! |= (upright ? 0b111 : 0b11) << (y - 1)
  columns[x + side]! |= 1 << y
  if (!upright) columns[x - side]! |= 1 << y
  let lacking = 0
  for (let column = 0; column < Size.Width; column++) {
    const empty = ~columns[column]! >> (y - 1)
    lacking += (empty & 1) + ((empty >> 1) & 1) + (upright ? (empty >> 2) & 1 : 0)
  }
  return lacking
}
