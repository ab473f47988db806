import type { BoardDetail } from '../base/api'
import { counted, numberText, resultText } from '../base/format'
import { useAnswer } from '../base/queries'
import { ask } from '../base/server'
import { Card, Heading, Loaded } from '../controls/layout'
import { GraveButton } from '../controls/question'
import { BoardLine } from './boards'
import { Plays } from './plays'
import { Snippet } from './snippet'
import { TableCard } from './table'

function Rewards({ rewards, race }: BoardDetail) {
  return (
    <Card title="Rewards">
      <ul className="rows">
        {rewards.map(({ text, codes, codesLeft, ...goal }, index) => (
          <li key={index} className="reward">
            <bdi>{text}</bdi>
            <p className="hint">
              {race ? `${resultText(goal, race)} or quicker` : counted(goal.score!, 'point')} ·{' '}
              {codes === null ? 'for everyone' : `${numberText(codesLeft!)} of ${counted(codes, 'code')} left`}
            </p>
            {codes !== null && <meter aria-label="Codes left" value={codesLeft!} max={codes || 1} />}
          </li>
        ))}
      </ul>
    </Card>
  )
}

function Ending({ id: board, contacts, source }: BoardDetail) {
  if (!contacts && source === 'file') return null
  const remove = () => ask('DELETE /boards/:board', { board }).then(() => location.replace('#/boards'))
  return (
    <Card title="When it is over">
      <p className="hint">Export the table first.{contacts > 0 && ` It has ${counted(contacts, 'contact')}.`}</p>
      <div className="actions">
        {contacts > 0 && (
          <GraveButton
            label="Erase contacts"
            run={() => ask('DELETE /boards/:board/contacts', { board })}
            done="The contacts are erased."
          >
            Every contact that a player has left on this board goes for good.
          </GraveButton>
        )}
        {source === 'owner' && (
          <GraveButton label="Delete board" run={remove}>
            No one can play it or see its table any more. Its contacts and its unused codes go for good.
          </GraveButton>
        )}
      </div>
    </Card>
  )
}

function Board({ board }: { board: BoardDetail }) {
  // A new board's next step is to go on a site.
  const isNew = !board.periods.length
  return (
    <>
      <div>
        <Heading title={board.title ?? board.id}>
          {board.source === 'owner' && (
            <a className="button" href={`#/boards/${board.id}/edit`}>
              Change
            </a>
          )}
        </Heading>
        <BoardLine board={board} />
        <p className="hint">
          Its days are those of {board.timeZone}.
          {board.source === 'file' && ' It is changed only in the server’s configuration file.'}
        </p>
      </div>
      <div className="columns">
        <div className="stack">
          {isNew && <Snippet board={board.id} />}
          <TableCard board={board} />
        </div>
        <div className="stack">
          <Plays board={board.id} />
          {board.rewards.length > 0 && <Rewards {...board} />}
          {!isNew && <Snippet board={board.id} />}
          <Ending {...board} />
        </div>
      </div>
    </>
  )
}

export function BoardScreen({ board }: { board: string }) {
  const query = useAnswer('GET /boards/:board', { board }, { refetchInterval: 30_000 })
  return <Loaded query={query}>{(detail) => <Board board={detail} />}</Loaded>
}
