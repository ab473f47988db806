import type { GameEvent, Snapshot } from '@blocks/core'
import type { UpdateCause } from '../changes'
import type { Seat } from '../seat'
import { together, type Stop } from '../../base/signal'
import { replayOf } from '../../base/replay-text'

/** How the host hears of the game. */
export interface Callbacks {
  /** Called for each event of the game, with the game as it then stands. */
  onEvent?: (event: GameEvent, snapshot: Snapshot) => void
  /** Called once for each game. `replay` is null for a game of yours that does not record, or past the limits. */
  onGameOver?: (snapshot: Snapshot, details: { replay: string | null }) => void
  /** Called for the first game, and after every change to the snapshot but for its clocks. */
  onUpdate?: (snapshot: Snapshot, details: { cause: UpdateCause }) => void
}

/** Calls the host's callbacks. */
export function tellHost(seat: Seat, callbacks: { current: Callbacks }): Stop {
  let isFirstGame = true
  let timer: ReturnType<typeof setTimeout> | undefined

  return together(
    () => clearTimeout(timer),

    seat.onLast((event) => {
      const { onEvent, onGameOver } = callbacks.current
      const { game } = seat.store.getState()
      const snapshot = game.snapshot()
      try {
        onEvent?.(event, snapshot)
      } finally {
        if (event.type === 'gameOver') onGameOver?.(snapshot, { replay: replayOf(game) })
      }
    }),

    seat.follow(({ cause, snapshot }) => {
      const endsAtOnce = cause === 'new' && !!snapshot.over
      const isFirst = isFirstGame
      isFirstGame = false
      callbacks.current.onUpdate?.(snapshot, { cause })
      // A board can block the first piece. A host that restarts at each ending must not be caught in a loop by it.
      if (endsAtOnce && isFirst) seat.tellEnding()
      else if (endsAtOnce) timer = setTimeout(seat.tellEnding)
    }),
  )
}
