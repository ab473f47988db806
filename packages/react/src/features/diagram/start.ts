import type { Picture, PictureOptions } from '@blocks/core/picture'

/** A game that starts from a diagram. */
export interface Start {
  board: string
  queue: string
  /** One with no gravity, so that the reader can try the position at leisure, and undo. */
  mode: typeof PLAYED_AS
  options: { width: number; height: number; pieces: PictureOptions['pieces'] }
}

const PLAYED_AS = 'zen'
const WIDTHS = { min: 4, max: 24 }
/** A low well has large cells. */
const HEIGHTS = { min: 12, max: 40 }
const HEADROOM = 8
const LETTERS = { tetrominoes: 'IOTSZLJ', pentominoes: 'IFELJNMPQTUVWXYRZS' }

/**
 * The game that a picture stands for, or null if no well is of its size. The piece and the outlines show where to
 * play, so they are left out, and so are full rows. `queue` is that of a fumen's page.
 */
export function startOf(
  { rows, piece, next, hold }: Picture,
  pieces: PictureOptions['pieces'] = 'tetrominoes',
  queue = '',
): Start | null {
  const letters = typeof pieces === 'string' ? LETTERS[pieces] : Object.keys(pieces).join('')
  const cellAt = (letter: string, x: number, y: number) => {
    if (/[a-z.]/.test(letter) || piece?.cells.some((cell) => cell.x === x && cell.y === y)) return '.'
    return letters.includes(letter) ? letter : 'G'
  }
  const stack = rows
    .map((row, y) => row.replace(/./g, (letter, x) => cellAt(letter, x, y)))
    .filter((row) => row.includes('.'))
  while (stack.length && !/[^.]/.test(stack.at(-1)!)) stack.pop()
  const width = rows[0]!.length
  const height = Math.min(HEIGHTS.max, Math.max(HEIGHTS.min, stack.length + HEADROOM))
  if (width < WIDTHS.min || width > WIDTHS.max || stack.length >= height) return null

  const shown = next.map(({ kind }) => kind).join('')
  const outlined = [...new Set(rows.join('').match(/[a-z]/g))].join('').toUpperCase()
  const dealt =
    (queue.startsWith(shown) ? queue : shown) || [...outlined].filter((kind) => letters.includes(kind)).join('')
  return {
    mode: PLAYED_AS,
    board: stack.reverse().join('\n'),
    // A game starts with nothing held. Second in the queue, that piece is one press of hold away.
    queue: dealt.slice(0, 1) + (hold?.kind ?? '') + dealt.slice(1),
    options: { width, height, pieces },
  }
}
