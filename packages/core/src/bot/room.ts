import { HIDDEN_ROWS, type Board } from '../board'
import type { Piece } from '../piece'
import { countBits } from './bits'

/** The length of a list with an entry for each row and rotation in the tallest well. */
export const MAX_PLACES = (40 + HIDDEN_ROWS) * 4

/** The entry for a row and a rotation in such a list. An entry is a mask, whose bit x stands for column x. */
export const placeOf = (y: number, rotation: number) => y * 4 + rotation

/** Marks in `room` every place where the piece fits. */
export function findRoom({ masks, top, width }: Board, { shapes }: Piece, room: Int32Array) {
  room.fill(0)
  for (let rotation = 0; rotation < 4; rotation++) {
    const shape = shapes[rotation]!
    const { cells } = shape
    const betweenWalls = (1 << (width - shape.width + 1)) - 1
    for (let y = 0; y + shape.height <= masks.length; y++) {
      let blocked = 0
      for (let at = 0; y < top && at < cells.length; at++) blocked |= masks[y + cells[at]!.y]! >> cells[at]!.x
      room[placeOf(y, rotation)] = betweenWalls & ~blocked
    }
  }
}

export const hasRoom = (room: Int32Array, rotation: number, x: number, y: number) =>
  x >= 0 && y >= 0 && placeOf(y, rotation) < MAX_PLACES && ((room[placeOf(y, rotation)]! >> x) & 1) === 1

/** In how many sets of cells the piece could rest, whether or not it can get there. */
export function countRests(room: Int32Array, twins: readonly number[], top: number): number {
  let count = 0
  for (let rotation = 0; rotation < 4; rotation++) {
    if (twins[rotation] !== rotation) continue
    let under = 0
    for (let y = 0; y <= top && placeOf(y, rotation) < MAX_PLACES; y++) {
      const fitting = room[placeOf(y, rotation)]!
      count += countBits(fitting & ~under)
      under = fitting
    }
  }
  return count
}
