import { normalizeSeed, type Game, type Rules } from '@blocks/core'
import { idOf, type Progress } from './entries'

export const idOfRules = (rules: Rules) => idOf(JSON.stringify(rules))
export const idOfSeed = (seed: string) => idOf(normalizeSeed(seed))

export function progressOf(game: Game, setsRecords: boolean): Progress {
  const { pieces, score, level, seed } = game.snapshot()
  if (!setsRecords || !pieces) return { pieces }
  return { pieces, reached: { rules: idOfRules(game.rules), seed: idOfSeed(seed), score, level } }
}

/** A game of fewer pieces was only looked at, and nobody is told when it goes. */
export const isRealGame = ({ pieces }: Progress) => pieces >= 5
