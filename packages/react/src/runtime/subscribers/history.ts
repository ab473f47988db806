import type { Game } from '@blocks/core'
import { together, type Stop } from '../../base/signal'
import type { Solo } from '../solo'
import type { GameState } from '../store'
import { openHistory, type HistoryStore } from '../../storage/history'

/** Unlike the records, the history also follows a mode with hints and undo. It names no best game there. */
export const keepsHistory = ({ setup, driver }: GameState) => driver === 'person' && setup.startsBare

/** The history of a provider's games. */
export interface KeptHistory {
  /** That of the present storage key. */
  store(): HistoryStore
  /** The splits to compare a game with: those of the best game before it. */
  splitsToBeat(game: Game): readonly number[] | undefined
  /** Adds each game that ends or is given up, until the returned function is called. */
  follow(): Stop
}

export function createKeptHistory({ seat, store, shelf }: Solo): KeptHistory {
  const history = () => openHistory(shelf())
  const bestSplits = (game: Game) => history().of(game.rules).best?.splits
  const splitsAtEnding = new WeakMap<Game, readonly number[]>()

  function add(game: Game) {
    if (keepsHistory(store.getState())) history().add(game)
  }

  return {
    store: history,
    splitsToBeat: (game) => splitsAtEnding.get(game) ?? bestSplits(game),
    follow: () =>
      together(
        seat.on(({ type }) => {
          if (type !== 'gameOver') return
          const { game } = store.getState()
          splitsAtEnding.set(game, bestSplits(game) ?? [])
          add(game)
        }),
        seat.follow(({ abandoned }) => {
          if (abandoned && !abandoned.snapshot().over) add(abandoned)
        }),
      ),
  }
}
