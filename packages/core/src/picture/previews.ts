import { refuse } from '../errors'
import { pieceOf, type Cell } from '../piece'

/** What letters stand for: a set by its name, or shapes of your own, as the rule `pieces` takes them. */
export type PictureSet = 'tetrominoes' | 'pentominoes' | Readonly<Record<string, string | readonly string[]>>

/** A piece as it enters, in the tightest box around it. */
export interface Preview {
  readonly kind: string
  /** Floor first, in dots and the piece's letter. */
  readonly rows: readonly string[]
}

/** A piece's cells as it enters, or undefined if the set has no such letter. */
export function cellsOfPiece(set: PictureSet, kind: string): readonly Cell[] | undefined {
  if (typeof set === 'string') return pieceOf(set, kind)?.shapes[0].cells
  const [picture] = [set[kind]].flat()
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
