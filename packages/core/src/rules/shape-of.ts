import { cellsAt, kindsOf, pieceOf, type Cell, type Rotation } from '../piece'
import { oneOf, read, whole } from '../schema'
import type { Rules } from './types'
import { ruleFields } from './validate'

/** A piece's cells, by y and then x, counted from the bottom left of the tightest box around them. */
export function shapeOf(rules: Pick<Rules, 'pieces'>, kind: string, rotation: Rotation = 0): Cell[] {
  const set = read(ruleFields.pieces, rules?.pieces, 'rules.pieces', 'invalid-rules')
  read(oneOf(...kindsOf(set)), kind, 'kind', 'invalid-argument')
  read(whole(0, 3), rotation, 'rotation', 'invalid-argument')
  return cellsAt(pieceOf(set, kind)!.shapes[rotation].masks, 0, 0)
}
