import { analysis, statisticsOf } from '../../base/statistics-of'
import type { Feature } from '../../runtime/feature'
import type { GameState } from '../../runtime/store'
import { entryWords } from './words/entry'

const isAskedFor = ({ settings }: GameState) => settings.showFinesse

export const finesseFigures: Feature = {
  name: 'finesse',
  figures: {
    keysPerPiece: {
      label: (words) => words.of(entryWords)('keysPerPiece'),
      read({ game }, words) {
        const keys = statisticsOf(game)?.keysPerPiece
        return keys ? words.number(keys, 2) : null
      },
      chunk: analysis,
      isAskedFor,
    },
    finesseFaults: {
      label: (words) => words.of(entryWords)('finesseFaults'),
      read: ({ game }) => statisticsOf(game)?.finesseFaults,
      chunk: analysis,
      isAskedFor,
    },
  },
}
