import type { RunSummary } from '../base/api'
import { clockText, counted, momentText } from '../base/format'
import { PlayerLink } from '../players/name'
import { RunTags, WatchLink } from './marks'

export const figuresOf = ({ score, lines, timeMs }: RunSummary) =>
  `${counted(score, 'point')} and ${counted(lines, 'line')} in ${clockText(timeMs)}`

export function RunList({ runs, empty, withNames }: { runs: RunSummary[]; empty: string; withNames?: boolean }) {
  if (!runs.length) return <p className="empty">{empty}</p>
  return (
    <ul className="rows">
      {runs.map((run) => (
        <li key={run.runId} className="run">
          <div>
            {withNames && <PlayerLink player={run.player} />} <RunTags run={run} />
            <p>{figuresOf(run)}</p>
            <p className="hint">
              {run.board} · {momentText(run.finishedAt)}
            </p>
          </div>
          <WatchLink run={run} />
        </li>
      ))}
    </ul>
  )
}
