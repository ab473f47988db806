import { cellsAt, kindsOf, pieceOf, picturesOf, piecesOf, type Cell, type Rotation } from '../piece'
import { oneOf, read, whole } from '../schema'
import type { Shapes } from '../shapes'
import type { Rules } from './types'
import { ruleFields } from './validate'

/** One shape of a set. */
export interface ShapeInfo {
  /** Its letter. */
  readonly kind: string
  /** As `rules.pieces` would give it. */
  readonly picture: Shapes[string]
  /** The side of the square that it turns in. */
  readonly side: number
  /** Of the tightest box around its cells, as it enters. */
  readonly width: number
  readonly height: number
}

const readPieces = (rules: Pick<Rules, 'pieces'>) =>
  read(ruleFields.pieces, rules?.pieces, 'rules.pieces', 'invalid-rules')

/** The shapes that some rules deal. */
export function shapesOf(rules: Pick<Rules, 'pieces'>): ShapeInfo[] {
  const set = readPieces(rules)
  return piecesOf(set).map(({ kind, side, shapes: [{ width, height }] }) => ({
    kind,
    picture: picturesOf(set)[kind]!,
    side,
    width,
    height,
  }))
}

/** A piece's cells, by y and then x, counted from the bottom left of the tightest box around them. */
export function shapeOf(rules: Pick<Rules, 'pieces'>, kind: string, rotation: Rotation = 0): Cell[] {
  const set = readPieces(rules)
  read(oneOf(...kindsOf(set)), kind, 'kind', 'invalid-argument')
  read(whole(0, 3), rotation, 'rotation', 'invalid-argument')
  return cellsAt(pieceOf(set, kind)!.shapes[rotation].masks, 0, 0)
}
