import { BlocksError, describe, refuse } from '../errors'
import { readDigit, readList, readNumber, readText, writeDigit, writeNumber, writeText } from '../replay/digits'
import { hashOf, writeChecksum } from '../replay/envelope'
import { readValue, writeValue, type ValueReader } from '../replay/values'
import { checkPuzzle } from './check'
import type { Puzzle } from './puzzle'

// The text of a puzzle is made of the same digits, numbers and values as a replay. docs/puzzles.md gives the layout.

const HEADING = 'blockspuzzle1-'
const MAX_TEXT = 100_000
/** A cell or a piece is one digit: its place in this list. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ.'
const MAX_RUN = 24 * 40

const damaged = (cause: string) => new BlocksError('puzzle-damaged', `The puzzle is damaged: ${cause}.`)
const tooNew = () =>
  new BlocksError('puzzle-version', 'The puzzle was made by a newer version of Blocks; update to open it.')

const writeLetter = (letter: string) => writeDigit(LETTERS.indexOf(letter))
const readLetter = (reader: ValueReader) => LETTERS[readDigit(reader)] ?? '?'

const writeLetters = (letters: string) => writeNumber(letters.length) + [...letters].map(writeLetter).join('')
const readLetters = (reader: ValueReader) => readList(readNumber(reader), () => readLetter(reader)).join('')

function writeBoard(board: string): string {
  const rows = board.split('\n')
  const runs = rows.join('').match(/(.)\1*/g) ?? []
  const written = runs.map((run) => writeLetter(run[0]!) + writeNumber(run.length))
  return writeNumber(rows[0]!.length) + writeNumber(runs.length) + written.join('')
}

function readBoard(reader: ValueReader): string {
  const width = Math.max(1, readNumber(reader))
  const readRun = () => readLetter(reader).repeat(Math.min(readNumber(reader), MAX_RUN))
  const cells = readList(Math.min(readNumber(reader), MAX_RUN), readRun).join('')
  const rows: string[] = []
  for (let at = 0; at < cells.length; at += width) rows.push(cells.slice(at, at + width))
  return rows.join('\n')
}

/** A puzzle as short URL-safe text, with a version and a checksum. */
export function encodePuzzle(puzzle: Puzzle): string {
  const { title = '', text = '', board, queue, held, goal, options = {} } = checkPuzzle(puzzle)
  const parts = [
    writeBoard(board),
    writeLetters(queue),
    writeLetters(held ?? ''),
    writeValue(goal),
    writeValue(options),
  ]
  const sealed = HEADING + parts.join('') + writeText(title) + writeText(text)
  return sealed + writeChecksum(hashOf(sealed))
}

function unseal(pasted: string): string {
  if (typeof pasted !== 'string' || pasted.length > MAX_TEXT) refuse('invalid-argument', 'puzzle', 'text', pasted)
  const [text, version] = /blockspuzzle(\d+)-[\w-]*/i.exec(pasted.replace(/[\s\p{Cf}]/gu, '')) ?? []
  if (!text) throw damaged(`it must start with "${HEADING}", not ${describe(pasted)}`)
  const sealed = text.slice(0, -8)
  if (sealed + writeChecksum(hashOf(sealed)) !== text) throw damaged('it was cut off or altered')
  if (version !== '1') throw tooNew()
  return sealed.slice(HEADING.length)
}

/** The puzzle in a text from `encodePuzzle`. Words, quotes or a whole link around the text do not matter. */
export function decodePuzzle(text: string): Puzzle {
  const reader: ValueReader = { digits: unseal(text), at: 0, valuesRead: 0 }
  try {
    return checkPuzzle({
      board: readBoard(reader),
      queue: readLetters(reader),
      held: readLetters(reader),
      goal: readValue(reader),
      options: readValue(reader),
      title: readText(reader),
      text: readText(reader),
    })
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    // The checksum is right, so a goal or an option that is refused comes from a version that has more of them.
    if (error.code === 'invalid-option' || error.field?.startsWith('goal')) throw tooNew()
    throw damaged('it is not what encodePuzzle would have written')
  }
}
