import { decoder, encoder, Mino, type EncodePage } from 'tetris-fumen'
import { refuse } from '../errors'
import type { Cell } from '../piece'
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

/** A piece as a fumen places it: by its letter, its turn and the cell that it turns about. */
export function operationOf(piece: FumenPiece): Operation {
  if (!Array.isArray(piece.cells)) refuse('invalid-argument', 'page.piece', '{ kind, cells }', piece)
  const notOneOfSeven = () => misfit(`only the seven tetrominoes, and this ${piece.kind} is not one of them`)
  if (!/^[IOTSZLJ]$/.test(piece.kind) || piece.cells.length !== 4) throw notOneOfSeven()
  if (!piece.cells.every(isInField)) throw misfit(`only pieces inside its field of 10 by ${HEIGHT}`)
  const type = piece.kind as Operation['type']
  const cells = [...piece.cells].sort((a, b) => a.y - b.y || a.x - b.x)
  const matches = ROTATIONS.flatMap((rotation) => cells.map(({ x, y }) => ({ type, rotation, x, y }))).filter(
    (operation) => textOf(Mino.from(operation).positions()) === textOf(cells),
  )
  if (!matches.length) throw notOneOfSeven()
  const operation = matches.find(canBeWritten)
  if (!operation) throw misfit(`only pieces inside its field of 10 by ${HEIGHT}`)
  return operation
}
