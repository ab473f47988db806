import type { Game } from '@blocks/core'
import { together, type Stop } from '../../base/signal'
import type { Solo } from '../solo'
import { keepsRecords } from '../store'
import { openRecords } from '../../storage/records'

/** Scores every game that ends or is given up, and shows how the one in the seat stands. */
export function keepRecords({ seat, session, store, keyFor }: Solo): Stop {
  const records = openRecords(keyFor('records'), session.report)

  function add(game: Game) {
    const state = store.getState()
    return keepsRecords(state) ? records.add(game.rules, game.snapshot(), state.setup.profile.keepsRuns) : {}
  }

  return together(
    seat.on(({ type }) => {
      if (type === 'gameOver') seat.setStanding(add(store.getState().game))
    }),
    seat.follow(({ cause, abandoned, snapshot }) => {
      if (abandoned && !abandoned.snapshot().over) add(abandoned)
      // A result that is shown again brings its own standing.
      const isOtherGame = cause === 'new' || (cause === 'restored' && !snapshot.over)
      if (!isOtherGame) return
      const state = store.getState()
      seat.setStanding(keepsRecords(state) ? records.standing(state.game.rules) : {})
    }),
  )
}
