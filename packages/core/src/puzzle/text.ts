import { BlocksError } from '../errors'
import { readDigit, readList, readNumber, readText, writeDigit, writeNumber, writeText } from '../replay/digits'
import { seal, unseal, unwrap, type Format } from '../replay/envelope'
import { readValue, writeValue, type ValueReader } from '../replay/values'
import { checkPuzzle } from './check'
import type { Puzzle } from './puzzle'

// The text of a puzzle is made of the same digits, numbers and values as a replay. docs/puzzles.md gives the layout.

/** A cell or a piece is one digit: its place in this list. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ.'
const MAX_RUN = 24 * 40

const damaged = (cause: string) => new BlocksError('puzzle-damaged', `The puzzle is damaged: ${cause}.`)
const tooNew = () =>
  new BlocksError('puzzle-version', 'The puzzle was made by a newer version of Blocks; update to open it.')
const tooLong = () => damaged('the text is far longer than any puzzle')
const PUZZLE: Format = { name: 'puzzle', heading: 'blockspuzzle1-', damaged, tooNew, tooLong }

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
export function encodePuzzle(puzzle: Puzzle | string): string {
  const { title = '', text = '', board, queue, held, goal, options = {} } = parsePuzzle(puzzle)
  const parts = [
    writeBoard(board),
    writeLetters(queue),
    writeLetters(held ?? ''),
    writeValue(goal),
    writeValue(options),
  ]
  return seal(PUZZLE.heading + parts.join('') + writeText(title) + writeText(text))
}

/** The puzzle in a text from `encodePuzzle`. Words, quotes or a whole link around the text do not matter. */
export function decodePuzzle(text: string): Puzzle {
  const reader: ValueReader = { digits: unseal(unwrap(text, PUZZLE), PUZZLE), at: 0, valuesRead: 0 }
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

/** The JSON in a text, which may have come with a code fence or other words around it. */
function jsonIn(text: string): string | null {
  if (text.trimStart().startsWith('{')) return text.trim()
  return /"board"\s*:/.test(text) ? text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1) : null
}

/** Checks a puzzle that is given as an object, as JSON or as the text of `encodePuzzle`, and gives it as an object. */
export function parsePuzzle(puzzle: Puzzle | string): Puzzle {
  if (typeof puzzle !== 'string') return checkPuzzle(puzzle)
  const json = jsonIn(puzzle)
  if (json === null) return decodePuzzle(puzzle)
  let parsed: unknown
  try {
    parsed = JSON.parse(json)
  } catch (error) {
    throw new BlocksError('invalid-puzzle', `puzzle is not valid JSON: ${(error as Error).message}.`)
  }
  return checkPuzzle(parsed)
}
