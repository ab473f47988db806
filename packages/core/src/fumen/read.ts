import { decoder, type Page } from 'tetris-fumen'
import { HEIGHT, stackOf, WIDTH } from './field'
import { damaged, findFumen } from './find'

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
}

/** `#Q=[hold](current)next` */
const QUIZ = /^#Q=\[([IOTSZLJ]?)\]\(([IOTSZLJ]?)\)([IOTSZLJ]*)/

/** `toLock` is the pieces that lock from this page on. One that does not lock is only being shown on its way. */
function piecesOf(page: Page, toLock: string): Pick<FumenPage, 'queue' | 'held'> {
  const [, held = '', current = '', next = ''] = QUIZ.exec(page.comment.replace(/\s/g, '').toUpperCase()) ?? []
  if (current + next) return { queue: current + next, held: held || null }
  return { queue: held || toLock || (page.operation?.type ?? ''), held: null }
}

function boardOf(page: Page): Pick<FumenPage, 'board' | 'fullRows'> {
  const isInside = ({ x, y }: { x: number; y: number }) => x >= 0 && x < WIDTH && y >= 0 && y <= HEIGHT + 1
  if (page.operation && !page.mino().positions().every(isInside)) throw new RangeError('A piece is outside the field.')
  // Drawing a cell whose value is no piece's throws. The last row lies under the floor.
  const drawn = page.field.str({ reduced: false, garbage: true })
  const rows = drawn.replaceAll('_', '.').replaceAll('X', 'G').split('\n').slice(0, -1)
  const kept = rows.filter((row) => row.includes('.'))
  return { board: stackOf(kept).join('\n'), fullRows: rows.length - kept.length }
}

/**
 * The pages of a fumen. It may stand in a link or among other words, escaped, quoted or broken over lines, in up to
 * 20,000 characters. Throws `no-fumen`, `several-fumens` or `fumen-damaged`.
 */
export function readFumen(text: string): FumenPage[] {
  const code = findFumen(text)
  try {
    let toLock = ''
    const lastFirst = decoder.decode(code).reverse()
    const pages = lastFirst.map((page) => {
      if (page.operation && page.flags.lock) toLock = page.operation.type + toLock
      return { ...boardOf(page), ...piecesOf(page, toLock) }
    })
    return pages.reverse()
  } catch {
    throw damaged()
  }
}
