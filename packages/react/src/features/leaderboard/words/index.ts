import { useWords, type Words } from '../../../base/words'
import { screenWords } from '../../../words'
import type { Board, Entry, Standings } from '../api'
import { phaseOf, type Run } from '../run'
import { attemptsOf, isSending, obstacleOf, periodOf, type BoardState, type Obstacle } from '../state'
import { boardWords } from './en'

export const english = /* @__PURE__ */ Object.assign({}, screenWords, boardWords)

export type BoardWords = Words<keyof typeof english>

export const useBoardWords = (): BoardWords => useWords(english)

export const PERIOD_LABELS = {
  day: ['boardToday', 'boardYesterday'],
  week: ['boardThisWeek', 'boardLastWeek'],
  month: ['boardThisMonth', 'boardLastMonth'],
} as const

/** The figure by which a board ranks. */
export const figureOf = (
  { score, timeMs }: Pick<Entry, 'score' | 'timeMs'>,
  board: Board | undefined,
  words: BoardWords,
) => (board?.race ? words.time(timeMs, 2) : words.number(score))

export const placeOf = (standings: Standings | undefined, words: BoardWords) =>
  standings?.you ? words('boardPlace', { rank: standings.you.rank, count: standings.total }) : undefined

export const streakOf = (standings: Standings | undefined, words: BoardWords) =>
  standings?.player?.streak ? words('boardStreak', { count: standings.player.streak }) : undefined

export const heldNameOf = (standings: Standings | undefined, words: BoardWords) =>
  standings?.player?.shownAs ? words('boardNameHeld', { name: standings.player.shownAs }) : undefined

/** What a form says when the server has not answered it. */
export const failureOf = (obstacle: Obstacle) => (obstacle === 'boardBusy' ? 'boardTryLater' : 'boardUnreachable')

export function obstacleText(obstacle: Obstacle, { board }: BoardState, words: BoardWords) {
  const opensAt = obstacle === 'boardUpcoming' && board?.opensAt
  const date = opensAt && new Date(opensAt).toLocaleString(words('locale'), { dateStyle: 'medium', timeStyle: 'short' })
  return words(obstacle, { date: date || '' })
}

/** What a player must know before Play, which is the first thing that a screen reader says of the game too. */
export function termsOf(state: BoardState, words: BoardWords): string | undefined {
  const obstacle = obstacleOf(state)
  if (obstacle) return obstacleText(obstacle, state, words)
  const count = attemptsOf(state)
  return count ? words('boardAttempts', { count }) : undefined
}

const REASONS: Record<string, keyof typeof boardWords> = {
  late: 'boardLate',
  'board-changed': 'boardChanged',
  'not-finished': 'boardUnfinished',
  'no-pieces': 'boardNoPieces',
}

/** What has become of a game that has ended, so far. */
export function outcomeOf(run: Run, state: BoardState, words: BoardWords) {
  const { board, top, unstored, hasLostPlace } = state
  const { verdict } = run
  if (phaseOf(run) === 'ended')
    return words(isSending(run, state) ? 'boardSending' : unstored.includes(run.id) ? 'boardNotKept' : 'boardKept')
  if (!verdict?.counted) return words(REASONS[verdict?.reason ?? ''] ?? 'boardRefused')

  const which = periodOf(run, board)
  if (which === 'present') return placeOf(top, words) ?? words(hasLostPlace ? 'boardRefused' : 'boardCounted')
  const isNamed = which === 'previous' && board && board.period !== 'all'
  const period = isNamed ? words(PERIOD_LABELS[board.period][1]) : run.periodName!
  return words('boardCountedFor', { period, rank: verdict.rank! })
}
