import { useEffect, useState, type ReactNode } from 'react'
import { useStore } from '../../hooks'
import { ICONS, Tool } from '../../parts/icon'
import type { Entry, Table } from './api'
import type { Client } from './client'
import { Share } from './share'
import { figureOf, placeOf, useBoardWords, useTimeToNext } from './words'

const PAGE_SIZE = 10
const PERIOD_LABELS = { day: ['boardToday', 'boardYesterday'], week: ['boardThisWeek', 'boardLastWeek'] } as const

/** A page of the table. */
export interface Place {
  readonly isPrevious: boolean
  readonly offset: number
}

export const TOP: Place = { isPrevious: false, offset: 0 }

/** The client keeps the top of the present table. Any other page is read when it is asked for, and again with news. */
function usePage(client: Client, { isPrevious, offset }: Place) {
  const top = useStore(client.store, (state) => state.table)
  const query = isPrevious || offset ? `period=${isPrevious ? 'previous' : 'current'}&offset=${offset}` : ''
  const [read, setRead] = useState<{ query: string; table?: Table }>()
  useEffect(() => {
    if (!query) return
    let isWanted = true
    const show = (table?: Table) => isWanted && setRead({ query, table })
    client.readPage(query).then(show, () => show())
    return () => void (isWanted = false)
  }, [client, query, top])
  // The page before stays until the next has come, so that the focus keeps its place.
  const hasFailed = read?.query === query && !read.table
  return { table: query && read ? read.table : top, hasFailed }
}

function Rows({ table, onWatch }: { table: Table; onWatch: (entry: Entry) => void }) {
  const words = useBoardWords()
  const { entries, you, board, replaysOpen } = table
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

interface StandingsProps {
  client: Client
  place: Place
  onPlace: (place: Place) => void
  /** If it throws, the replay counts as one that could not be fetched. */
  onWatch: (replay: string, name: string) => void
  /** More buttons. */
  children?: ReactNode
}

/** A board's table for this period or the last, with the player's own place. */
export function Standings({ client, place, onPlace, onWatch, children }: StandingsProps) {
  const words = useBoardWords()
  const { board, fault } = useStore(client.store, (state) => state)
  const { table, hasFailed } = usePage(client, place)
  const timeToNext = useTimeToNext(client, words)
  const [isReplayLost, setReplayLost] = useState(false)
  const { offset } = place

  // Others have played since it was last read.
  useEffect(() => void (client.store.getState().table && client.sync()), [client])

  function watch({ runId, name }: Entry) {
    setReplayLost(false)
    client
      .readReplay(runId)
      .then((replay) => onWatch(replay, name))
      .catch(() => setReplayLost(true))
  }

  function status() {
    if (isReplayLost) return words('boardNoReplay')
    if (hasFailed || fault) return words(fault ?? 'boardDown')
    return table ? (placeOf(table, words) ?? (table.total ? '' : words('boardEmpty'))) : words('boardConnecting')
  }

  const turn = (label: 'boardHigher' | 'boardLower', to: number, isPossible: boolean) => (
    <button type="button" aria-disabled={!isPossible} onClick={() => isPossible && onPlace({ ...place, offset: to })}>
      {words(label)}
    </button>
  )

  return (
    <div className="blocks-standings">
      {board && board.period !== 'all' && (
        <div className="blocks-actions">
          {PERIOD_LABELS[board.period].map((label, index) => (
            <button
              key={label}
              type="button"
              aria-pressed={place.isPrevious === index > 0}
              onClick={() => onPlace({ isPrevious: index > 0, offset: 0 })}
            >
              {words(label)}
            </button>
          ))}
        </div>
      )}
      <p role="status">{status()}</p>
      {!!table?.total && <Rows table={table} onWatch={watch} />}
      {table && (offset > 0 || table.total > PAGE_SIZE) && (
        <div className="blocks-actions">
          {turn('boardHigher', offset - PAGE_SIZE, offset > 0)}
          {turn('boardLower', offset + PAGE_SIZE, offset + PAGE_SIZE < table.total)}
        </div>
      )}
      {!!table?.total && !table.replaysOpen && <small>{words('boardReplaysLater')}</small>}
      {timeToNext && <small>{timeToNext}</small>}
      <div className="blocks-actions">
        {table && <Share key={table.you?.runId} table={table} />}
        {children}
      </div>
    </div>
  )
}
