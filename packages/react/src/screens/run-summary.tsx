import type { GameState } from '../runtime/store'
import { useRunWords } from '../words/runs'
import { conditionsOf, describeCondition } from './conditions'

const CHART_HEIGHT = 32
const BAR_WIDTH = 10
/** Room for at least this many, so that two runs are not drawn as two slabs. */
const CHART_BARS = 12
/** The latest of the earlier runs are also given as numbers. */
const LISTED_RUNS = 8

/** A run's conditions, and how it stands among the earlier runs under them. */
export function RunSummary({ state }: { state: GameState }) {
  const words = useRunWords()
  const conditions = conditionsOf(state)
  const { score } = state.snapshot
  const scores = state.standing.runs?.map((run) => run.score) ?? []
  const earlier = scores.slice(-1 - LISTED_RUNS, -1)
  const spareBars = Math.max(0, CHART_BARS - scores.length)
  const rank = scores.filter((other) => other > score).length + 1
  return (
    <>
      <dl className="blocks-conditions">
        {state.setup.profile.setUp?.map((field) => (
          <div key={field}>
            <dt>{words(field)}</dt>
            <dd>{describeCondition(field, conditions, words)}</dd>
          </div>
        ))}
      </dl>
      {scores.length > 1 && (
        <svg
          className="blocks-chart"
          viewBox={`${(-spareBars / 2) * BAR_WIDTH} 0 ${(scores.length + spareBars) * BAR_WIDTH} ${CHART_HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`${words('score')}: ${scores.map((value) => words.number(value)).join('; ')}`}
        >
          {scores.map((value, index) => {
            const height = 1 + ((CHART_HEIGHT - 1) * value) / Math.max(1, ...scores)
            return (
              <rect
                key={index}
                data-latest={index === scores.length - 1 ? '' : undefined}
                x={index * BAR_WIDTH}
                y={CHART_HEIGHT - height}
                width={BAR_WIDTH - 2}
                height={height}
              />
            )
          })}
        </svg>
      )}
      {earlier.length > 0 && (
        <p className="blocks-scores">
          <span>{words('best')}</span>
          <b data-score="best">{words.number(Math.max(...scores))}</b>
          <span>{words('earlierScores')}</span>
          {earlier.map((value, index) => (
            <b key={index} data-score="earlier">
              {words.number(value)}
            </b>
          ))}
        </p>
      )}
      {scores.length > 0 && (
        <span>{scores.length > 1 ? words('runRank', { rank, count: scores.length }) : words('firstRun')}</span>
      )}
    </>
  )
}
