import type { Game } from '@blocks/core'
import { createDeferral } from '../../base/defer'
import { listen } from '../../base/listen'
import { together, type Stop } from '../../base/signal'
import type { Solo } from '../../runtime/solo'
import { createAttempt } from './attempt'
import type { Client } from './client'
import { LONGEST_WAIT_MS } from './sync'

/** Ties the games of a solo seat to their runs. `onDue` hears that a deadline may have passed. */
export function createSeating(client: Client, onDue: () => void) {
  let seated: Solo | undefined
  /** The game that was in play when a replay took the seat. Storage may not have it. */
  let interrupted: Game | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  const game = () => seated!.store.getState().game
  const attempt = createAttempt(client, {
    game,
    restore: (restored) => seated!.play(restored, { cause: 'restored' }),
    clear: (abandons) => seated!.play(seated!.deal(), { hidesDeal: true, abandons }),
  })
  // A key's frame does not wait for storage.
  const soon = createDeferral(attempt.advance)

  function check() {
    clearTimeout(timer)
    if (!seated) return
    attempt.check()
    const waitMs = (attempt.dueAt() ?? 0) - Date.now()
    if (waitMs > 0) timer = setTimeout(check, Math.min(waitMs, LONGEST_WAIT_MS))
    onDue()
  }

  function keepNow() {
    soon.cancel()
    attempt.advance()
  }

  function attend(solo: Solo): Stop {
    const { seat } = solo
    seated = solo
    const isReady = () => game().snapshot().status === 'ready'
    if (isReady() && interrupted) solo.play(interrupted, { cause: 'restored' })
    if (isReady()) seat.place(game(), { hidesDeal: true })
    attempt.arrive(game(), !isReady())
    check()

    return together(
      client.store.subscribe(check),
      listen(document, { visibilitychange: check }),
      listen(window, { pagehide: () => game().snapshot().status === 'playing' && keepNow() }),
      seat.on(({ type }) => type === 'gameOver' && attempt.end(game())),
      seat.follow(({ cause, hasLocked, abandoned }) => {
        if (cause === 'new' || cause === 'restored') attempt.arrive(game(), !isReady(), abandoned)
        else if (cause === 'start' || cause === 'resume' || cause === 'pause') keepNow()
        else if (hasLocked) soon.request()
        if (cause !== 'play') check()
      }),
      () => {
        soon.cancel()
        clearTimeout(timer)
        interrupted = game().snapshot().status === 'paused' ? game() : undefined
        seated = undefined
      },
    )
  }

  return { attempt, attend, check, solo: () => seated }
}
