import { refuse } from '../errors'
import type { FumenPage } from '../fumen/read'
import type { Snapshot } from '../game/types'
import type { Cell, PieceSet } from '../piece'
import { readPastedRows } from './pasted-rows'
import { cellsOfPiece, previewOf, type Preview } from './previews'

/** A position as a writer gives it. */
export interface DrawnPosition {
  /** A picture, top row first, as people paste it. Rows may be full. */
  readonly board: string
  /** The letters of the pieces to come. */
  readonly next?: string | readonly string[]
  /** The letter of the held piece. */
  readonly hold?: string | null
}

/** Whatever can be drawn. */
export type Position = Snapshot | FumenPage | DrawnPosition

/** How to read a position. */
export interface PictureOptions {
  /** What the letters stand for. Default `'tetrominoes'`. A snapshot needs it only for the previews of its own shapes. */
  readonly pieces?: PieceSet
  /** The letters whose cells are drawn as outlines. */
  readonly outline?: string
  /** The least number of rows. Default a snapshot's well, or what the stack needs. */
  readonly height?: number
}

/** A position, checked and ready to draw. */
export interface Picture {
  /** Floor first. A dot is empty, a capital letter is filled, and a small letter is an outline in that colour. */
  readonly rows: readonly string[]
  /** The piece in play, which `rows` has too. */
  readonly piece: { readonly kind: string; readonly cells: readonly Cell[] } | null
  readonly next: readonly Preview[]
  readonly hold: Preview | null
}

const MAX_SIDE = 100
const MAX_NEXT = 50
/** A quiz may list a whole game. */
const QUIZ_SHOWN = 7
/** Empty rows that a writer leaves over a stack are kept up to this many, which is room for a piece. */
const HEADROOM = 2

interface Source extends Omit<DrawnPosition, 'board'> {
  stack: readonly string[]
  piece?: Picture['piece']
  ghost?: readonly Cell[] | null
  height?: number
  pieces?: PieceSet
}

const heightOf = (rows: readonly string[]) => rows.reduce((top, row, y) => (/[^.]/.test(row) ? y + 1 : top), 0)

/** The named set that has all of a snapshot's letters, and pieces as large as the one in play. */
function guessSet({ rows, next, hold, active }: Snapshot) {
  const letters = [...new Set([...rows, ...next, hold, active?.kind].join('').replace(/[.G]/g, ''))]
  return (['tetrominoes', 'pentominoes'] as const).find(
    (set) =>
      letters.every((kind) => cellsOfPiece(set, kind)) &&
      (!active || cellsOfPiece(set, active.kind)!.length === active.cells.length),
  )
}

function sourceOf(position: Position, set: PieceSet | undefined): Source {
  if ('rows' in position && Array.isArray(position.rows)) {
    const { rows, active, ghost, next, hold, height } = position
    const pieces = set ?? guessSet(position)
    // A snapshot does not say what shapes of a game's own look like, until one is in play.
    return { stack: rows, piece: active, ghost, height, pieces, ...(pieces && { next, hold }) }
  }
  if ('field' in position) {
    const { field, piece, comment, queue, held } = position
    const quiz = comment?.startsWith('#Q=') && { next: queue.slice(0, QUIZ_SHOWN), hold: held }
    return { stack: readPastedRows(field), piece, ...quiz }
  }
  const { board, next, hold } = position as DrawnPosition
  const rows = readPastedRows(board)
  const stack = cellsOfPiece(set ?? 'tetrominoes', 'X') ? rows : rows.map((row) => row.replaceAll('X', 'G'))
  return { stack, next, hold, height: Math.min(stack.length, heightOf(stack) + HEADROOM) }
}

function lettersOf(name: string, given: unknown, most: number): string[] {
  const text = Array.isArray(given) ? given.join('') : (given ?? '')
  const letters = typeof text === 'string' && text.normalize('NFKC').replace(/[\s,]/g, '')
  if (letters === false || letters.length > most || /[^a-z]/i.test(letters)) {
    refuse('invalid-queue', name, most > 1 ? `up to ${most} letters of pieces` : 'the letter of one piece', given)
  }
  return [...letters.toUpperCase()]
}

/** Checks a position and lays it out in rows, for drawing it in a way of your own. */
export function readPicture(position: Position, options: PictureOptions = {}): Picture {
  if (typeof position !== 'object' || !position) {
    refuse('invalid-argument', 'position', 'a snapshot, a page of a fumen, or { board }', position)
  }
  const { pieces, height: least = 0 } = options
  if (pieces !== undefined && (typeof pieces !== 'object' || !pieces) && !/^(tetr|pent)ominoes$/.test(pieces)) {
    refuse('invalid-argument', 'pieces', '"tetrominoes", "pentominoes" or an object of shapes', pieces)
  }
  if (!Number.isInteger(least) || least < 0 || least > MAX_SIDE) {
    refuse('invalid-argument', 'height', `a whole number up to ${MAX_SIDE}`, least)
  }
  const source = sourceOf(position, pieces)
  const { stack, piece = null, ghost } = source
  const width = stack[0]?.length ?? 10
  const reach = Math.max(heightOf(stack), ...(piece?.cells ?? []).map(({ y }) => y + 1))
  const height = Math.max(reach, source.height ?? 0, least) || HEADROOM
  if (width > MAX_SIDE || height > MAX_SIDE) {
    refuse('invalid-board', 'board', `at most ${MAX_SIDE} cells each way`, Math.max(width, height))
  }

  const cells = Array.from({ length: height }, (_, y) => [...(stack[y] ?? '.'.repeat(width))])
  const mark = (places: readonly Cell[] | null | undefined, letter: string) => {
    for (const { x, y } of places ?? []) if (cells[y]?.[x]) cells[y][x] = letter
  }
  if (piece) {
    mark(ghost, piece.kind.toLowerCase())
    mark(piece.cells, piece.kind)
  }
  const outlined = lettersOf('outline', options.outline, 26)

  const previews = (name: 'next' | 'hold', most: number) =>
    lettersOf(name, source[name], most).map((kind) => {
      const shape = cellsOfPiece(pieces ?? source.pieces ?? 'tetrominoes', kind)
      return previewOf(kind, shape ?? refuse('invalid-queue', name, 'made of the letters that "pieces" has', kind))
    })
  return {
    rows: cells.map((row) => row.map((cell) => (outlined.includes(cell) ? cell.toLowerCase() : cell)).join('')),
    piece: piece && { kind: piece.kind, cells: piece.cells },
    next: previews('next', MAX_NEXT),
    hold: previews('hold', 1)[0] ?? null,
  }
}
