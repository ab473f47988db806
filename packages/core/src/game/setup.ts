import { BlocksError } from '../errors'
import { parseBoard, parseQueue } from '../notation'
import { freshSeed, readSeed } from '../random'
import { presets } from '../rules/presets'
import type { Rules } from '../rules/types'
import { checkRules } from '../rules/validate'
import { flag, object, read, unchecked, whole } from '../schema'
import type { GameOptions, Handling } from './types'

/** What a game starts from, checked and with its defaults filled in. With the inputs, it decides everything. */
export interface Setup {
  readonly rules: Rules
  readonly seed: string
  /** Floor first. */
  readonly board: readonly string[]
  readonly queue: string
  readonly handling: Handling
}

const optionsSchema = object<GameOptions>(
  { rules: unchecked, seed: unchecked, board: unchecked, queue: unchecked, handling: unchecked, record: flag },
  true,
)
const interval = whole(0, 1000)
const handlingSchema = object<Partial<Handling>>(
  { dasMs: interval, arrMs: interval, softDropMs: interval, slamMs: interval },
  true,
)

export function readSetup(options: GameOptions): Setup {
  const {
    rules: given = presets.handheld(),
    seed = freshSeed(),
    board: picture = '',
    queue = '',
    handling = {},
  } = read(optionsSchema, options, 'createGame options', 'invalid-option')
  const rules = checkRules(given)
  const board = parseBoard(picture, rules)
  if (board.length && rules.garbageRows) {
    throw new BlocksError('invalid-board', 'board cannot be given together with garbageRows; leave one of them out.')
  }
  return {
    rules,
    seed: readSeed(seed),
    board,
    queue: parseQueue(queue, rules.pieces),
    handling: {
      dasMs: 170,
      arrMs: 40,
      softDropMs: 35,
      slamMs: rules.slamMs,
      ...read(handlingSchema, handling, 'handling', 'invalid-handling'),
    },
  }
}
