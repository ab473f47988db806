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
  | 'fullScreen'
  /** Takes the seat from the bot. */
  | 'takeOver'
  /** Opens the dialog of that name. */
  | (string & {})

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
  let entries: { offer: Offer; handler?: () => unknown }[] = []
  const standing = () => entries.filter(({ offer }) => entries.every((other) => other.offer !== offer || other.handler))

  function add(entry: (typeof entries)[number]): Stop {
    const change = (next: typeof entries) => {
      entries = next
      onChange(standing().map(({ offer }) => offer))
    }
    change([entry, ...entries])
    return () => change(entries.filter((other) => other !== entry))
  }

  return {
    /** A handler returns false if there was nothing to do. */
    offer: (offer: Offer, handler: () => unknown) => add({ offer, handler }),
    /** Takes something from the player for now, whoever offers it. */
    withhold: (offer: Offer) => add({ offer }),
    /** Carries it out whatever is locked, as the host's own calls may. Returns whether it was. */
    perform(offer: Offer) {
      const entry = standing().find((other) => other.offer === offer)
      return !!entry && entry.handler!() !== false
    },
  }
}
