import { NAMED_SHAPES, sideOf, type Shapes } from './shapes'

/** A square of the well: `x` counts from the left and `y` from the floor, both from 0. */
export interface Cell {
  readonly x: number
  readonly y: number
}

/** Quarter turns clockwise from the way a piece enters. */
export type Rotation = 0 | 1 | 2 | 3

/** One row of the widest shape. */
export const enum ShapeRow {
  Bits = 5,
  Mask = (1 << Bits) - 1,
}

/** One orientation of a piece. Everything counts from the bottom left of the tightest box around its cells. */
export interface Shape {
  /** By y, then x. */
  readonly cells: readonly Cell[]
  /** One mask a row, lowest first; bit x is column x. */
  readonly masks: readonly number[]
  /** The same in one number, with the lowest row in the lowest bits. */
  readonly bits: number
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
  /** How it spins under rules that have spins: by its corners, or only by being wedged. */
  readonly spin: 'corners' | 'wedged' | null
}

/** A set of shapes, as `rules.pieces` gives it. */
export type PieceSet = keyof typeof NAMED_SHAPES | Shapes

/** The pieces that can spin, by the name of their set. */
const SPINS: Record<string, Record<string, Piece['spin']>> = {
  tetrominoes: { T: 'corners', I: 'wedged', J: 'wedged', L: 'wedged', S: 'wedged', Z: 'wedged' },
}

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
    bits: masks.reduceRight((bits, mask) => (bits << ShapeRow.Bits) | mask),
    width,
    height,
    left,
    bottom,
  }
}

function cellsIn(picture: string): Cell[] {
  const rows = picture.split('/').reverse()
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === 'X' ? { x, y } : [])))
}

function pieceFrom(kind: string, pictures: Shapes[string], spin: Piece['spin']): Piece {
  const side = sideOf(pictures)
  const states = [pictures].flat().map(cellsIn)
  while (typeof pictures === 'string' && states.length < 4) {
    states.push(states.at(-1)!.map(({ x, y }) => ({ x: y, y: side - 1 - x })))
  }
  const shapeAt = (rotation: Rotation) => shapeFrom(states[rotation % states.length]!)
  return { kind, side, shapes: [shapeAt(0), shapeAt(1), shapeAt(2), shapeAt(3)], spin }
}

export const picturesOf = (set: PieceSet): Shapes => (typeof set === 'string' ? NAMED_SHAPES[set] : set)

const built = /* @__PURE__ */ new WeakMap<Shapes, readonly Piece[]>()

/** `set` must have been checked, which freezes it. */
export function piecesOf(set: PieceSet): readonly Piece[] {
  const shapes = picturesOf(set)
  if (!built.has(shapes)) {
    const spins = typeof set === 'string' ? SPINS[set] : undefined
    const pieces = Object.entries(shapes).map(([kind, pictures]) => pieceFrom(kind, pictures, spins?.[kind] ?? null))
    built.set(shapes, pieces)
  }
  return built.get(shapes)!
}

export const kindsOf = (set: PieceSet) => Object.keys(picturesOf(set))

export const pieceOf = (set: PieceSet, kind: unknown) => piecesOf(set).find((piece) => piece.kind === kind)

/** The cells of a shape whose bottom left is at (x, y). Searches make many, and `map` is slower. */
export function cellsOf({ cells }: Shape, x: number, y: number): Cell[] {
  const placed = Array<Cell>(cells.length)
  for (let at = 0; at < cells.length; at++) placed[at] = { x: x + cells[at]!.x, y: y + cells[at]!.y }
  return placed
}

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
