import { together } from '../base/signal'
import type { Session } from '../runtime/session'
import { watchHostClicks } from './host-click'
import { listen } from '../base/listen'
import { hasKeys, isInField, type KeyboardScope } from './reach'
import type { Router } from '../runtime/router'

/** What the keys and the gamepads need to know of the player's attention. */
export type Attention = ReturnType<typeof attachAttention>

/** Stops a game that cannot be steered: one that cannot be seen, or whose keys have gone elsewhere. */
export function attachAttention(root: HTMLElement, scope: KeyboardScope, session: Session, router: Router) {
  const page = root.ownerDocument
  const view = page.defaultView ?? window
  const hostClick = watchHostClicks(view)
  let onScreen = true
  let hadKeys = hasKeys(root, scope)

  /** For a player who has looked away, or whose gamepad is gone. */
  function interrupt() {
    router.releaseAll()
    if (session.store.getState().policy.pausesUnseen) session.pause()
  }

  function look() {
    const inView = onScreen && !page.hidden
    session.setInView(inView)
    if (!inView) interrupt()
  }

  function noteKeys(has: boolean, wasAttended = hadKeys) {
    const isLost = wasAttended && !has
    hadKeys = has
    if (!isLost) return
    router.releaseAll()
    if (session.store.getState().policy.pausesUnfocused) hostClick.afterwards(() => hadKeys || session.pauseForFocus())
  }

  const checkKeys = () => noteKeys(hasKeys(root, scope))

  /** A game that a host has started never had the keys, but whoever turns to a field has left it all the same. */
  const followFocus = () => noteKeys(hasKeys(root, scope), hadKeys || isInField(root))

  /** A host can take the focus, or hide the game, with no event to say so. */
  function checkQuietly() {
    checkKeys()
    // A game with the focus loses that when it is hidden, but a page-wide one goes on getting keys.
    if (scope === 'page' && root.checkVisibility?.({ visibilityProperty: true }) === false) interrupt()
  }

  // Hosts test their pages in jsdom, which has no such observer.
  const observer =
    view.IntersectionObserver &&
    new view.IntersectionObserver((entries) => {
      onScreen = entries.at(-1)!.isIntersecting
      look()
    })
  observer?.observe(root)
  look()

  return {
    interrupt,

    /** The observer is a frame late, and a key in that frame must not be lost. Only it can see out of an iframe. */
    isSeen() {
      if (session.store.getState().inView) return true
      const { top, bottom } = root.getBoundingClientRect()
      return view === view.parent && !page.hidden && bottom > 0 && top < view.innerHeight
    },

    isReached: () => session.store.getState().inView && hasKeys(root, scope),

    stop: together(
      () => observer?.disconnect(),
      hostClick.stop,
      session.onAskedToPlay(hostClick.waive),
      session.onTick(checkQuietly),
      // Play that goes on has its keys again, whether or not an event said so.
      session.store.subscribe(({ status }, before) => {
        if (status === 'playing' && before.status !== 'playing') hadKeys = hasKeys(root, scope)
      }),
      listen(root, {
        pointerdown: router.noteUse,
        click: router.noteUse,
        keydown: router.noteUse,
        focusin: checkKeys,
        focusout({ relatedTarget }) {
          if (scope === 'focus' && !root.contains(relatedTarget as Node | null)) noteKeys(false)
        },
      }),
      listen(view, { blur: interrupt, pagehide: interrupt }),
      listen(page, { visibilitychange: look, focusin: followFocus, fullscreenchange: checkKeys }),
    ),
  }
}
