import { useAnswer } from '../base/queries'
import { Heading, Loaded } from '../controls/layout'
import { Pager, useChosenList, usePage } from '../controls/lists'
import { BanButton, NameActions } from './actions'
import { PlayerLink, PlayerTags, ShownAs } from './name'
import { Policy } from './policy'

const LISTS = {
  held: {
    label: 'Waiting',
    empty: 'No name waits for you. One that may be rude is held here, and others see a made-up one.',
  },
  decided: { label: 'Decided', empty: 'You have not allowed, hidden or changed a name.' },
  banned: { label: 'Banned', empty: 'No one is banned.' },
}

export function PlayersScreen() {
  const { show, chooser } = useChosenList(LISTS)
  const query = useAnswer('GET /players', { query: { show, ...usePage() } })
  return (
    <>
      <Heading title="Names" />
      <div className="columns">
        <div className="card">
          {chooser}
          <Loaded query={query}>
            {({ players, hasMore }) => (
              <>
                {!players.length && <p className="empty">{LISTS[show].empty}</p>}
                <ul className="rows">
                  {players.map((player) => (
                    <li key={player.id} className="spread">
                      <div>
                        <PlayerLink player={player} /> {show === 'decided' && <PlayerTags player={player} />}
                        {show !== 'banned' && <ShownAs player={player} />}
                      </div>
                      <div className="actions">
                        {show === 'banned' ? <BanButton player={player} /> : <NameActions player={player} />}
                      </div>
                    </li>
                  ))}
                </ul>
                <Pager hasMore={hasMore} />
              </>
            )}
          </Loaded>
        </div>
        <Policy />
      </div>
    </>
  )
}
