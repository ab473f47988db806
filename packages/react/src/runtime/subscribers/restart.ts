import type { Game } from '@blocks/core'
import { isTimed } from '../../config/modes'
import { together, type Stop } from '../../base/signal'
import type { Solo } from '../solo'

const MANY_PIECES = 25
/** Against the clock players give up often and on purpose, so only a run longer than the usual ones is guarded. */
const LONG_RUN_MS = 120_000

/** A long game, or one that the player has put aside in a pause. */
function isWorthAsking(game: Game) {
  const { over, status, pieces, timeMs } = game.snapshot()
  return !over && (isTimed(game.rules) ? timeMs > LONG_RUN_MS : pieces >= MANY_PIECES || status === 'paused')
}

/** Offers the restart key. A long game first pauses and asks, so that one slip of a finger does not throw it away. */
export function offerRestart({ session, seat, store }: Solo, restart: () => void): Stop {
  let withdrawQuestion: Stop | undefined

  function forget() {
    const withdraw = withdrawQuestion
    withdrawQuestion = undefined
    withdraw?.()
  }

  function request() {
    session.catchUp()
    if (withdrawQuestion || !isWorthAsking(store.getState().game)) return restart()
    session.pause()
    withdrawQuestion = session.offer('confirmRestart', restart)
  }

  return together(
    session.offer('restart', request),
    seat.follow(({ cause }) => cause !== 'pause' && forget()),
    session.store.subscribe(({ countdown, dialog }) => {
      if (countdown || dialog) forget()
    }),
    forget,
  )
}
