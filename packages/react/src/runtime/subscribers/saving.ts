import type { Snapshot } from '@blocks/core'
import { listen } from '../../base/listen'
import { createDeferral } from '../../base/defer'
import type { Seat } from '../seat'
import type { Session } from '../session'
import { together, type Stop } from '../../base/signal'
import type { Trouble } from '../../storage/slot'
import { whileTrue } from '../../base/store'

/** A notice that a game is not being saved, or that one had to go, lies over the well, so it goes after this many pieces. */
const NOTICE_PIECES = 15

export const lingers = (trouble: Trouble | null) => trouble === 'unsaved' || trouble === 'dropped'

interface Held {
  hold(): Stop
  isDisturbed(): boolean
}

/** Decides when a save is written, and tells the player once if it cannot be. `write` returns whether it worked. */
export function keepSaving(session: Session, seat: Seat, save: Held, write: () => boolean): Stop {
  const soon = createDeferral(keep)
  let isFailing = false
  let noticePiecesLeft = 0
  /** How the game stood when storage last had it. */
  let stored: Snapshot | undefined
  const current = () => seat.store.getState().game.snapshot()

  function withdrawNotice() {
    if (trouble() === 'unsaved') session.report(null)
  }

  const trouble = () => session.store.getState().trouble

  function keep() {
    soon.cancel()
    const isInPlay = ['playing', 'paused'].includes(current().status)
    const isWritten = write()
    stored = isWritten ? current() : undefined
    if (!isInPlay) return withdrawNotice()
    if (isWritten) withdrawNotice()
    else if (!isFailing) session.report('unsaved')
    isFailing = !isWritten
  }

  function hold() {
    // While the game was out of the page, another may have taken its save.
    stored = undefined
    return save.hold()
  }

  function whileInPage() {
    let release = hold()
    const leave = () => {
      // With nothing new it writes nothing, so a host that has just cleared its storage finds it clear.
      if (current() !== stored) keep()
      release()
    }
    return together(
      listen(window, {
        pagehide: leave,
        pageshow({ persisted }) {
          if (persisted) release = hold()
        },
        // Another tab has replaced or removed the save, so this game needs one again.
        storage: () => save.isDisturbed() && keep(),
      }),
      leave,
    )
  }

  return together(
    session.store.subscribe((now, before) => {
      if (now.trouble !== before.trouble) noticePiecesLeft = NOTICE_PIECES
    }),
    whileTrue(seat.store, ({ live }) => live, whileInPage),
    seat.follow(({ cause, hasLocked, snapshot }) => {
      if (cause === 'restored') stored = snapshot
      if (hasLocked && --noticePiecesLeft === 0 && lingers(trouble())) session.report(null)
      // A key's frame does not wait for storage. Whatever stops play is written at once, as the page may be closing.
      if (cause === 'start' || cause === 'resume' || (cause === 'play' && hasLocked)) soon.request()
      else if (cause !== 'play' && cause !== 'restored') keep()
    }),
  )
}
