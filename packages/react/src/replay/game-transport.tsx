import type { Playback, Playhead } from '@blocks/core/replay'
import type { ReplayPlayer } from '../runtime/drivers/replay'
import { Transport, type TransportProps } from './transport'

interface GameTransportProps extends Pick<TransportProps, 'onClose' | 'takesFocus' | 'overTimeline' | 'children'> {
  playback: Playback
  player: ReplayPlayer<Playhead>
}

/** The transport of one player's replay. */
export function GameTransport({ playback, player, ...others }: GameTransportProps) {
  function step(by: 1 | -1) {
    const head = player.head()
    const { pieces } = head.game.snapshot()
    // From part-way through a piece, a step back goes to where that piece began.
    const isPartWay = head.timeMs() > (playback.locks[pieces - 1] ?? 0)
    player.moveTo(playback.playFromPiece(Math.max(0, pieces + (by < 0 && isPartWay ? 0 : by))), false)
  }

  return (
    <Transport
      player={player}
      durationMs={playback.durationMs}
      marks={playback.clears}
      onSeek={(timeMs) => player.moveTo(playback.playFrom(timeMs))}
      onStep={step}
      {...others}
    />
  )
}
