import { isBlocked, type Board } from '../board'
import type { Piece, Rotation } from '../piece'
import type { Offset, Rules } from './types'

/** How a piece came to rest: by a full T-spin, a mini one, or neither. */
export type Spin = 'none' | 'mini' | 'full'

/** After this many upward kicks without a new low, upward offsets are skipped, so no piece stays up for ever. */
export const MAX_UPWARD_KICKS = 15

/** The furthest that any offset may move a piece along one axis. */
export const MAX_KICK = 4

type KickTable = readonly (readonly Offset[])[]

// The offsets of a clockwise turn, by the rotation that it starts from.
// prettier-ignore
const SRS_SMALL: KickTable = [
  [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[1, 0], [1, -1], [0, 2], [1, 2]],
  [[1, 0], [1, 1], [0, -2], [1, -2]],
  [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
]
// prettier-ignore
const SRS_LONG: KickTable = [
  [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[1, 0], [-2, 0], [1, -2], [-2, 1]],
]

/** A turn the other way undoes the clockwise turn that ends where it starts. */
const reversed = (table: KickTable): KickTable =>
  table.map((_, from) => table[(from + 3) % 4]!.map(([x, y]) => [0 - x, 0 - y]))

const SRS_SMALL_BACK = reversed(SRS_SMALL)
const SRS_LONG_BACK = reversed(SRS_LONG)

/** The offsets to try, in order, when a turn does not fit in place. */
export function kicksFor(rules: Rules, piece: Piece, from: Rotation, clockwise: boolean): readonly Offset[] {
  if (rules.kicks !== 'srs') return rules.kicks
  if (piece.size > 3) return (clockwise ? SRS_LONG : SRS_LONG_BACK)[from]!
  return (clockwise ? SRS_SMALL : SRS_SMALL_BACK)[from]!
}

export const canSpin = (rules: Rules, piece: Piece) =>
  rules.spins && piece.kind === 'T' && rules.pieces === 'tetrominoes'

/** The spin of a T that has just turned into (x, y). */
export function spinAt(board: Board, piece: Piece, rotation: Rotation, x: number, y: number, lastKick: boolean): Spin {
  const left = x - piece.shapes[rotation].left
  const bottom = y - piece.shapes[rotation].bottom
  // One bit a corner, clockwise from the top left, so bits `rotation` and the next lie beside the point.
  const corners =
    +isBlocked(board, left, bottom + 2) |
    (+isBlocked(board, left + 2, bottom + 2) << 1) |
    (+isBlocked(board, left + 2, bottom) << 2) |
    (+isBlocked(board, left, bottom) << 3)
  const open = ~corners & 0b1111
  const severalOpen = open & (open - 1)
  if (severalOpen) return 'none'
  const besidePoint = (1 << rotation) | (1 << ((rotation + 1) % 4))
  return lastKick || !(open & besidePoint) ? 'full' : 'mini'
}
