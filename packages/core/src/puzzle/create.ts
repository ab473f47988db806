import { createGame } from '../game/game'
import type { Game, GameOptions } from '../game/types'
import type { Rules } from '../rules/types'
import { object, read, unchecked } from '../schema'
import { wellOf } from './check'
import type { Puzzle } from './puzzle'
import { parsePuzzle } from './text'

/** What `createPuzzle` takes besides the puzzle. */
export type PuzzleOptions = Pick<GameOptions, 'handling' | 'record'>

/** What a puzzle is to `createGame`. */
export interface PuzzleSetup {
  readonly rules: Rules
  readonly seed: string
  readonly board: string
  readonly queue: string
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
