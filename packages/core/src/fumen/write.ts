import { encoder, Field, type EncodePage } from 'tetris-fumen'
import { refuse } from '../errors'
import { stateOf } from '../game/game'
import type { Game } from '../game/types'
import { parseQueue } from '../notation'
import { readPastedRows } from '../picture/pasted-rows'
import { checkWidth, HEIGHT, MAX_TEXT, misfit, stackOf, WIDTH } from './field'
import { checkShapes, operationOf } from './operation'
import { readQuiz, writeQuiz } from './quiz'
import type { FumenPage } from './read'

/** A position to write. A puzzle, and a page from `readFumen`, are both one. */
export interface FumenPosition {
  /** A picture 10 wide, top row first. */
  readonly board: string
  readonly queue?: string
  readonly held?: string | null
}

/** One of several pages to write. Its stack is its `field`, or else its `board`. */
export type FumenDraft = Partial<FumenPage>

/** A quiz is a comment, and this many letters fit in one with room to spare. */
const MAX_QUIZ = 4000
/** A comment is stored escaped, where a sign outside ASCII takes up to six. */
const MAX_COMMENT = 4095
/** The fewest characters that a page takes. */
const PAGE_LENGTH = 3

function positionOf(game: Game): FumenPosition {
  const { rules } = stateOf(game)
  const { rows, clearing, active, next, hold } = game.snapshot()
  checkWidth(rules.width)
  const board = stackOf(rows.filter((_, y) => !clearing.includes(y)).reverse()).join('\n')
  // A fumen knows only the seven tetrominoes and grey.
  if (rules.pieces === 'pentominoes') return { board: board.replace(/[A-Z]/g, 'G') }
  checkShapes(rules.pieces)
  return { board, queue: (active?.kind ?? '') + next.join(''), held: hold }
}

function fieldOf(picture: unknown): Field {
  const rows = readPastedRows(picture).reverse()
  checkWidth(rows[0]?.length ?? WIDTH)
  const stack = stackOf(rows)
  if (stack.length > HEIGHT) throw misfit(`a stack of up to ${HEIGHT} rows, not ${stack.length}`)
  const cells = stack.join('').replaceAll('G', 'X').replaceAll('.', '_')
  const [other] = /[^IOTSZLJX_]/.exec(cells) ?? []
  if (other) throw misfit(`only the seven tetrominoes and grey, not ${other}`)
  return Field.create(cells)
}

function quizOf({ queue = '', held }: FumenDraft): string {
  const letters = parseQueue(queue, 'tetrominoes')
  if (letters.length > MAX_QUIZ) throw misfit(`a queue of up to ${MAX_QUIZ} pieces, not ${letters.length}`)
  const inHold = parseQueue(held ?? '', 'tetrominoes')
  if (inHold.length > 1) refuse('invalid-argument', 'held', 'one letter', held)
  return letters || inHold ? writeQuiz(inHold, letters) : ''
}

function commentOf(page: FumenDraft): string {
  const { comment: words = '' } = page
  if (typeof words !== 'string') refuse('invalid-argument', 'page.comment', 'text', words)
  const isQuiz = words.startsWith('#Q=')
  if (isQuiz && !readQuiz(words)) throw misfit('no comment that starts with #Q= but a quiz, such as #Q=[S](T)IO')
  // A page that was read has its queue in its comment already, or in the pieces of the pages after it.
  const comment = isQuiz || 'fullRows' in page ? words : [quizOf(page), words].filter(Boolean).join(';')
  const { length } = escape(comment)
  if (length > MAX_COMMENT) throw misfit(`a comment of up to ${MAX_COMMENT} characters once escaped, not ${length}`)
  return comment
}

/**
 * Whether each page's piece locks, which decides the queue that is read. A piece that is only shown on its way leaves
 * the queue as it was, or comes after the last piece of that queue. Where no queue is given, it leaves the stack as it was.
 */
function lockingOf(pages: readonly FumenDraft[]): boolean[] {
  let isUsedUp = false
  return pages.map(({ piece, queue, field, board, comment = '' }, index) => {
    const after = pages[index + 1]
    if (!piece || (queue && readQuiz(comment))) return true
    if (!queue) return !after || (after.field ?? after.board) !== (field ?? board)
    const locks = !isUsedUp && after?.queue !== queue
    isUsedUp ||= locks && queue.length === 1
    return locks
  })
}

function encode(pages: readonly FumenDraft[]): string {
  const tooLong = () => misfit(`up to ${MAX_TEXT} characters, and these ${pages.length} pages need more`)
  if (pages.length * PAGE_LENGTH > MAX_TEXT) throw tooLong()
  const drafts = pages.map((page, index): EncodePage => {
    if (typeof page !== 'object' || !page) refuse('invalid-argument', `page ${index + 1}`, 'an object', page)
    const operation = page.piece ? operationOf(page.piece) : undefined
    return { field: fieldOf(page.field ?? page.board), operation, comment: commentOf(page) }
  })
  const code = encoder.encode(lockingOf(pages).map((lock, index) => ({ ...drafts[index], flags: { lock } })))
  if (code.length > MAX_TEXT) throw tooLong()
  return code
}

/**
 * A fumen of a list of pages, each with its stack, piece and comment. A game or a position gives one page, with its
 * pieces as the quiz; pentominoes come out grey. Throws `fumen-misfit` for what a fumen cannot hold: a well that is not
 * 10 wide, a stack of more than 23 rows, other shapes, or more than `readFumen` takes.
 */
export function writeFumen(source: Game | FumenPosition | readonly FumenDraft[]): string {
  if (typeof source !== 'object' || !source || (Array.isArray(source) && !source.length)) {
    refuse('invalid-argument', 'position', 'a game, a position, or a list of one or more pages', source)
  }
  if (Array.isArray(source)) return encode(source)
  const { board, queue, held } = 'snapshot' in source ? positionOf(source) : (source as FumenPosition)
  return encode([{ board, queue, held }])
}
