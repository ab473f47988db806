/** A square of the well: `x` counts from the left and `y` from the floor, both from 0. */
export interface Cell {
  readonly x: number
  readonly y: number
}

/** Quarter turns clockwise from the way a piece enters. */
export type Rotation = 0 | 1 | 2 | 3

/** One orientation of a piece. Everything counts from the bottom left of the tightest box around its cells. */
export interface Shape {
  /** By y, then x. */
  readonly cells: readonly Cell[]
  /** One mask a row, lowest first; bit x is column x. */
  readonly masks: readonly number[]
  readonly width: number
  readonly height: number
  /** Where that tight box lies in the square that the piece turns in. */
  readonly left: number
  readonly bottom: number
}

export interface Piece {
  readonly kind: string
  /** The side of the square that it turns in. */
  readonly side: number
  readonly shapes: readonly [Shape, Shape, Shape, Shape]
}

// Each piece as it enters, top row first, in the square that it turns in. The order is part of every seed's deal.
const PICTURES = {
  tetrominoes: '.... IIII|J.. JJJ|..L LLL|OO OO|.SS SS.|.T. TTT|ZZ. .ZZ',
  pentominoes:
    '..... ..... IIIII|.FF FF. .F.|EE. .EE .E.|.... ...L LLLL|.... J... JJJJ|.... NN.. .NNN|.... ..MM MMM.|' +
    'PP. PPP|.QQ QQQ|.T. .T. TTT|U.U UUU|V.. V.. VVV|W.. WW. .WW|.X. XXX .X.|.... ..Y. YYYY|.... .R.. RRRR|' +
    'ZZ. .Z. .ZZ|.SS .S. SS.',
}

export type PieceSet = keyof typeof PICTURES

function shapeFrom(inSquare: readonly Cell[]): Shape {
  const left = Math.min(...inSquare.map(({ x }) => x))
  const bottom = Math.min(...inSquare.map(({ y }) => y))
  const width = Math.max(...inSquare.map(({ x }) => x)) - left + 1
  const height = Math.max(...inSquare.map(({ y }) => y)) - bottom + 1
  const masks = Array.from({ length: height }, () => 0)
  for (const { x, y } of inSquare) masks[y - bottom]! |= 1 << (x - left)
  return {
    cells: cellsAt(masks, 0, 0),
    masks,
    width,
    height,
    left,
    bottom,
  }
}

function pieceFrom(picture: string): Piece {
  const rows = picture.split(' ')
  const side = rows[0]!.length
  let cells = [...rows.join('')].flatMap((letter, at) =>
    letter === '.' ? [] : { x: at % side, y: side - 1 - Math.floor(at / side) },
  )
  const nextShape = () => {
    const shape = shapeFrom(cells)
    cells = cells.map(({ x, y }) => ({ x: y, y: side - 1 - x }))
    return shape
  }
  return { kind: /[A-Z]/.exec(picture)![0], side, shapes: [nextShape(), nextShape(), nextShape(), nextShape()] }
}

const built: Partial<Record<PieceSet, readonly Piece[]>> = {}

export const piecesOf = (set: PieceSet) => (built[set] ??= PICTURES[set].split('|').map(pieceFrom))

export const kindsOf = (set: PieceSet) => piecesOf(set).map(({ kind }) => kind)

export const pieceOf = (set: PieceSet, kind: unknown) => piecesOf(set).find((piece) => piece.kind === kind)

/** The cells of rows of masks whose bottom left is at (x, y): by y, then x. */
export function cellsAt(masks: readonly number[], x: number, y: number): Cell[] {
  const cells: Cell[] = []
  for (let row = 0; row < masks.length; row++) {
    const mask = masks[row]!
    for (let column = 0; mask >> column; column++) {
      if (mask & (1 << column)) cells.push({ x: x + column, y: y + row })
    }
  }
  return cells
}
