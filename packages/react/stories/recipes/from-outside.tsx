import { createGame, presets, type Game } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { GameProvider, Stats, Well, type GameProviderProps } from '@blocks/react'
import '@blocks/react/styles.css'
import { useState } from 'react'

const deal = () => createGame({ rules: presets.sprint({ height: 14 }), seed: 'tuesday' })

function placePiece(game: Game) {
  for (const action of suggest(game)?.actions ?? []) game.act(action)
}

// The game is yours, and so is its time: with clock={false} nothing falls until you advance it.
export function FromOutside(props: GameProviderProps) {
  const [game, setGame] = useState(deal)

  function passSecond() {
    game.start()
    game.advance(1000)
  }

  return (
    <div style={{ display: 'grid', gap: 12, justifyItems: 'center' }}>
      <GameProvider game={game} clock={false} keyboard="none" {...props}>
        <Well overlay={false} />
        <Stats show={['pieces', 'lines', 'time']} />
      </GameProvider>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        <button onClick={() => game.act('rotateCw')}>Turn</button>
        <button onClick={passSecond}>Pass a second</button>
        <button onClick={() => placePiece(game)}>Ask the bot</button>
        <button onClick={() => setGame(deal())}>Start over</button>
      </div>
    </div>
  )
}
