import { BlocksError, type BlocksErrorCode } from '@blocks/core'
import { readFumen } from '@blocks/core/fumen'
import { parsePuzzle } from '@blocks/core/puzzle'
import { PUZZLE_FAULTS } from '../../link/problem'
import { draftOfPuzzle, heightFor, HEIGHTS, piecesOf, stackOf, type Draft } from './draft'
import { FaultInText } from './fault'
import { readPicture } from './picture'

const MAX_TEXT = 20_000

/** One position in what was pasted. */
export interface PastedPage {
  readonly changes: Partial<Draft>
  /** How many full rows were taken out. */
  readonly fullRows: number
}

const FAULTS: Partial<Record<BlocksErrorCode, FaultInText['word']>> = {
  'no-fumen': 'fumenVersion',
  'several-fumens': 'severalFumens',
  'fumen-damaged': 'fumenDamaged',
  ...PUZZLE_FAULTS,
}

function placed(rows: readonly string[], width: number, draft: Draft): Partial<Draft> {
  const cells = stackOf([...rows].reverse()).reverse()
  if (cells.length > HEIGHTS.max) throw new FaultInText('pictureHeight', { count: cells.length, most: HEIGHTS.max })
  return { cells, width, height: heightFor(cells.length, draft.height) }
}

function pictureIn(text: string, draft: Draft): PastedPage {
  const { rows, width, fullRows } = readPicture(text, piecesOf(draft))
  return { changes: placed(rows, width, draft), fullRows }
}

function fumenIn(text: string, draft: Draft): PastedPage[] {
  const options = { ...draft.options, pieces: 'tetrominoes' } as const
  // A page with pieces of its own replaces the queue; one without leaves what was typed.
  return readFumen(text).map(({ board, queue, held, fullRows }) => ({
    changes: { ...placed(board.split('\n'), 10, draft), options, ...(queue && { queue, held: held ?? '' }) },
    fullRows,
  }))
}

/** The position in a link to one of the demo's games. */
function linkIn(link: string, draft: Draft): PastedPage {
  const parameters = new URLSearchParams(/\?([^#]*)/.exec(link)?.[1])
  const [board, queue] = [parameters.get('board'), parameters.get('queue')]
  if (!board && !queue)
    throw new FaultInText(parameters.has('seed') || parameters.has('mode') ? 'isGameLink' : 'isOtherLink')
  const options = {
    ...draft.options,
    pieces: parameters.get('pieces') === 'pentominoes' ? 'pentominoes' : 'tetrominoes',
  } as const
  const { changes, fullRows } = pictureIn(board || '.'.repeat(10), { ...draft, options })
  return { changes: { ...changes, options, ...(queue && { queue, held: '' }) }, fullRows }
}

function pagesIn(text: string, draft: Draft): PastedPage[] {
  const plain = text.normalize('NFKC')
  // JSON often comes in a block of code, or with a line about it.
  const [json] = /\{\s*"(?:.*\}|.*)/s.exec(text) ?? []
  if (json || /blockspuzzle\d/i.test(plain)) return [{ changes: draftOfPuzzle(parsePuzzle(json ?? text)), fullRows: 0 }]
  if (/blocks(match)?\d+-/i.test(plain)) throw new FaultInText('isReplay')
  // No picture has an @.
  if (/@|%(25)*40/.test(plain)) return fumenIn(text, draft)
  const [link] = /:\/\/[\w\-.~:/?#&=%+*,]*/.exec(plain) ?? []
  return [link ? linkIn(link, draft) : pictureIn(text, draft)]
}

/** What a pasted picture, fumen, puzzle or link would change in a draft, for each of its pages. Throws a `FaultInText`. */
export function readPasted(text: string, draft: Draft): PastedPage[] {
  if (text.length > MAX_TEXT) throw new FaultInText('tooLong', { most: MAX_TEXT })
  try {
    return text.trim() ? pagesIn(text, draft) : []
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    throw new FaultInText(FAULTS[error.code] ?? 'badPuzzle', { cause: error.message })
  }
}
