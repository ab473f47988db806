import { refuse } from '../errors'
import { parseBoard, parseQueue } from '../notation'
import { kindsOf } from '../piece'
import { goalSchema } from '../rules/goal'
import { presets } from '../rules/presets'
import type { Rules } from '../rules/types'
import { object, oneOf, read, unchecked, type Schema } from '../schema'
import type { Puzzle } from './puzzle'

const MAX_PIECES = 200
const MIN_WIDTH = 4
const MAX_WIDTH = 24
const MAX_HEIGHT = 40
/** Over a picture that is taller than Zen's well, so that pieces can enter and turn. */
const HEADROOM = 4

const textUpTo = (length: number): Schema<string> => ({
  allows: `text of up to ${length} characters`,
  // A character is one or two code units.
  accepts: (value) => typeof value === 'string' && value.length <= 2 * length && [...value].length <= length,
})

const schema = object<Puzzle>(
  {
    title: textUpTo(100),
    text: textUpTo(1000),
    board: unchecked,
    queue: unchecked,
    held: unchecked,
    goal: unchecked,
    options: unchecked,
  },
  true,
)

const refuseField = (field: string, allowed: string, value: unknown) =>
  refuse('invalid-puzzle', `puzzle.${field}`, allowed, value)

/** Zen with the puzzle's options, in a well that holds its picture. */
export function wellOf({ board, options = {} }: Pick<Puzzle, 'board' | 'options'>): Rules {
  const zen = presets.zen(options)
  const rows = read(textUpTo(20_000), board, 'puzzle.board', 'invalid-puzzle').match(/\S(?:.*\S)?/g) ?? []
  const drawnWidth = rows[0] ? [...rows[0]].length : zen.width
  if (drawnWidth < MIN_WIDTH || drawnWidth > MAX_WIDTH) {
    refuseField('board', `${MIN_WIDTH} to ${MAX_WIDTH} cells wide`, drawnWidth)
  }
  const height = rows.length > zen.height ? Math.min(rows.length + HEADROOM, MAX_HEIGHT) : zen.height
  return presets.zen({ ...options, width: options.width ?? drawnWidth, height: options.height ?? height })
}

/** Checks a puzzle, and gives a copy with its picture and letters in their plain form. */
export function checkPuzzle(value: unknown): Puzzle {
  const { title, text, options, ...given } = read(schema, value, 'puzzle', 'invalid-puzzle')
  const rules = wellOf({ board: given.board, options })
  if (rules.garbageRows) refuseField('options.garbageRows', '0, with any garbage drawn in board', rules.garbageRows)
  if (rules.goalScore) refuseField('options.goalScore', 'left out, as a puzzle has its own goal', rules.goalScore)
  const board = parseBoard(given.board, rules).reverse().join('\n')

  const queue = parseQueue(given.queue, rules.pieces)
  if (!queue || queue.length > MAX_PIECES) refuseField('queue', `1 to ${MAX_PIECES} piece letters`, given.queue)
  const held = readHeld(given.held ?? '', rules)

  const goal = read(goalSchema, given.goal, 'puzzle.goal', 'invalid-puzzle')
  if (goal.dig && !board.includes('G')) refuseField('goal.dig', 'left out while board has no garbage, G', goal.dig)
  const chosen = Object.entries(options ?? {}).filter(([, option]) => option !== undefined)
  return {
    ...(title && { title }),
    ...(text && { text }),
    board,
    queue,
    ...(held && { held }),
    goal,
    ...(chosen.length > 0 && { options: Object.fromEntries(chosen) }),
  }
}

function readHeld(held: unknown, rules: Rules): string {
  const letter = typeof held === 'string' ? held.trim().toUpperCase() : held
  if (letter === '') return letter
  if (!rules.hold) refuseField('held', 'left out while options.hold is false', held)
  return read(oneOf(...kindsOf(rules.pieces)), letter, 'puzzle.held', 'invalid-puzzle')
}
