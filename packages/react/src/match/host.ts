import type { GameEvent, Snapshot } from '@blocks/core'
import { together } from '../base/signal'
import type { UpdateCause } from '../runtime/changes'
import type { Feature } from '../runtime/feature'
import type { RoundResult } from './table'

/** How the host hears of a match. A round that is watched again tells it nothing. */
export interface MatchCallbacks {
  /** Called at the end of each round. `champion` is the seat that has won the whole match, or null until one has. */
  onMatchOver?: (result: RoundResult & { readonly champion: number | null }) => void
  /** Called for each event of each seat's game, with that game as it then stands. */
  onEvent?: (event: GameEvent, snapshot: Snapshot, details: { seat: number }) => void
  /** Called for each seat's first game, and after every change to its snapshot but for its clocks. */
  onUpdate?: (snapshot: Snapshot, details: { cause: UpdateCause; seat: number }) => void
}

/** Calls the host's callbacks for each seat. */
export const tellingHost = (callbacks: { current: MatchCallbacks }): Feature => ({
  name: 'host',
  follow({ seat, store, index }) {
    const host = () => (store.getState().driver.isRecorded ? {} : callbacks.current)
    return together(
      seat.onLast((event) => host().onEvent?.(event, store.getState().game.snapshot(), { seat: index })),
      seat.follow(({ cause, snapshot }) => host().onUpdate?.(snapshot, { cause, seat: index })),
    )
  },
})
