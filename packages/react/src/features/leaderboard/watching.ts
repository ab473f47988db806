import type { Playback, Playhead } from '@blocks/core/replay'
import { createReplayPlayer, watching as replayDriver, type ReplayPlayer } from '../../runtime/drivers/replay'
import { closeOnBack } from '../../base/back'
import { listen } from '../../base/listen'
import { together } from '../../base/signal'
import type { SoloDriver } from '../../runtime/solo'

/** A replay from the table, and whose it is. */
export interface Watched {
  readonly name: string
  readonly playback: Playback
  readonly player: ReplayPlayer<Playhead>
}

export const toWatched = (name: string, playback: Playback): Watched => ({
  name,
  playback,
  player: createReplayPlayer(() => playback.playFrom(0), true),
})

/** Plays a replay in the game's own seat, as the widget has no viewer. Enter and Back call `onLeave`. */
export const watching = ({ player }: Watched, onLeave: () => void): SoloDriver => ({
  ...replayDriver(player),
  sit(solo) {
    const { session, router } = solo
    const root = router.root()!
    return together(
      replayDriver(player).sit(solo),
      session.offer('pause', player.toggle),
      session.offer('confirm', onLeave),
      closeOnBack(root, onLeave),
      // While the replay plays, the router leaves Enter to the page.
      listen(root, {
        keydown(event) {
          if (event.key !== 'Enter' || event.defaultPrevented || event.target !== root) return
          event.preventDefault()
          onLeave()
        },
      }),
    )
  },
})
