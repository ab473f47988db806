import { BlocksGame, Leaderboard, useControls, useGameStore } from '@blocks/react'
import { useEffect } from 'react'
import { takeLeftDialog, watchEntry } from '../../link/watched-entry'
import { Stage, useGameProps } from '../../play/stage'
import { SERVER } from '../../server'
import './daily.css'

const BOARD = { server: SERVER, leaderboard: 'daily' }

/** Brings whoever comes back from a replay to the table that they chose it in, once the game has one to open. */
function BackToTable() {
  const { request } = useControls()
  const store = useGameStore()
  useEffect(() => {
    const open = () => store.getState().can.includes('leaderboard') && takeLeftDialog() && request('leaderboard')
    const timer = setTimeout(open)
    const unsubscribe = store.subscribe(open)
    return () => {
      clearTimeout(timer)
      unsubscribe()
    }
  }, [request, store])
  return null
}

/** The server's daily board. The game has the table too, so the one beside it is only for wide screens. */
export default function DailyView() {
  const { children, ...game } = useGameProps()
  const { labels, theme, storageKey, saved } = game
  return (
    <div className="daily">
      <Stage>
        <BlocksGame {...game} {...BOARD} onWatch={(replay, from) => watchEntry(replay, from, true)}>
          {children}
          {saved === 'result' && <BackToTable />}
        </BlocksGame>
      </Stage>
      <Leaderboard
        {...BOARD}
        {...{ labels, theme, storageKey }}
        onWatch={(replay, from) => watchEntry(replay, from, false)}
      />
    </div>
  )
}
