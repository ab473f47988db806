import type { Choice } from '../bot/placement'
import { pieceOf, type Cell, type Piece } from '../piece'
import type { Spin } from '../rules/rotation'
import { fieldsOf } from './connection'

const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const
const SPINS: readonly Spin[] = ['none', 'mini', 'full']

/** A move, as the protocol writes it. (x, y) is the piece's centre. */
export interface TbpMove {
  readonly location: {
    readonly type: string
    readonly orientation: (typeof ORIENTATIONS)[number]
    readonly x: number
    readonly y: number
  }
  readonly spin: Spin
}

/**
 * The centre, from the bottom left of the piece's shape. In a square of three it is the middle. I and O have no middle
 * cell, so theirs is one of the four around the middle, and goes round clockwise as they turn.
 */
function centreOf({ kind, shapes }: Piece, rotation: number): Cell {
  // prettier-ignore
  const inSquare = kind === 'I' ? [[1, 2], [2, 2], [2, 1], [1, 1]] : kind === 'O' ? [[0, 0], [0, 1], [1, 1], [1, 0]] : []
  const [x = 1, y = 1] = inSquare[rotation] ?? []
  const { left, bottom } = shapes[rotation]!
  return { x: x - left, y: y - bottom }
}

export function writeMove(choice: Choice): TbpMove {
  const piece = choice.from.piece!
  const { x, y, rotation, spin } = choice.spot
  const centre = centreOf(piece, rotation)
  return {
    location: { type: piece.kind, orientation: ORIENTATIONS[rotation], x: x + centre.x, y: y + centre.y },
    spin,
  }
}

/** The move without any fields that it does not need, or null if it is not one. */
export function readMove(value: unknown): TbpMove | null {
  const { location, spin } = fieldsOf(value)
  const { type, orientation, x, y } = fieldsOf(location)
  const isMove =
    pieceOf('tetrominoes', type) &&
    ORIENTATIONS.some((name) => name === orientation) &&
    Number.isInteger(x) &&
    Number.isInteger(y) &&
    SPINS.some((name) => name === spin)
  return isMove ? ({ location: { type, orientation, x, y }, spin } as TbpMove) : null
}

/** By y, then x. */
export function cellsOfMove({ location: { type, orientation, x, y } }: TbpMove): Cell[] {
  const piece = pieceOf('tetrominoes', type)!
  const rotation = ORIENTATIONS.indexOf(orientation)
  const centre = centreOf(piece, rotation)
  return piece.shapes[rotation]!.cells.map((cell) => ({ x: x - centre.x + cell.x, y: y - centre.y + cell.y }))
}
