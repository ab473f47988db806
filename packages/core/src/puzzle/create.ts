import { BlocksError } from '../errors'
import { createGame } from '../game/game'
import type { Game, GameOptions } from '../game/types'
import type { Rules } from '../rules/types'
import { object, read, unchecked } from '../schema'
import { checkPuzzle, wellOf } from './check'
import type { Puzzle } from './puzzle'
import { decodePuzzle } from './text'

/** What `createPuzzle` takes besides the puzzle. */
export type PuzzleOptions = Pick<GameOptions, 'handling' | 'record'>

/** What a puzzle is to `createGame`. */
export interface PuzzleSetup {
  readonly rules: Rules
  readonly seed: string
  readonly board: string
  readonly queue: string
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

/** The rules, seed, board and queue that make a puzzle's game, for anything that takes those. */
export function setupOfPuzzle(puzzle: Puzzle | string): PuzzleSetup {
  const { board, queue, held, goal, options } = parsePuzzle(puzzle)
  const rules = { ...wellOf({ board, options }), goal, queueOnly: true, ...(held && { held }) }
  // The seed deals nothing. It is fixed so that one puzzle is always one game.
  return { rules, seed: 'puzzle', board, queue }
}

const optionsSchema = object<PuzzleOptions>({ handling: unchecked, record: unchecked }, true)

/** Makes a puzzle's game. It ends with `finished` once the goal is met, or with `out-of-pieces`. */
export const createPuzzle = (puzzle: Puzzle | string, options: PuzzleOptions = {}): Game =>
  createGame({ ...setupOfPuzzle(puzzle), ...read(optionsSchema, options, 'createPuzzle options', 'invalid-option') })
