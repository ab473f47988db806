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

/** The offsets to try, in order, when a turn does not fit in place. */
export function kicksFor(rules: Rules, piece: Piece, from: Rotation, clockwise: boolean): readonly Offset[] {
  if (rules.kicks !== 'srs') return rules.kicks
  // An anticlockwise turn negates the offsets of the turn that it undoes, and that gives another row of the table.
  if (piece.side > 3) return SRS_LONG[clockwise ? from : (from + 1) % 4]!
  return SRS_SMALL[clockwise || from % 2 ? from : 2 - from]!
}

/** How many rows down a kick can take a piece. */
export const deepestKick = ({ kicks }: Rules) => (kicks === 'srs' ? 2 : Math.max(0, ...kicks.map(([, dy]) => -dy)))

export const canSpin = (rules: Rules, piece: Piece) =>
  rules.spins && piece.kind === 'T' && rules.pieces === 'tetrominoes'

/** The corners of a T's square, clockwise from the top left. Corner `rotation` and the next lie beside its point. */
// prettier-ignore
const CORNERS: readonly Offset[] = [[0, 2], [2, 2], [2, 0], [0, 0]]

/** The spin of a T that has just turned into (x, y). */
export function spinAt(board: Board, piece: Piece, rotation: Rotation, x: number, y: number, lastKick: boolean): Spin {
  const { left, bottom } = piece.shapes[rotation]
  const blocked = (corner: number) => {
    const [dx, dy] = CORNERS[corner % 4]!
    return isBlocked(board, x - left + dx, y - bottom + dy) ? 1 : 0
  }
  const front = blocked(rotation) + blocked(rotation + 1)
  const back = blocked(rotation + 2) + blocked(rotation + 3)
  if (front + back < 3) return 'none'
  return lastKick || front === 2 ? 'full' : 'mini'
}
