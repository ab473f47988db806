import type { Playback } from '@blocks/core/replay'
import { together } from '../session/signal'
import type { Driver } from '../session/solo'

/** Plays a replay in the game's own seat, from its start. Enter calls `onLeave`. */
export const watching = (playback: Playback, onLeave: () => void): Driver => ({
  kind: 'replay',
  policy: () => ({ keepsTime: true }),
  sit({ seat, session }) {
    const { game, advance, dueIn } = playback.playFrom(0)
    let isPaused = false
    const resume = () => (isPaused = false)
    seat.place(game)
    session.play({
      advance,
      dueIn,
      subscribe: game.subscribe,
      start: resume,
      resume,
      pause: () => (isPaused = true),
      snapshot: () => ({ status: dueIn() === null ? 'over' : isPaused ? 'paused' : 'playing' }),
    })
    return together(
      session.offer('pause', () => (isPaused ? session.resume() : session.pause())),
      session.offer('confirm', onLeave),
    )
  },
})
