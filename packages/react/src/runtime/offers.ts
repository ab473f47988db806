import type { Action } from '@blocks/core'
import type { Command } from '../config/commands'
import type { Lockable } from '../config/setup'
import type { Stop } from '../base/signal'

/** Something that the player can ask for, other than a move. Whoever can carry one out offers it to the session. */
export type Offer =
  | Exclude<Command, Action>
  /** The obvious next step, for Enter and a gamepad's Start. */
  | 'confirm'
  | 'confirmDialog'
  | 'playAgain'
  /** A new game, by way of the set-up screen if the mode has one. */
  | 'newGame'
  /** Gives up a long game. Offered only while the player is being asked. */
  | 'confirmRestart'
  | 'endGame'
  | 'nextRound'
  | 'continueSaved'
  | 'setUp'
  | 'statistics'
  /** Takes the seat from the bot. */
  | 'takeOver'

const LOCKED_BY: Partial<Record<Offer, Lockable>> = {
  restart: 'restart',
  confirmRestart: 'restart',
  newGame: 'restart',
  playAgain: 'restart',
  undo: 'undo',
  redo: 'undo',
  hint: 'hint',
}

/** Whether the player may ask for this now. Keys and buttons both go by it. */
export function can({ offered, lock }: { offered: readonly Offer[]; lock: readonly Lockable[] }, offer: Offer) {
  const lockable = LOCKED_BY[offer]
  return offered.includes(offer) && !(lockable && lock.includes(lockable))
}

/** Who carries out what. The latest offer of a name stands, until it is withdrawn. */
export function createOffers(onChange: (offered: Offer[]) => void) {
  let entries: { offer: Offer; handler: () => void }[] = []
  const tell = () => onChange(entries.map(({ offer }) => offer))
  return {
    offer(offer: Offer, handler: () => void): Stop {
      const entry = { offer, handler }
      entries = [entry, ...entries]
      tell()
      return () => {
        entries = entries.filter((other) => other !== entry)
        tell()
      }
    },
    /** Carries it out whatever is locked, as the host's own calls may. */
    perform: (offer: Offer) => entries.find((entry) => entry.offer === offer)?.handler(),
  }
}
