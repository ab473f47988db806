import { decoder, encoder, Mino, type EncodePage } from 'tetris-fumen'
import { refuse } from '../errors'
import { piecesOf, type Cell, type PieceSet } from '../piece'
import { HEIGHT, isInField, misfit } from './field'
import type { FumenPiece } from './read'

type Operation = NonNullable<EncodePage['operation']>

const ROTATIONS = ['spawn', 'right', 'left', 'reverse'] as const

const textOf = (cells: readonly Cell[]) => cells.map(({ x, y }) => `${x},${y}`).join(' ')

/** A fumen notes one cell of a piece, which must be in the field, so at the very top only some turns can be written. */
function canBeWritten(operation: Operation) {
  if (operation.y < HEIGHT - 1) return true
  try {
    const [page] = decoder.decode(encoder.encode([{ operation }]))
    return textOf(page!.mino().positions()) === textOf(Mino.from(operation).positions())
  } catch {
    return false
  }
}

/** Each way in which a fumen could place these cells: by the piece's letter, its turn and the cell that it turns about. */
function placingsOf({ kind, cells }: FumenPiece): Operation[] {
  if (!/^[IOTSZLJ]$/.test(kind) || cells.length !== 4) return []
  const wanted = textOf([...cells].sort((a, b) => a.y - b.y || a.x - b.x))
  const type = kind as Operation['type']
  return ROTATIONS.flatMap((rotation) => cells.map(({ x, y }) => ({ type, rotation, x, y }))).filter(
    (operation) => textOf(Mino.from(operation).positions()) === wanted,
  )
}

const notOneOfSeven = (kind: string) => misfit(`only the seven tetrominoes, and this ${kind} is not one of them`)

/** Shapes of a game's own will do if each is the tetromino of its letter, however it turns. */
export function checkShapes(set: PieceSet) {
  const odd = piecesOf(set).find(({ kind, shapes }) => shapes.some(({ cells }) => !placingsOf({ kind, cells }).length))
  if (odd) throw notOneOfSeven(odd.kind)
}

export function operationOf(piece: FumenPiece): Operation {
  if (!Array.isArray(piece.cells)) refuse('invalid-argument', 'page.piece', '{ kind, cells }', piece)
  const placings = placingsOf(piece)
  if (!placings.length) throw notOneOfSeven(piece.kind)
  const operation = piece.cells.every(isInField) && placings.find(canBeWritten)
  if (!operation) throw misfit(`only pieces inside its field of 10 by ${HEIGHT}`)
  return operation
}
