import { BlocksError, describe, refuse } from './errors'
import { kindsOf, type PieceSet } from './piece'

const MAX_BOARD_TEXT = 20_000
const MAX_QUEUE = 100_000
const MAX_QUEUE_TEXT = 10 * MAX_QUEUE

// Only a to z: `toUpperCase` alone would turn ß into SS and ı into I.
const upperCase = (text: string) => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase())

/** Reads a picture, top row first, into rows of `.`, `G` and piece letters, floor first. */
export function parseBoard(text: unknown, well: { width: number; height: number; pieces: PieceSet }): string[] {
  const fail = (message: string): never => {
    throw new BlocksError('invalid-board', `board ${message}.`, { field: 'board' })
  }
  if (typeof text !== 'string' || text.length > MAX_BOARD_TEXT) {
    refuse('invalid-board', 'board', `text of up to ${MAX_BOARD_TEXT} characters`, text)
  }
  const kinds = kindsOf(well.pieces)
  const rows: string[] = []
  text.split(/\r\n?|[\n\u2028\u2029]/).forEach((line, index) => {
    const where = `line ${index + 1}`
    const cells = [...upperCase(line.trim())].map((letter) => {
      if (kinds.includes(letter)) return letter
      if ('._0'.includes(letter)) return '.'
      if ('G#X'.includes(letter)) return 'G'
      return fail(`${where} has ${describe(letter)}; use . for empty, G for garbage, or one of ${kinds.join('')}`)
    })
    if (!cells.length) return
    if (cells.length !== well.width) fail(`${where} has ${cells.length} cells, but the well is ${well.width} wide`)
    if (!cells.includes('.')) fail(`${where} is full; each row needs a gap`)
    rows.push(cells.join(''))
  })
  if (rows.length > well.height) fail(`has ${rows.length} rows, but the well is ${well.height} tall`)
  return rows.reverse()
}

/** Reads the letters to deal first. */
export function parseQueue(text: unknown, set: PieceSet): string {
  const letters =
    typeof text === 'string' && text.length <= MAX_QUEUE_TEXT ? upperCase(text.replace(/[\s,]+/g, '')) : null
  if (letters === null || letters.length > MAX_QUEUE) {
    refuse('invalid-queue', 'queue', `text of up to ${MAX_QUEUE} piece letters`, text)
  }
  const kinds = kindsOf(set)
  const stray = new RegExp(`[^${kinds.join('')}]`, 'u').exec(letters)
  if (stray) {
    const message = `queue letter ${stray.index + 1} must be one of ${kinds.join('')}, not ${describe(stray[0])}.`
    throw new BlocksError('invalid-queue', message, { field: 'queue', choices: kinds })
  }
  return letters
}
