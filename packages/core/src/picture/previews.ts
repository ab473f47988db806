import { refuse } from '../errors'
import type { Cell, PieceSet } from '../piece'
import { NAMED_SHAPES } from '../named-shapes'
import type { Shapes } from '../shapes'

/** A piece as it enters, in the tightest box around it. */
export interface Preview {
  readonly kind: string
  /** Floor first, in dots and the piece's letter. */
  readonly rows: readonly string[]
}

/** A piece's cells as it enters, or undefined if the set has no such letter. It needs none of the engine's tables. */
export function cellsOfPiece(set: PieceSet, kind: string): readonly Cell[] | undefined {
  const shapes: Shapes = typeof set === 'string' ? NAMED_SHAPES[set] : set
  const [picture] = [shapes[kind]].flat()
  if (picture === undefined) return
  if (typeof picture !== 'string' || !/^[.X]{1,5}(\/[.X]{1,5}){0,4}$/.test(picture) || !picture.includes('X')) {
    refuse('invalid-argument', `position.pieces.${kind}`, 'a shape such as "XX/X."', picture)
  }
  const rows = picture.split('/').reverse()
  return rows.flatMap((row, y) => [...row].flatMap((sign, x) => (sign === 'X' ? { x, y } : [])))
}

export function previewOf(kind: string, cells: readonly Cell[]): Preview {
  const span = (axis: 'x' | 'y') => {
    const places = cells.map((cell) => cell[axis])
    const least = Math.min(...places)
    return Array.from({ length: Math.max(...places) - least + 1 }, (_, index) => least + index)
  }
  const letterAt = (x: number, y: number) => (cells.some((cell) => cell.x === x && cell.y === y) ? kind : '.')
  return {
    kind,
    rows: span('y').map((y) =>
      span('x')
        .map((x) => letterAt(x, y))
        .join(''),
    ),
  }
}
