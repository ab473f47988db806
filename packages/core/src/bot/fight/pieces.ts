import { entryX, entryY } from '../../game/entry'
import { piecesOf, type Piece } from '../../piece'
import { canSpin } from '../../rules/rotation'
import type { Rules } from '../../rules/types'
import { turningOf, type Turn } from '../../reach/turns'

/** One orientation of a piece, laid out for the search. */
export interface Form {
  readonly width: number
  readonly height: number
  /** Its four cells, from its bottom left. */
  readonly cellX: Int32Array
  readonly cellY: Int32Array
  /** Its bottom left, from that of the square that it turns in. */
  readonly left: number
  readonly bottom: number
  /** The first rotation that has the same cells. */
  readonly twin: number
  readonly turnsInto: readonly Turn[]
}

/** What the search needs to know of a piece under some rules. */
export interface PieceTable {
  readonly forms: readonly Form[]
  readonly entryX: number
  readonly entryY: number
  /** Whether it spins by its corners, as T does, and whether by being wedged. */
  readonly spinsByCorners: boolean
  readonly spinsWedged: boolean
}

function tableOf(rules: Rules, piece: Piece): PieceTable {
  const { turnsFrom, twins } = turningOf(rules, piece)
  // Turning O moves no cell, so its first form is all that there is to search.
  const forms = piece.shapes.slice(0, piece.kind === 'O' ? 1 : 4).map((shape, rotation) => ({
    width: shape.width,
    height: shape.height,
    cellX: Int32Array.from(shape.cells, ({ x }) => x),
    cellY: Int32Array.from(shape.cells, ({ y }) => y),
    left: shape.left,
    bottom: shape.bottom,
    twin: twins[rotation]!,
    turnsInto: piece.kind === 'O' ? [] : turnsFrom.flat().filter(({ to }) => to === rotation),
  }))
  return {
    forms,
    entryX: entryX(rules, piece),
    entryY: entryY(rules, piece),
    spinsByCorners: canSpin(rules, piece) && piece.spin === 'corners',
    spinsWedged: canSpin(rules, piece) && rules.allSpins === true,
  }
}

export const pieceTables = (rules: Rules) => piecesOf('tetrominoes').map((piece) => tableOf(rules, piece))
