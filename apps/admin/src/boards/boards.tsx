import type { BoardSummary } from '../base/api'
import { counted, datesText } from '../base/format'
import { useAnswer } from '../base/queries'
import { Heading, Loaded, Tag } from '../controls/layout'
import { modeName } from './modes'

const STATES = {
  upcoming: <Tag tone="warning">Not open yet</Tag>,
  open: <Tag tone="good">Open</Tag>,
  ended: <Tag>Ended</Tag>,
}
const PERIODS = { day: 'daily', week: 'weekly', month: 'monthly', all: '' }

export function BoardLine({ board }: { board: BoardSummary }) {
  const game = [modeName(board.mode), PERIODS[board.period]].filter(Boolean).join(', ')
  return (
    <p className="hint">
      {STATES[board.state]} {game} · {datesText(board)}
    </p>
  )
}

function Tiles({ boards }: { boards: BoardSummary[] }) {
  return (
    <ul className="tiles">
      {boards.map((board) => (
        <li key={board.id}>
          <a className="card" href={`#/boards/${board.id}`}>
            <b>
              <bdi>{board.title ?? board.id}</bdi>
            </b>
            <span>{counted(board.players, 'player')}</span>
            <BoardLine board={board} />
          </a>
        </li>
      ))}
    </ul>
  )
}

function Boards({ boards }: { boards: BoardSummary[] }) {
  const own = boards.filter(({ source }) => source === 'owner')
  const fixed = boards.filter(({ source }) => source === 'file')
  return (
    <>
      {own.length ? (
        <Tiles boards={own} />
      ) : (
        <p className="card empty">
          A board is one contest: a game, its dates, its rewards and its table. Make your first.
        </p>
      )}
      {fixed.length > 0 && (
        <>
          <div>
            <h2>The server’s own boards</h2>
            <p className="hint">These are changed only in its configuration file.</p>
          </div>
          <Tiles boards={fixed} />
        </>
      )}
    </>
  )
}

export function BoardsScreen() {
  return (
    <>
      <Heading title="Your boards">
        <a className="button main" href="#/new">
          New board
        </a>
      </Heading>
      <Loaded query={useAnswer('GET /boards')}>{({ boards }) => <Boards boards={boards} />}</Loaded>
    </>
  )
}
