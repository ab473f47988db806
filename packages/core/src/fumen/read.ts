import { decoder, type Page } from 'tetris-fumen'
import type { Cell } from '../piece'
import { isInField, stackOf } from './field'
import { damaged, findFumen } from './find'
import { afterLock, readQuiz, type Quiz } from './quiz'

/** A piece in its place. */
export interface FumenPiece {
  readonly kind: string
  /** By y, then x. */
  readonly cells: readonly Cell[]
}

/** One page of a fumen, in the notation that games and puzzles take. */
export interface FumenPage {
  /** The stack, 10 wide and top row first. It is empty text for an empty well. */
  readonly board: string
  /** The page's quiz, or else the pieces that lock from this page on. A page's own piece is not placed: it is first. */
  readonly queue: string
  /** The piece that the quiz has in hold. */
  readonly held: string | null
  /** How many full rows were taken out of the stack, since no game can start with one. */
  readonly fullRows: number
  /** The stack as it is drawn: `board` with its full rows. */
  readonly field: string
  /** The piece that the page shows, which is in neither `field` nor `board`. */
  readonly piece: FumenPiece | null
  /** The page's text, which may be a quiz. */
  readonly comment: string
}

/**
 * Each page's quiz. On the pages that carry one on, fumen takes out the spaces and so runs any words into the pieces.
 * Such a quiz is followed here instead, from the page where it was written.
 */
function quizzesOf(pages: readonly Page[]): (Quiz | undefined)[] {
  let carried: Quiz | undefined
  return pages.map(({ comment, refs, operation, flags }) => {
    const quiz = (refs.comment !== undefined && carried) || readQuiz(comment)
    const hasWords = quiz && /^\s*[^;\s]/.test(quiz.words)
    if (!hasWords) carried = undefined
    else carried = flags.lock && operation ? afterLock(quiz, operation.type) : quiz
    return quiz
  })
}

/** `toLock` is the pieces that lock from this page on. One that does not lock is only being shown on its way. */
function piecesOf(page: Page, quiz: Quiz | undefined, toLock: string): Pick<FumenPage, 'queue' | 'held'> {
  if (quiz?.queue) return { queue: quiz.queue, held: quiz.held || null }
  return { queue: quiz?.held || toLock || (page.operation?.type ?? ''), held: null }
}

function pieceOf(page: Page): FumenPiece | null {
  if (!page.operation) return null
  const cells = page.mino().positions()
  if (!cells.every(isInField)) throw new RangeError('A piece is outside the field.')
  return { kind: page.operation.type, cells }
}

function boardOf(page: Page): Pick<FumenPage, 'board' | 'field' | 'fullRows'> {
  // Drawing a cell whose value is no piece's throws. The last row lies under the floor.
  const drawn = page.field.str({ reduced: false, garbage: true })
  const rows = drawn.replaceAll('_', '.').replaceAll('X', 'G').split('\n').slice(0, -1)
  const kept = rows.filter((row) => row.includes('.'))
  return { board: stackOf(kept).join('\n'), field: stackOf(rows).join('\n'), fullRows: rows.length - kept.length }
}

/**
 * The pages of a fumen. It may stand in a link or among other words, escaped, quoted or broken over lines, in up to
 * 20,000 characters. Throws `no-fumen`, `several-fumens` or `fumen-damaged`.
 */
export function readFumen(text: string): FumenPage[] {
  const code = findFumen(text)
  try {
    let toLock = ''
    const decoded = decoder.decode(code)
    const quizzes = quizzesOf(decoded)
    const pages = decoded.reverse().map((page) => {
      if (page.operation && page.flags.lock) toLock = page.operation.type + toLock
      return {
        ...boardOf(page),
        ...piecesOf(page, quizzes[page.index], toLock),
        piece: pieceOf(page),
        comment: page.comment,
      }
    })
    return pages.reverse()
  } catch {
    throw damaged()
  }
}
