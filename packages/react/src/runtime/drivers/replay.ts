import type { Ticking } from '../clock'
import type { Playable, Session } from '../session'
import { createSignal, type Stop } from '../../base/signal'
import { createOwnedStore } from '../../base/store'
import type { Playhead } from '@blocks/core/replay'
import { REPLAY } from '../driver'
import type { SoloDriver } from '../solo'

/** A place in a replay, of one game or of a match, that moves forward. */
export interface Head extends Ticking {
  timeMs(): number
}

/** The timeline moves this often, even while nothing happens in the game. */
const TIMELINE_MS = 33

export type ReplayPlayer<H extends Head = Head> = ReturnType<typeof createReplayPlayer<H>>

/** Plays a replay on a session's clock. It takes a new head only to seek; `start` gives one at the beginning. */
export function createReplayPlayer<H extends Head>(start: () => H, startsPlaying: boolean) {
  let head = start()
  let connection: { session: Session; show(head: H): void } | undefined
  const changes = createSignal()
  const { store, get, set } = createOwnedStore({ timeMs: 0, isPlaying: startsPlaying, speed: 1 })

  function update(isWanted = get().isPlaying, speed = get().speed) {
    set({ timeMs: head.timeMs(), isPlaying: isWanted && head.dueIn() !== null, speed })
    changes.emit()
  }

  /** The time so far is played as it was, before anything changes. */
  const timed = (change: () => void) => (connection ? connection.session.timed(change) : change())

  const playable: Playable = {
    advance(ms) {
      if (!get().isPlaying) return
      head.advance(ms * get().speed)
      update()
    },
    dueIn: () => Math.min(TIMELINE_MS, (head.dueIn() ?? 0) / get().speed),
    start: () => update(true),
    resume: () => update(true),
    pause: () => update(false),
    snapshot: () => ({ status: get().isPlaying ? 'playing' : 'paused' }),
    subscribe: changes.on,
  }

  function show() {
    connection?.show(head)
    connection?.session.play(playable)
  }

  function moveTo(next: H, isWanted?: boolean) {
    head = next
    update(isWanted)
    show()
  }

  return {
    store,
    head: () => head,
    moveTo,
    pause: () => timed(playable.pause),
    setSpeed: (speed: number) => timed(() => update(get().isPlaying, speed)),
    /** Pauses or plays. At the end it plays again from the start. */
    toggle() {
      if (head.dueIn() === null) moveTo(start(), true)
      else timed(() => update(!get().isPlaying))
    },

    /** Plays in this session, until the returned function is called. `showHead` puts a head's games in the seats. */
    connect(session: Session, showHead: (head: H) => void): Stop {
      connection = { session, show: showHead }
      show()
      return () => (connection = undefined)
    },
  }
}

/** Has a replay of one game take the seat of a solo game. */
export const watching = (player: ReplayPlayer<Playhead>): SoloDriver => ({
  ...REPLAY,
  policy: () => ({ keepsTime: true }),
  sit: ({ session, seat }) => player.connect(session, ({ game }) => seat.place(game)),
})
