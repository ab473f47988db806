import type { Game } from '@blocks/core'
import { together, type Stop } from '../../base/signal'
import type { Solo } from '../solo'
import type { GameState } from '../store'
import { openHistory } from '../../storage/history'
import { analysis } from '../../base/statistics-of'

/** Unlike the records, the history also follows a mode with hints and undo. It names no best game there. */
export const keepsHistory = ({ setup, driver }: GameState) => driver.takesInput && setup.startsBare

/** Adds each game that ends or is given up to the history. */
export function keepHistory({ seat, store, shelf }: Solo): Stop {
  const history = openHistory(shelf())

  function add(game: Game) {
    if (keepsHistory(store.getState())) history.add(game)
  }

  return together(
    seat.on(({ type }) => {
      if (type !== 'gameOver') return
      const { game } = store.getState()
      seat.setSplitsToBeat(history.of(game.rules).best?.splits ?? [])
      add(game)
    }),
    seat.follow(({ cause, abandoned }) => {
      // Should it not come, the game is kept without its keys and faults.
      if ((cause === 'start' || cause === 'restored') && keepsHistory(store.getState())) void analysis.fetch()
      if (abandoned && !abandoned.snapshot().over) add(abandoned)
    }),
  )
}
