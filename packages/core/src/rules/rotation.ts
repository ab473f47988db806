import { fits, isBlocked, type Board } from '../board'
import type { Piece, Rotation, Shape } from '../piece'
import type { Offset, Rules } from './types'

/** How a piece came to rest: by a full T-spin, a mini spin, or neither. */
export type Spin = 'none' | 'mini' | 'full'

/** After this many upward kicks without a new low, upward offsets are skipped, so no piece stays up for ever. */
export const MAX_UPWARD_KICKS = 15

/** The furthest that any offset may move a piece along one axis. */
export const MAX_KICK = 4

type KickTables = Record<'clockwise' | 'anticlockwise' | 'half', readonly (readonly Offset[])[]>

// Each table lists the offsets of a turn by the rotation that it starts from.
// prettier-ignore
const SRS = {
  clockwise: [
    [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[1, 0], [1, -1], [0, 2], [1, 2]],
    [[1, 0], [1, 1], [0, -2], [1, -2]],
    [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
  anticlockwise: [
    [[1, 0], [1, 1], [0, -2], [1, -2]],
    [[1, 0], [1, -1], [0, 2], [1, 2]],
    [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
  half: [
    [[0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
    [[1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
    [[0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
    [[-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
  ],
} satisfies KickTables

// prettier-ignore
const SRS_LONG = {
  clockwise: [
    [[-2, 0], [1, 0], [-2, -1], [1, 2]],
    [[-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
  anticlockwise: [
    [[-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[1, 0], [-2, 0], [1, -2], [-2, 1]],
    [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  ],
  half: [[[0, 1]], [[1, 0]], [[0, -1]], [[-1, 0]]],
} satisfies KickTables

// prettier-ignore
const SRS_PLUS_LONG = {
  clockwise: [
    [[1, 0], [-2, 0], [-2, -1], [1, 2]],
    [[-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
  anticlockwise: [
    [[-1, 0], [2, 0], [2, -1], [-1, 2]],
    [[-1, 0], [2, 0], [-1, -2], [2, 1]],
    [[-2, 0], [1, 0], [-2, 1], [1, -2]],
    [[1, 0], [-2, 0], [1, 2], [-2, -1]],
  ],
  half: SRS_LONG.half,
} satisfies KickTables

function tablesFor(kicks: 'srs' | 'srs+', piece: Piece): KickTables {
  if (piece.side <= 3) return SRS
  return kicks === 'srs' ? SRS_LONG : SRS_PLUS_LONG
}

/** The offsets to try, in order, when a quarter turn does not fit in place. */
export function kicksFor({ kicks }: Rules, piece: Piece, from: Rotation, clockwise: boolean): readonly Offset[] {
  if (typeof kicks !== 'string') return kicks
  const tables = tablesFor(kicks, piece)
  return (clockwise ? tables.clockwise : tables.anticlockwise)[from]!
}

/** The same for a half turn. */
export const halfKicksFor = ({ kicks }: Rules, piece: Piece, from: Rotation): readonly Offset[] =>
  typeof kicks === 'string' ? tablesFor(kicks, piece).half[from]! : kicks

export const canSpin = (rules: Rules, { spin }: Piece) =>
  rules.spins && (spin === 'corners' || (spin === 'wedged' && rules.allSpins === true))

/** Whether a piece can move neither left, right nor up. */
const isWedged = (board: Board, shape: Shape, x: number, y: number) =>
  !fits(board, shape, x - 1, y) && !fits(board, shape, x + 1, y) && !fits(board, shape, x, y + 1)

/** The corners of a T's square, clockwise from the top left. Corner `rotation` and the next lie beside its point. */
// prettier-ignore
const CORNERS: readonly Offset[] = [[0, 2], [2, 2], [2, 0], [0, 0]]

/** The spin of a T that has just turned into (x, y). */
function spinAt(board: Board, piece: Piece, rotation: Rotation, x: number, y: number, lastKick: boolean): Spin {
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

/** The spin of a piece that can spin, and has just turned into (x, y). */
export function spinAfterTurn(
  board: Board,
  rules: Rules,
  piece: Piece,
  rotation: Rotation,
  x: number,
  y: number,
  lastKick: boolean,
): Spin {
  const tSpin = piece.spin === 'corners' ? spinAt(board, piece, rotation, x, y, lastKick) : 'none'
  return tSpin === 'none' && rules.allSpins && isWedged(board, piece.shapes[rotation], x, y) ? 'mini' : tSpin
}
