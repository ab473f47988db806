import { refuse } from '../errors'
import { resolveHandling } from '../game/handling'
import type { Handling } from '../game/types'
import { freshSeed, readSeed } from '../random'
import type { Rules } from '../rules/types'
import { checkRules } from '../rules/validate'
import { flag, list, object, read, unchecked, type Schema } from '../schema'
import type { Driver } from './driver'
import type { MatchOptions, MatchPlayer } from './types'
import { versusRules } from './versus-rules'

export const MAX_SEATS = 4
const MAX_NAME_LENGTH = 1000

/** What a match starts from, checked and with its defaults filled in. With the inputs, it decides everything. */
export interface MatchSetup {
  readonly rules: Rules
  readonly seed: string
  readonly players: readonly { readonly name: string; readonly handling: Required<Handling> }[]
}

const name: Schema<string> = {
  allows: `text of up to ${MAX_NAME_LENGTH} characters`,
  accepts: (value) => typeof value === 'string' && value.length <= MAX_NAME_LENGTH,
}

export const driverSchema: Schema<Driver> = {
  allows: 'a driver, such as botDriver({ level: 5 })',
  accepts: (value) => typeof (value as Driver | undefined)?.sit === 'function',
}

export function readMatchSetup(options: MatchOptions): MatchSetup {
  const schema = object<MatchOptions>({ players: unchecked, rules: unchecked, seed: unchecked, record: flag }, true)
  const given = read(schema, options, 'createMatch options', 'invalid-option')
  const { rules: givenRules = versusRules(), seed = freshSeed() } = given
  const rules = checkRules(givenRules)
  if (!rules.attack) refuse('invalid-rules', 'rules.attack', 'given in a match, as versusRules() does', rules.attack)
  const player = object<MatchPlayer>({ name, handling: unchecked, driver: driverSchema }, true)
  const players = read(list(player, 2, MAX_SEATS), given.players, 'options.players', 'invalid-option')
  return {
    rules,
    seed: readSeed(seed),
    players: players.map(({ name = '', handling }) => ({ name, handling: resolveHandling(rules, handling) })),
  }
}
