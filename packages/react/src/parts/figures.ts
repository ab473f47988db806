import type { Rules } from '@blocks/core'
import { isRace, isStudy, isTimed } from '../config/modes'
import type { GameState } from '../session/store'
import type { ScreenWords } from '../words/words'

type Read = (state: GameState, words: ScreenWords) => number | string | null | undefined

/** Each figure's value, under the name of its label. */
export const FIGURES = {
  score: ({ snapshot }) => snapshot.score,
  lines: ({ snapshot }) => snapshot.lines,
  level: ({ snapshot }) => snapshot.level,
  linesLeft: ({ snapshot }) => snapshot.linesLeft,
  pieces: ({ snapshot }) => snapshot.pieces,
  quads: ({ snapshot }) => snapshot.quads,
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
} satisfies Record<string, Read>

/** A figure that `Stats` can show. The list may grow. */
export type Figure = keyof typeof FIGURES

/** What is worth watching in play. */
export function figuresFor(rules: Rules, showsTime?: boolean): Figure[] {
  if (rules.stages) return ['stage', 'target', 'stageLines', 'timeLeft', 'score', 'lines']
  if (isStudy(rules)) return ['score', 'lines', 'pieces']
  if (isRace(rules)) return ['linesLeft', rules.timeLimitMs ? 'timeLeft' : 'time', 'pace', 'best']
  if (isTimed(rules)) return ['timeLeft', 'score', 'lines', 'pace', 'best']
  return ['score', 'lines', 'level', showsTime ? 'time' : 'best']
}

/** What is worth knowing at the end, the result first. */
export function resultFigures({ game: { rules }, setup, snapshot, standing }: GameState): Figure[] {
  if (setup.profile.comparesRuns) return ['score', 'lines', 'level', 'quads', 'bestCombo', 'time']
  const best: Figure[] = standing.best ? (rules.stages ? ['best', 'bestStage'] : ['best']) : []
  if (rules.stages) return ['score', 'stage', ...best]
  if (isRace(rules)) return [snapshot.linesLeft ? 'linesLeft' : 'time', 'pace', ...best]
  return ['score', 'lines', isTimed(rules) ? 'pace' : isStudy(rules) ? 'pieces' : 'level', ...best]
}
