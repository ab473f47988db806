import { useStore } from '../hooks'
import type { TableState } from './table'
import { useMatchWords } from './words'

/** Names the winner of a round that has been watched to its end. */
export function ReplayEnding({ playback, player }: NonNullable<TableState['watching']>) {
  const words = useMatchWords()
  const isAtEnd = useStore(player.store, ({ timeMs }) => timeMs >= playback.durationMs)
  const { status, winner } = playback.result
  if (!isAtEnd || status !== 'over') return null
  const name = winner === null ? '' : playback.names[winner] || words('player', { number: winner + 1 })
  // Against the bot, a player without a name is recorded as "You".
  const title =
    winner === null ? words('draw') : name === words('you') ? words('youWinRound') : words('winsRound', { name })
  return (
    <div className="blocks-card blocks-match-card" part="overlay" data-overlay="ending" role="status">
      <b>{title}</b>
    </div>
  )
}
