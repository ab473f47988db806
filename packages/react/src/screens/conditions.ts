import type { SetUpField } from '../config/modes'
import type { GameState } from '../runtime/store'
import type { Conditions } from '../storage/conditions'
import type { RunWords } from '../words/runs'
import { capitalized } from './fields'

/** The seed and the options that the game in the seat is played under. */
export const conditionsOf = ({ setup, choices, game, snapshot }: GameState): Conditions => ({
  seed: snapshot.seed,
  choices: {
    speed: choices?.speed ?? setup.options?.speed ?? 'medium',
    ghost: game.rules.ghost,
    hold: game.rules.hold,
  },
})

/** One condition's value, in words. */
export function describeCondition(field: SetUpField, { seed, choices }: Conditions, words: RunWords) {
  if (field === 'seed') return seed
  return field === 'speed'
    ? words(`speed${capitalized(choices.speed ?? 'medium')}`)
    : words(choices[field] ? 'on' : 'off')
}
