import { statisticsOf } from '../../base/statistics-of'
import type { Feature } from '../../runtime/feature'
import type { GameState } from '../../runtime/store'
import { trainingWords } from './words/en'

const isAskedFor = ({ settings }: GameState) => settings.showFinesse

export const finesseFigures: Feature = {
  name: 'finesse',
  figures: {
    keysPerPiece: {
      label: (words) => words.of(trainingWords)('keysPerPiece'),
      read({ game }, words) {
        const keys = statisticsOf(game)?.keysPerPiece
        return keys ? words.number(keys, 2) : null
      },
      isAskedFor,
    },
    finesseFaults: {
      label: (words) => words.of(trainingWords)('finesseFaults'),
      read: ({ game }) => statisticsOf(game)?.finesseFaults,
      isAskedFor,
    },
  },
}
