import { isRace, type Rules } from '@blocks/core'
import type { PastGame } from '../../storage/history'
import type { TrainingWords } from './words'

/** A figure of past games. A game that was carried over from the records lacks most. */
export interface PastFigure {
  readonly label: 'time' | 'score' | 'pace' | 'keysPerPiece' | 'finesseFaults'
  read(game: PastGame): number | undefined
  show(value: number, words: TrainingWords): string
}

const whole = (value: number, words: TrainingWords) => words.number(value)
const hundredths = (value: number, words: TrainingWords) => words.number(value, 2)
const ratio = (amount?: number, per?: number) => (amount !== undefined && per ? amount / per : undefined)

const TIME: PastFigure = { label: 'time', read: (game) => game.timeMs, show: (ms, words) => words.time(ms, 2) }
const SCORE: PastFigure = { label: 'score', read: (game) => game.score, show: whole }
const TECHNIQUE: PastFigure[] = [
  { label: 'pace', read: ({ pieces, timeMs = 0 }) => ratio(pieces, timeMs / 1000), show: hundredths },
  { label: 'keysPerPiece', read: ({ presses, pieces }) => ratio(presses, pieces), show: hundredths },
  { label: 'finesseFaults', read: (game) => game.faults, show: whole },
]

/** The figure by which games under these rules are ranked. */
export const resultFigureOf = (rules: Rules) => (isRace(rules) ? TIME : SCORE)

export const pastFiguresFor = (rules: Rules) => [resultFigureOf(rules), ...TECHNIQUE]

export function textOf(figure: PastFigure, game: PastGame, words: TrainingWords): string {
  const value = figure.read(game)
  return value === undefined ? '–' : figure.show(value, words)
}
