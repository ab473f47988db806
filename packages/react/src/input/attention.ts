import { together } from '../base/signal'
import type { Session, SessionState } from '../runtime/session'
import { watchHostClicks } from './host-click'
import { listen } from '../base/listen'
import { keepFocusInside } from './keep-focus'
import { watchWell } from './sight'
import { hasFocus, hasKeys, isInField, pathOf, type KeyboardScope } from './reach'
import type { Router } from '../runtime/router'

/** What the keys and the gamepads need to know of the player's attention. */
export type Attention = ReturnType<typeof attachAttention>

const isRunning = ({ status, countdown }: SessionState) => status === 'playing' || countdown > 0

/** Stops a game that cannot be steered: one that cannot be seen, or whose keys have gone elsewhere. */
export function attachAttention(root: HTMLElement, scope: KeyboardScope, session: Session, router: Router) {
  const page = root.ownerDocument
  const view = page.defaultView ?? window
  const hostClick = watchHostClicks(view)
  const keeper = keepFocusInside(root)
  const well = watchWell(root, () => pathOf(root), lookAtWell)
  let onScreen = true
  /** The well was in sight, and nothing has moved since. To measure it at each key would slow the game. */
  let isWellKnownSeen = false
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

  const isWellSeen = () => (isWellKnownSeen ||= !well.isMostlyHidden())

  function lookAtWell() {
    isWellKnownSeen = false
    if (isRunning(session.store.getState()) && router.players().length && !isWellSeen()) interrupt()
  }

  function noteKeys(has: boolean, wasAttended = hadKeys) {
    const isLost = wasAttended && !has
    hadKeys = has
    if (!isLost) return
    router.releaseAll()
    if (session.store.getState().policy.pausesUnfocused) hostClick.afterwards(() => hadKeys || session.pauseForFocus())
  }

  function checkKeys() {
    keeper.rescue()
    noteKeys(hasKeys(root, scope))
  }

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
      if (session.store.getState().inView) return isWellSeen()
      const { top, bottom } = root.getBoundingClientRect()
      return view === view.top && !page.hidden && bottom > 0 && top < view.innerHeight && isWellSeen()
    },

    isReached: () => session.store.getState().inView && hasKeys(root, scope) && isWellSeen(),

    stop: together(
      () => observer?.disconnect(),
      hostClick.stop,
      keeper.stop,
      well.stop,
      session.onAskedToPlay(hostClick.waive),
      session.onTick(checkQuietly),
      // Play that goes on has its keys again, whether or not an event said so.
      session.store.subscribe(({ status }, before) => {
        if (status === 'playing' && before.status !== 'playing') hadKeys = hasKeys(root, scope)
      }),
      // Whoever starts a game by a key below it must see the well that they play in.
      session.store.subscribe((state, before) => {
        if (!isRunning(state) || isRunning(before) || !state.inView || !state.policy.pausesUnseen) return
        if (hasFocus(root) && !isWellSeen()) well.reveal()
      }),
      listen(root, {
        pointerdown: router.noteUse,
        click: router.noteUse,
        keydown: router.noteUse,
        focusin: checkKeys,
        focusout({ target, relatedTarget }) {
          if (scope !== 'focus' || root.contains(relatedTarget as Node | null)) return
          // What had the focus may be on its way out of the page, which shows only once it has gone.
          if (relatedTarget || target === root) noteKeys(false)
          else queueMicrotask(() => noteKeys(keeper.rescue() || hasFocus(root)))
        },
      }),
      listen(view, { blur: interrupt, pagehide: interrupt, resize: lookAtWell }),
      listen(page, { scroll: lookAtWell }, { capture: true }),
      listen(page, { visibilitychange: look, focusin: followFocus, fullscreenchange: checkKeys }),
    ),
  }
}
