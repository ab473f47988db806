import { encoder, Field } from 'tetris-fumen'
import { BlocksError, refuse } from '../errors'
import { stateOf } from '../game/game'
import type { Game } from '../game/types'
import { parseBoard, parseQueue } from '../notation'
import { HEIGHT, stackOf, WIDTH } from './field'

/** A position to write. A puzzle, and a page from `readFumen`, are both one. */
export interface FumenPosition {
  /** A picture 10 wide, top row first. */
  readonly board: string
  readonly queue?: string
  readonly held?: string | null
}

/** A quiz is a comment, and this many letters fit in one with room to spare. */
const MAX_QUIZ = 4000
const misfit = (cause: string) => new BlocksError('fumen-misfit', `A fumen holds ${cause}.`)

function positionOf(game: Game): FumenPosition {
  const { rules } = stateOf(game)
  const { rows, clearing, active, next, hold } = game.snapshot()
  if (rules.width !== WIDTH) throw misfit(`a well ${WIDTH} wide, not ${rules.width}`)
  const board = stackOf(rows.filter((_, y) => !clearing.includes(y)).reverse()).join('\n')
  // A fumen knows only the seven tetrominoes and grey.
  if (rules.pieces !== 'tetrominoes') return { board: board.replace(/[A-Z]/g, 'G') }
  return { board, queue: (active?.kind ?? '') + next.join(''), held: hold }
}

/**
 * A fumen of one page, with the pieces as its quiz. Of a game it takes the stack and the pieces in view; pentominoes
 * come out grey. Throws `fumen-misfit` for a well that is not 10 wide, or a stack of more than 23 rows.
 */
export function writeFumen(source: Game | FumenPosition): string {
  if (typeof source !== 'object' || !source) refuse('invalid-argument', 'position', 'a game or a position', source)
  const { board, queue = '', held } = 'snapshot' in source ? positionOf(source) : source
  const stack = stackOf(parseBoard(board, { width: WIDTH, height: Infinity, pieces: 'tetrominoes' }).reverse())
  if (stack.length > HEIGHT) throw misfit(`a stack of up to ${HEIGHT} rows, not ${stack.length}`)
  const letters = parseQueue(queue, 'tetrominoes')
  if (letters.length > MAX_QUIZ) throw misfit(`a queue of up to ${MAX_QUIZ} pieces, not ${letters.length}`)
  const inHold = parseQueue(held ?? '', 'tetrominoes')
  if (inHold.length > 1) refuse('invalid-argument', 'held', 'one letter', held)

  const field = Field.create(stack.join('').replaceAll('G', 'X').replaceAll('.', '_'))
  const comment = letters || inHold ? `#Q=[${inHold}](${letters.slice(0, 1)})${letters.slice(1)}` : undefined
  return encoder.encode([{ field, comment }])
}
