import { isRace, type Rules } from '@blocks/core'
import { useMemo } from 'react'
import { useGameState } from '../../hooks'
import type { Solo } from '../../runtime/solo'
import { openHistory, type PastGame } from '../../storage/history'
import { openRecords } from '../../storage/records'
import { keepsHistory } from '../../runtime/subscribers/history'
import { GameStatistics } from './game-statistics'
import { HistoryView } from './history-view'
import { resultFigureOf } from './past-figures'
import { statisticsOf } from '../../base/statistics-of'
import { useTrainingWords } from './words'

/** Puts first what only the records know: the runs and the record from before the history, or that it has let go of. */
function withEarlier(games: readonly PastGame[], rules: Rules, records: ReturnType<typeof openRecords>): PastGame[] {
  const isListed = (run: PastGame) => games.some(({ score, timeMs }) => score === run.score && timeMs === run.timeMs)
  const listed = [...records.runsUnder(rules).filter((run) => !isListed(run)), ...games]
  const { best } = records.standing(rules)
  const record: PastGame = isRace(rules) ? { timeMs: best?.timeMs } : { score: best?.score }
  const { read } = resultFigureOf(rules)
  return read(record) && !listed.some((game) => read(game) === read(record)) ? [record, ...listed] : listed
}

interface StatisticsProps {
  solo: Solo
  onWatch?: (replay: string) => void
}

/** How the game in the seat was played, and the games before it. */
export function Statistics({ solo, onWatch }: StatisticsProps) {
  const words = useTrainingWords()
  const game = useGameState(solo, (state) => state.game)
  const hasHistory = useGameState(solo, keepsHistory)
  const { statistics, bestSplits, games, best } = useMemo(() => {
    const { games, best } = openHistory(solo.shelf()).of(game.rules)
    const records = openRecords(solo.shelf())
    return {
      statistics: statisticsOf(game),
      bestSplits: solo.store.getState().splitsToBeat ?? best?.splits,
      games: withEarlier(games, game.rules, records),
      best,
    }
  }, [solo, game])

  return (
    <>
      {statistics && (statistics.pieces > 0 || !hasHistory) && (
        <GameStatistics statistics={statistics} bestSplits={hasHistory ? bestSplits : undefined} />
      )}
      {hasHistory && <b>{words('history')}</b>}
      {hasHistory && <HistoryView rules={game.rules} games={games} best={best} onWatch={onWatch} />}
    </>
  )
}
