import type { Game } from '@blocks/core'
import { together, type Stop } from '../../base/signal'
import type { Solo } from '../solo'
import { whileTrue } from '../../base/store'
import { keepsRecords } from '../store'
import { progressOf } from '../../storage/progress'
import { openRecords, type Standing } from '../../storage/records'

/** The save of the game in the seat. */
interface OwnSave {
  key(): string | undefined
  isKept(): boolean
}

/** Scores every game that ends, is given up or is left unsaved, and shows how the one in the seat stands. */
export function keepRecords({ seat, session, store, shelf }: Solo, save: OwnSave): Stop {
  const records = openRecords(shelf(), save.key)

  function showStanding() {
    const state = store.getState()
    seat.setStanding(keepsRecords(state) ? records.standing(state.game.rules) : {})
  }

  /** A result goes on saying how it stood as it ended, beside the best that there is now. */
  function followOthers() {
    const state = store.getState()
    if (!state.game.snapshot().over) showStanding()
    else if (keepsRecords(state)) seat.setStanding({ ...state.standing, ...records.standing(state.game.rules) })
  }

  function end() {
    const standing = add(store.getState().game)
    seat.setStanding(standing)
    if (standing.isUnkept && standing.isBest) session.report('unkept')
  }

  function leave() {
    const state = store.getState()
    const { reached } = progressOf(state.game, keepsRecords(state))
    if (reached && !state.game.snapshot().over && !save.isKept()) records.raise(reached)
  }

  function add(game: Game): Standing {
    const state = store.getState()
    return keepsRecords(state) ? records.add(game.rules, game.snapshot(), state.setup.profile.keepsRuns) : {}
  }

  return together(
    seat.on(({ type }) => {
      if (type === 'gameOver') end()
    }),
    seat.follow(({ cause, abandoned, snapshot }) => {
      if (abandoned && !abandoned.snapshot().over) add(abandoned)
      if (cause === 'new' && session.store.getState().trouble === 'unkept') session.report(null)
      // A result that is shown again brings its own standing.
      if (cause === 'new' || (cause === 'restored' && !snapshot.over)) showStanding()
    }),
    whileTrue(
      store,
      ({ live }) => live,
      () => records.follow(followOthers),
    ),
    leave,
  )
}
