import { isRace, type Rules } from '@blocks/core'
import { isPuzzle, isStudy, isTimed } from '../config/modes'
import { keepsRecords, type GameState } from '../runtime/store'
import type { Feature } from '../runtime/feature'
import type { ScreenWords } from '../words'
import type { Figure } from '../config/figures'

type Read = (state: GameState, words: ScreenWords) => number | string | null | undefined

/** Each figure's value, under the name of its label. */
const FIGURES = {
  score: ({ snapshot }) => snapshot.score,
  lines: ({ snapshot }) => snapshot.lines,
  level: ({ snapshot }) => snapshot.level,
  linesLeft: ({ snapshot }) => snapshot.linesLeft,
  scoreLeft: ({ snapshot, game: { rules } }) => rules.goalScore && Math.max(0, rules.goalScore - snapshot.score),
  pieces: ({ snapshot }) => snapshot.pieces,
  piecesLeft: ({ snapshot }) => snapshot.piecesLeft,
  quads: ({ snapshot }) => snapshot.quads,
  quadShare: ({ snapshot: { quads, lines } }, words) =>
    words('percent', { value: lines && Math.round((100 * 4 * quads) / lines) }),
  drought: ({ snapshot }) => snapshot.drought,
  bestCombo: ({ snapshot }) => snapshot.bestCombo,
  stage: ({ snapshot }) => snapshot.stage?.number,
  target: ({ snapshot }) => snapshot.stage?.target,
  stageLines: ({ snapshot }) => snapshot.stage?.lines,
  bestStage: ({ standing }) => standing.best?.level,
  best: ({ standing: { best }, game }, words) =>
    isRace(game.rules) ? best?.timeMs && words.time(best.timeMs, 2) : best?.score,
  time: ({ snapshot, game }, words) => words.time(snapshot.timeMs, isRace(game.rules) ? 2 : 0),
  // Rounded up, so that it shows zero only when the time is up.
  timeLeft: ({ snapshot: { timeLeftMs } }, words) => (timeLeftMs === null ? null : words.time(timeLeftMs + 999)),
  pace: ({ snapshot: { pieces, timeMs } }, words) => words.number((pieces * 1000) / Math.max(1000, timeMs), 2),
  attack: ({ snapshot }) => snapshot.garbage?.attack,
  attackPerMinute: ({ snapshot: { garbage, timeMs } }, words) =>
    garbage && words.number((garbage.attack * 60_000) / Math.max(1000, timeMs), 1),
  attackPerPiece: ({ snapshot: { garbage, pieces } }, words) =>
    garbage && words.number(garbage.attack / Math.max(1, pieces), 2),
} satisfies Partial<Record<Figure, Read>>

type OwnFigure = keyof typeof FIGURES

const added = (features: readonly Feature[]) => [
  ...new Map(features.flatMap(({ figures = {} }) => Object.entries(figures))),
]

export const addedAs = (figure: Figure, features: readonly Feature[]) =>
  features.find(({ figures }) => figures?.[figure])?.figures![figure]

export const figureNames = (features: readonly Feature[]) => [
  ...Object.keys(FIGURES),
  ...added(features).map(([name]) => name),
]

/** A figure's value as it is shown and spoken. Undefined if the game has none. */
export function figureText(figure: Figure, state: GameState, words: ScreenWords, features: readonly Feature[] = []) {
  const value = (addedAs(figure, features)?.read ?? FIGURES[figure as OwnFigure])(state, words)
  return typeof value === 'number' ? words.number(value) : (value ?? undefined)
}

export function figureLabel(figure: Figure, state: GameState, words: ScreenWords, features: readonly Feature[]) {
  // Beside a stage's own lines, all the lines need another name.
  const name = figure === 'lines' && state.snapshot.stage ? 'totalLines' : (figure as OwnFigure)
  return addedAs(figure, features)?.label(words) ?? words(name)
}

/** The figures that the player has asked a feature for. */
const askedFigures = (state: GameState, features: readonly Feature[]) =>
  added(features).flatMap(([name, { isAskedFor }]) => (isAskedFor?.(state) ? (name as Figure) : []))

/** What is left of each goal of a race. */
export const goalsOf = ({ goalScore, goalLines, digRows }: Rules): Figure[] => [
  ...(goalScore ? (['scoreLeft'] as const) : []),
  ...(goalLines || digRows ? (['linesLeft'] as const) : []),
]

/** Adds a mode's further figures, without those that are there already or that this game does not have. */
export const withMore = (figures: readonly Figure[], { snapshot }: GameState, more: readonly Figure[] = []) => [
  ...new Set([...figures, ...more.filter((figure) => figure !== 'drought' || snapshot.drought !== undefined)]),
]

function usualFigures(state: GameState): readonly Figure[] {
  const { rules } = state.game
  const best: Figure[] = keepsRecords(state) ? ['best'] : []
  const { figures } = state.setup.profile
  // Options can give any mode a clock or a goal, and the player must then see it.
  if (figures && !isTimed(rules)) return figures
  if (rules.stages) return ['stage', 'target', 'stageLines', 'timeLeft', 'score', 'lines']
  if (isPuzzle(rules)) return ['piecesLeft', 'lines']
  if (isStudy(rules)) return ['score', 'lines', 'pieces']
  if (isRace(rules)) return [...goalsOf(rules), rules.timeLimitMs ? 'timeLeft' : 'time', 'pace', ...best]
  if (isTimed(rules)) return ['timeLeft', 'score', 'lines', 'pace', ...best]
  return ['score', 'lines', 'level', ...best]
}

/** What is worth watching in play. */
export const figuresFor = (state: GameState, features: readonly Feature[]) => [
  ...withMore(usualFigures(state), state, state.setup.profile.moreFigures),
  ...askedFigures(state, features),
]
