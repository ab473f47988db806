import { BlocksGame, Leaderboard } from '@blocks/react'
import { watchReplay } from '../../link/address'
import { Stage, useGameProps } from '../../play/stage'
import { SERVER } from '../../server'
import './daily.css'

/** The server's daily board. The game has the table too, so the one beside it is only for wide screens. */
export default function DailyView() {
  const game = useGameProps()
  const { labels, theme, storageKey } = game
  const board = { server: SERVER, leaderboard: 'daily', onWatch: watchReplay }
  return (
    <div className="daily">
      <Stage>
        <BlocksGame {...game} {...board} />
      </Stage>
      <Leaderboard {...board} labels={labels} theme={theme} storageKey={storageKey} />
    </div>
  )
}
