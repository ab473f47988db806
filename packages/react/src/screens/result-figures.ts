import { isRace } from '@blocks/core'
import type { Figure } from '../config/figures'
import { isStudy, isTimed } from '../config/modes'
import { goalsOf, withMore } from '../parts/figures'
import type { GameState } from '../runtime/store'

function usualResultFigures({ game: { rules }, setup, snapshot, standing }: GameState): readonly Figure[] {
  if (setup.profile.resultFigures && !isRace(rules)) return setup.profile.resultFigures
  const best: Figure[] = standing.best ? (rules.stages ? ['best', 'bestStage'] : ['best']) : []
  if (rules.stages) return ['score', 'stage', ...best]
  if (isRace(rules)) return [snapshot.over?.reason === 'finished' ? 'time' : goalsOf(rules)[0]!, 'pace', ...best]
  return ['score', 'lines', isTimed(rules) ? 'pace' : isStudy(rules) ? 'pieces' : 'level', ...best]
}

/** What is worth knowing at the end, the result first. */
export const resultFigures = (state: GameState) =>
  withMore(usualResultFigures(state), state, state.setup.profile.moreResultFigures)
