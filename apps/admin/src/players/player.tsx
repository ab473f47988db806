import type { PlayerDetail } from '../base/api'
import { momentText } from '../base/format'
import { useAnswer } from '../base/queries'
import { ask } from '../base/server'
import { Card, Heading, Loaded } from '../controls/layout'
import { GraveButton } from '../controls/question'
import { RunList } from '../runs/list'
import { BanButton, NameActions } from './actions'
import { PlayerTags, ShownAs } from './name'

function Contacts({ id, contacts }: PlayerDetail) {
  return (
    <Card title="Contact">
      {contacts.map(({ board, contact, consent, givenAt }) => (
        <div key={board}>
          <bdi>{contact}</bdi>
          <p className="hint">
            For {board}, on {momentText(givenAt)}. They agreed to: <bdi>{consent}</bdi>
          </p>
        </div>
      ))}
      <GraveButton
        label="Erase contact"
        run={() => ask('DELETE /players/:id/contacts', { id })}
        done="The contact is erased."
      >
        It goes for good, on every board.
      </GraveButton>
    </Card>
  )
}

function Rewards({ rewards }: PlayerDetail) {
  return (
    <Card title="Rewards">
      {rewards.map(({ board, text, code, givenAt }, index) => (
        <div key={index}>
          <bdi>{text}</bdi> {code && <bdi className="code">{code}</bdi>}
          <p className="hint">
            From {board}, on {momentText(givenAt)}
          </p>
        </div>
      ))}
    </Card>
  )
}

function Player({ player }: { player: PlayerDetail }) {
  return (
    <>
      <Heading title={player.name} canGoBack />
      <div className="columns">
        <div className="stack">
          <Card title="Name">
            <div>
              <PlayerTags player={player} />
              <ShownAs player={player} />
            </div>
            <div className="actions">
              <NameActions player={player} />
            </div>
          </Card>
          <Card title="Latest runs">
            <RunList runs={player.runs} empty="They have not finished a game." />
          </Card>
        </div>
        <div className="stack">
          {player.contacts.length > 0 && <Contacts {...player} />}
          {player.rewards.length > 0 && <Rewards {...player} />}
          <Card title={player.kind === 'guest' ? 'A guest' : 'A user of your site'}>
            <p className="hint">
              A ban takes them out of every table, and stops their games.
              {player.kind === 'guest' && ' A guest can join again under another name.'}
            </p>
            <BanButton player={player} />
          </Card>
        </div>
      </div>
    </>
  )
}

export const PlayerScreen = ({ id }: { id: string }) => (
  <Loaded query={useAnswer('GET /players/:id', { id })}>{(player) => <Player player={player} />}</Loaded>
)
