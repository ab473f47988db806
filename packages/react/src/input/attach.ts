import type { Session } from '../runtime/session'
import { together, type Stop } from '../base/signal'
import { attachAttention } from './attention'
import { attachGamepads } from './gamepad'
import { attachKeyboard } from './keyboard'
import type { KeyboardScope } from './reach'
import type { Router } from '../runtime/router'
import { attachSwipes } from './swipes'

/** A card that is about to go would take the focus with it. */
function keepFocusOffCards(root: HTMLElement, session: Session, router: Router): Stop {
  return session.store.subscribe(({ status, countdown }, before) => {
    const isOtherCard = status !== before.status || countdown !== before.countdown
    if (isOtherCard && router.players().length && root.querySelector('.blocks-card:focus-within')) router.focus()
  })
}

/** Connects a session to the keyboard, fingers and gamepads, and to the player's attention. */
export function attachInput(root: HTMLElement, scope: KeyboardScope, session: Session, router: Router): Stop {
  const attention = attachAttention(root, scope, session, router)
  const wiring = { session, router, attention }
  return together(
    attention.stop,
    ...(scope === 'none' ? [] : [attachKeyboard(root, scope, wiring), attachGamepads(wiring)]),
    attachSwipes(root, wiring),
    keepFocusOffCards(root, session, router),
    router.releaseAll,
  )
}
