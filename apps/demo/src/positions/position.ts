import { BlocksError, createGame, presets, shapeOf, type Rules } from '@blocks/core'
import type { Mode } from '@blocks/react'
import type { LinkProps } from '../link/read-link'
import type { Words } from '../words/en'
import { rowsOfPicture } from './picture'

/** A stack and the pieces to come. */
export interface Position {
  /** Top row first. A blank row stands for a blank line of the pasted text, so that messages count lines rightly. */
  readonly rows: readonly string[]
  readonly width: number
  readonly queue: string
}

/** Why a text is no position, as the name of one of the demo's words. */
export class PositionError extends Error {
  constructor(
    readonly word: keyof Words,
    readonly count = 0,
  ) {
    super(word)
  }
}

const MAX_TEXT = 20_000
const MAX_HEIGHT = 40
/** The rows over a stack in which pieces can enter and turn. */
const HEADROOM = 4

export function checkLength(text: string) {
  if (text.length > MAX_TEXT) throw new PositionError('positionTooLong', MAX_TEXT)
}

/** No picture has these, so the text is meant as a fumen. */
export const looksLikeFumen = (text: string) => /[@＠]|%(25)*40|:\/\//.test(text)

export function readPicture(text: string): Position {
  checkLength(text)
  const rows = rowsOfPicture(text)
  const width = [...(rows.find(Boolean) ?? '.'.repeat(10))].length
  if (width < 4 || width > 24) throw new PositionError('pictureWidth', width)
  return { rows, width, queue: '' }
}

function isFilled(letter: string, pieces: Rules['pieces']) {
  try {
    return /[g#x]/i.test(letter) || !!shapeOf({ pieces }, letter.toUpperCase())
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    return false
  }
}

/**
 * The game that starts from a position. Full rows go, as they would in play, and the well grows to hold a tall
 * stack. Throws a `BlocksError` for a bad row or queue.
 */
export function startFrom({ rows, width, queue }: Position, mode: Mode, pieces: Rules['pieces']) {
  const isFull = (row: string) => row.length === width && [...row].every((letter) => isFilled(letter, pieces))
  const kept = rows.map((row) => (isFull(row) ? '' : row))
  const usual = presets[mode]()
  const tall = presets[mode]({ width, pieces, height: MAX_HEIGHT })
  const stack = stackOf(createGame({ rules: tall, board: kept.join('\n'), queue }).snapshot().rows)
  const raisedTo = stack.length + HEADROOM > usual.height ? Math.min(stack.length + HEADROOM, MAX_HEIGHT) : undefined
  const props = {
    mode,
    options: {
      ...(width !== usual.width && { width }),
      ...(raisedTo && { height: raisedTo }),
      ...(pieces !== usual.pieces && { pieces }),
    },
    board: stack.join('\n'),
    queue: queue.replace(/[\s,]/g, '').toUpperCase(),
  } satisfies LinkProps
  return { props, width, height: raisedTo ?? usual.height, raisedTo, rowsCleared: rows.filter(isFull).length }
}

/** A snapshot's rows as a picture: top row first, without the empty ones above the stack. */
export function stackOf(floorFirst: readonly string[]): string[] {
  const rows = [...floorFirst].reverse()
  const top = rows.findIndex((row) => /[^.]/.test(row))
  return top < 0 ? [] : rows.slice(top)
}
