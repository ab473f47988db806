import { ICONS, Tool } from '../../parts/icon'
import type { Entry, Standings } from './api'
import { figureOf, useBoardWords } from './words'

/** The lines of one page, with the player's own among them wherever it stands. */
export function Rows({ standings, onWatch }: { standings: Standings; onWatch: (entry: Entry) => void }) {
  const words = useBoardWords()
  const { entries, you, board, replaysOpen } = standings
  const isYou = (entry: Entry) => entry.runId === you?.runId
  const rows = you && !entries.some(isYou) ? [...entries, you].sort((a, b) => a.rank - b.rank) : entries
  return (
    <table aria-label={words('leaderboard')}>
      <thead>
        <tr>
          {(['boardRank', 'boardName', board.race ? 'time' : 'score', 'boardReplay'] as const).map((label) => (
            <th key={label} scope="col">
              <span className={label === 'boardReplay' ? 'blocks-spoken' : 'blocks-caption'}>{words(label)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((entry) => (
          <tr key={entry.runId} aria-current={isYou(entry) || undefined}>
            <td>{words.number(entry.rank)}</td>
            <th scope="row" translate="no">
              <bdi>{entry.name}</bdi>
            </th>
            <td>{figureOf(entry, board, words)}</td>
            <td>
              {(replaysOpen || isYou(entry)) && (
                <Tool
                  label={words('boardWatch', { name: entry.name })}
                  path={ICONS.play}
                  onClick={() => onWatch(entry)}
                />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
