import { keepPreviousData } from '@tanstack/react-query'
import { useState } from 'react'
import { useAddress } from '../base/address'
import type { BoardDetail, Table, TableRow } from '../base/api'
import { counted, resultText } from '../base/format'
import { useAnswer } from '../base/queries'
import { Card, Loaded, Tag } from '../controls/layout'
import { Pager, usePage } from '../controls/lists'
import { useSettled } from '../controls/use-settled'
import { PlayerLink, PlayerTags } from '../players/name'
import { RunTags, WatchLink } from '../runs/marks'
import { Export } from './export'

function Row({ row, isRace }: { row: TableRow; isRace: boolean }) {
  const { rank, player, contact, rewards } = row
  const details = [contact?.contact, ...rewards.map(({ code }) => code)].filter(Boolean)
  return (
    <tr>
      <td className="rank" data-top={rank <= 3 || undefined}>
        {rank}
      </td>
      <th scope="row">
        <PlayerLink player={player} /> <PlayerTags player={player} /> <RunTags run={row} />
        {details.map((detail, index) => (
          <p key={index} className="hint">
            <bdi>{detail}</bdi>
          </p>
        ))}
      </th>
      <td className="result">{resultText(row, isRace)}</td>
      <td>
        <WatchLink run={row} />
      </td>
    </tr>
  )
}

function Rows({ board, table, isSearch }: { board: BoardDetail; table: Table; isSearch: boolean }) {
  const { rows, total, period, final, hasMoreMatches } = table
  if (!total)
    return <p className="empty">{isSearch ? 'No one in this table matches.' : 'No one is in this table yet.'}</p>
  return (
    <>
      <div className="spread">
        <p>
          {counted(total, 'player')} {isSearch && 'found'} {final && <Tag tone="good">Final</Tag>}
        </p>
        {!isSearch && <Export board={board.id} period={period} isFinal={final} />}
      </div>
      {hasMoreMatches && <p className="hint">There are more. Type more of the name to find them.</p>}
      <table>
        <thead>
          <tr>
            <th aria-label="Place">#</th>
            <th>Player</th>
            <th className="result">{board.race ? 'Time' : 'Score'}</th>
            <th>Replay</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.runId} row={row} isRace={board.race} />
          ))}
        </tbody>
      </table>
      <Pager total={total} />
    </>
  )
}

export function TableCard({ board }: { board: BoardDetail }) {
  const { read, change } = useAddress()
  const [typed, setTyped] = useState(read('search'))
  const [search, period] = [useSettled(typed.trim()), read('period')]
  const query = useAnswer(
    'GET /boards/:board/table',
    { board: board.id, query: { ...usePage(), period, search } },
    { placeholderData: keepPreviousData, refetchInterval: search ? false : 30_000 },
  )
  return (
    <Card title="Table">
      <div className="filters">
        <input
          type="search"
          aria-label="Search"
          placeholder="Find a name, contact or code"
          maxLength={200}
          value={typed}
          onChange={({ target: { value } }) => {
            setTyped(value)
            change({ search: value, page: '' })
          }}
        />
        {board.period !== 'all' && (
          <select
            aria-label="Period"
            value={period}
            onChange={({ target }) => change({ period: target.value, page: '' })}
          >
            <option value="">The latest {board.period}</option>
            {board.periods.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </div>
      <div className="stack" aria-busy={query.isPlaceholderData}>
        <Loaded query={query}>{(table) => <Rows board={board} table={table} isSearch={Boolean(search)} />}</Loaded>
      </div>
    </Card>
  )
}
