import type { Rules, Snapshot } from '@blocks/core'
import { decoder, encoder, Field, type Page } from 'tetris-fumen'
import { findFumen } from './fumen-text'
import { PositionError, stackOf, type Position } from './position'

const WIDTH = 10
const HEIGHT = 23

/** `#Q=[hold](current)next` */
const QUIZ = /^#Q=\[([IOTSZLJ]?)\]\(([IOTSZLJ]?)\)([IOTSZLJ]*)/i

function queueAt(pages: readonly Page[], index: number): string {
  const [, hold = '', current = '', next = ''] = QUIZ.exec(pages[index]!.comment.replace(/\s/g, '')) ?? []
  const coming = current + next
  // A game starts with nothing held. Second in the queue, that piece is one press of hold away, as it was.
  if (coming || hold) return (coming.slice(0, 1) + hold + coming.slice(1)).toUpperCase()
  // A piece that does not lock is being shown on its way, and comes again on a later page.
  const placed = pages.slice(index).filter((page) => page.operation && page.flags.lock)
  return (placed.length ? placed : [pages[index]!]).map((page) => page.operation?.type ?? '').join('')
}

function rowsOf(page: Page): string[] {
  const { field } = page
  const isInside = ({ x, y }: { x: number; y: number }) => x >= 0 && x < WIDTH && y >= 0 && y <= HEIGHT + 1
  if (page.operation && !page.mino().positions().every(isInside)) throw new RangeError('A piece is outside the field.')
  // Drawing a cell whose value is no piece's throws. The last row lies under the floor.
  const rows = field.str({ reduced: false, garbage: true }).split('\n').slice(0, -1)
  return stackOf(rows.map((row) => row.replaceAll('_', '.').replaceAll('X', 'G')).reverse())
}

/** The position on each page of a pasted fumen. A page's piece is not placed: it comes first in the queue. */
export function readFumen(pasted: string): Position[] {
  const code = findFumen(pasted)
  let pages: Page[]
  let stacks: string[][]
  try {
    pages = decoder.decode(code)
    stacks = pages.map(rowsOf)
  } catch {
    throw new PositionError('fumenDamaged')
  }
  return stacks.map((rows, index) => ({
    rows,
    width: WIDTH,
    // Only the page that is chosen needs it.
    get queue() {
      return queueAt(pages, index)
    },
  }))
}

/** The stack as a fumen, with the pieces in view as its quiz. Null if a fumen cannot hold it. */
export function writeFumen({ rows, width, active, hold, next }: Snapshot, pieces: Rules['pieces']): string | null {
  const stack = stackOf(rows)
  if (width !== WIDTH || stack.length > HEIGHT) return null
  // A fumen knows the seven tetrominoes and grey.
  const isKnown = pieces === 'tetrominoes'
  const cells = stack
    .join('')
    .replace(isKnown ? /G/g : /[^.]/g, 'X')
    .replaceAll('.', '_')
  const [current = '', ...coming] = active ? [active.kind, ...next] : next
  const comment = isKnown && current ? `#Q=[${hold ?? ''}](${current})${coming.join('')}` : undefined
  return encoder.encode([{ field: Field.create(cells), comment }])
}
