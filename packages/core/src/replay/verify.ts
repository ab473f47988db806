import { describe } from '../errors'
import type { GameEvent } from '../game/events'
import { stateOf } from '../game/game'
import { codeOf, FINISH } from '../game/input-log'
import type { Snapshot } from '../game/types'
import { normalizeSeed } from '../random'
import type { Rules } from '../rules/types'
import { checkRules } from '../rules/validate'
import { object, read, unchecked } from '../schema'
import { decodeReplay } from './decode'
import { mismatch } from './faults'
import { finish, play } from './restore'

/** What a replay must have been played under. */
export interface VerifyOptions {
  readonly rules: Rules
  /** Compared as `normalizeSeed` does. Without it any seed passes, including one that the player chose. */
  readonly seed?: string | number
}

function differingFields(a: Rules, b: Rules): string[] {
  const names = Object.keys({ ...a, ...b }) as (keyof Rules)[]
  return names.filter((name) => JSON.stringify(a[name]) !== JSON.stringify(b[name]))
}

/** Checks the options of a verifier, and gives the function that refuses a set-up which does not meet them. */
export function setupCheckFor(options: VerifyOptions, caller: string): (setup: { rules: Rules; seed: string }) => void {
  // A misspelt `seed` must not pass for none.
  const schema = object<VerifyOptions>({ rules: unchecked, seed: unchecked }, true)
  const wanted = read(schema, options, `${caller} options`, 'invalid-option')
  const wantedRules = checkRules(wanted.rules)
  const wantedSeed = wanted.seed === undefined ? null : normalizeSeed(wanted.seed)
  return ({ rules, seed }) => {
    const differing = differingFields(rules, wantedRules)
    if (differing.length) throw mismatch(`under other rules, which differ in ${differing.join(', ')}`)
    if (wantedSeed !== null && normalizeSeed(seed) !== wantedSeed) {
      throw mismatch(`with the seed ${describe(seed)}, not ${describe(wanted.seed)}`)
    }
  }
}

/**
 * Plays a replay through and returns its last snapshot, whose `status` says whether the game was over. Throws
 * `replay-mismatch`, before playing any of it, for other rules, another seed, or a starting board or queue. `onEvent`
 * hears the game as it is played, for checks of your own.
 */
export function verifyReplay(text: string, options: VerifyOptions, onEvent?: (event: GameEvent) => void): Snapshot {
  const checkSetup = setupCheckFor(options, 'verifyReplay')
  const replay = decodeReplay(text)
  const { setup } = stateOf(replay.game)
  const { rules, board, queue } = setup
  checkSetup(setup)
  if (board.length) throw mismatch('from a starting board')
  if (queue) throw mismatch('with a chosen queue')
  // A match ends its winner's game with `finished`. Outside versus rules, that claim would pass for a goal that was met.
  const isVersus = rules.attack && !rules.goal && !rules.goalScore && replay.game.snapshot().linesLeft === null
  if (!isVersus && replay.inputs.some((input) => codeOf(input) === FINISH)) {
    throw mismatch('in a match, which it claims to have won; check the match with verifyMatch')
  }

  if (onEvent) replay.game.on(onEvent)
  play(replay.game, replay.inputs)
  return finish(replay).snapshot()
}
