import type { Rules } from '@blocks/core'
import { useState } from 'react'
import { Choice } from '../../screens/fields'
import type { BestGame, PastGame } from '../../storage/history'
import { BestReplay } from './best-replay'
import { pastFiguresFor, resultFigureOf, textOf } from './past-figures'
import { ProgressChart } from './progress-chart'
import { FigureTable } from './figure-table'
import { useTrainingWords } from './words'

const GAMES_AT_FIRST = 5

interface HistoryViewProps {
  rules: Rules
  /** Oldest first. */
  games: readonly PastGame[]
  best?: BestGame
  onWatch?: (replay: string) => void
}

/** The past games of one mode: a chart, the best game's replay, and a list with the newest first. */
export function HistoryView({ rules, games, best, onWatch }: HistoryViewProps) {
  const words = useTrainingWords()
  const figures = pastFiguresFor(rules)
  const [charted, setCharted] = useState<string>(figures[0]!.label)
  const [showsAll, setShowsAll] = useState(false)
  const [isWatching, setWatching] = useState(false)
  if (!games.length) return <p className="blocks-note">{words('historyEmpty')}</p>

  const dates = new Intl.DateTimeFormat(words('locale'), { month: 'short', day: 'numeric' })
  const rows = games
    .slice(showsAll ? 0 : -GAMES_AT_FIRST)
    .reverse()
    .map((game) => [
      game.endedAt === undefined ? words('historyEarlier') : dates.format(game.endedAt),
      ...figures.map((figure) => textOf(figure, game, words)),
    ])

  return (
    <>
      <Choice
        label={words('historyChart')}
        value={charted}
        names={figures.map(({ label }) => [label, words(label)])}
        onChange={setCharted}
      />
      <ProgressChart games={games} figure={figures.find(({ label }) => label === charted)!} />
      {best?.replay && (
        <button
          type="button"
          part="button"
          className="blocks-button"
          aria-expanded={onWatch ? undefined : isWatching}
          onClick={() => (onWatch ? onWatch(best.replay!) : setWatching(!isWatching))}
        >
          {words('watchBest', { result: textOf(resultFigureOf(rules), best.game, words) })}
        </button>
      )}
      {best?.replay && isWatching && <BestReplay replay={best.replay} />}
      <FigureTable
        name="history"
        label={words('history')}
        columns={[words('historyPlayed'), ...figures.map(({ label }) => words(label))]}
        rows={rows}
      />
      {games.length > GAMES_AT_FIRST && (
        <button
          type="button"
          part="button"
          className="blocks-button"
          aria-pressed={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {words('historyMore', { count: games.length })}
        </button>
      )}
    </>
  )
}
