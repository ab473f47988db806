import type { Playback } from '@blocks/core/replay'
import { createReplayPlayer } from '../drivers/replay'
import { listen } from '../input/listen'
import { together } from '../session/signal'
import type { Driver } from '../session/solo'

/** Plays a replay in the game's own seat, as the widget has no viewer. Enter calls `onLeave`. */
export const watching = (playback: Playback, onLeave: () => void): Driver => ({
  kind: 'replay',
  policy: () => ({ keepsTime: true }),
  sit({ seat, session, router }) {
    const root = router.root()!
    const player = createReplayPlayer(() => playback.playFrom(0), true)
    return together(
      player.connect(session, ({ game }) => seat.place(game)),
      session.offer('pause', player.toggle),
      session.offer('confirm', onLeave),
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
