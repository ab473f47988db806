import { BlocksError, describe } from '../errors'
import { stateOf } from '../game/game'
import { codeOf, FINISH } from '../game/input-log'
import type { Snapshot } from '../game/types'
import { normalizeSeed } from '../random'
import type { Rules } from '../rules/types'
import { checkRules } from '../rules/validate'
import { object, read, unchecked } from '../schema'
import { decodeReplay } from './decode'
import { finish, play } from './restore'

/** What a replay must have been played under. */
export interface VerifyOptions {
  readonly rules: Rules
  /** Compared as `normalizeSeed` does. Without it any seed passes, including one that the player chose. */
  readonly seed?: string | number
}

const mismatch = (how: string) => new BlocksError('replay-mismatch', `The replay was played ${how}.`)

function differingFields(a: Rules, b: Rules): string[] {
  const names = Object.keys({ ...a, ...b }) as (keyof Rules)[]
  return names.filter((name) => JSON.stringify(a[name]) !== JSON.stringify(b[name]))
}

/**
 * Plays a replay through and returns its last snapshot, whose `status` says whether the game was over. Throws
 * `replay-mismatch`, before playing any of it, for other rules, another seed, or a starting board or queue.
 */
export function verifyReplay(text: string, options: VerifyOptions): Snapshot {
  // A misspelt `seed` must not pass for none.
  const schema = object<VerifyOptions>({ rules: unchecked, seed: unchecked }, true)
  const wanted = read(schema, options, 'verifyReplay options', 'invalid-option')
  const wantedRules = checkRules(wanted.rules)
  const wantedSeed = wanted.seed === undefined ? null : normalizeSeed(wanted.seed)

  const replay = decodeReplay(text)
  const { rules, seed, board, queue } = stateOf(replay.game).setup
  const differing = differingFields(rules, wantedRules)
  if (differing.length) throw mismatch(`under other rules, which differ in ${differing.join(', ')}`)
  if (wantedSeed !== null && normalizeSeed(seed) !== wantedSeed) {
    throw mismatch(`with the seed ${describe(seed)}, not ${describe(wanted.seed)}`)
  }
  if (board.length) throw mismatch('from a starting board')
  if (queue) throw mismatch('with a chosen queue')
  // A match ends its winner's game with `finished`. Outside versus rules, that claim would pass for a goal that was met.
  const isVersus = rules.attack && replay.game.snapshot().linesLeft === null
  if (!isVersus && replay.inputs.some((input) => codeOf(input) === FINISH)) {
    throw mismatch('in a match, which it claims to have won; check the match with verifyMatch')
  }

  play(replay.game, replay.inputs)
  return finish(replay).snapshot()
}
