import { BlocksError, refuse } from '../errors'
import { parseBoard, parseQueue } from '../notation'
import { freshSeed, readSeed } from '../random'
import { presets } from '../rules/presets'
import type { Rules } from '../rules/types'
import { checkRules } from '../rules/validate'
import { flag, object, read, unchecked } from '../schema'
import { resolveHandling } from './handling'
import type { GameOptions, Handling } from './types'

/** What a game starts from, checked and with its defaults filled in. With the inputs, it decides everything. */
export interface Setup {
  readonly rules: Rules
  readonly seed: string
  /** Floor first. */
  readonly board: readonly string[]
  readonly queue: string
  readonly handling: Required<Handling>
}

const optionsSchema = object<GameOptions>(
  { rules: unchecked, seed: unchecked, board: unchecked, queue: unchecked, handling: unchecked, record: flag },
  true,
)

export function readSetup(options: GameOptions): Setup {
  const {
    rules: given = presets.handheld(),
    seed = freshSeed(),
    board: picture = '',
    queue = '',
    handling,
  } = read(optionsSchema, options, 'createGame options', 'invalid-option')
  const rules = checkRules(given)
  const board = parseBoard(picture, rules)
  if (board.length && rules.garbageRows) {
    const message = 'board cannot be given together with garbageRows; leave one of them out.'
    throw new BlocksError('invalid-board', message, { field: 'board' })
  }
  const letters = parseQueue(queue, rules.pieces)
  if (rules.queueOnly && !letters) refuse('invalid-queue', 'queue', 'at least one letter under queueOnly', queue)
  return {
    rules,
    seed: readSeed(seed),
    board,
    queue: letters,
    handling: resolveHandling(rules, handling),
  }
}
