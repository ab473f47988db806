import type { Action } from '@blocks/core'
import type { Runtime } from '../runtime/runtime'
import { listen } from '../base/listen'
import { can } from '../runtime/offers'
import { pathOf } from './reach'
import { takesSwipes } from './swipes'

/** A finger that has gone further than this is swiping, not tapping. */
const TAP_PX = 10

function isOn(key: HTMLElement, { clientX, clientY }: PointerEvent) {
  const { left, right, top, bottom } = key.getBoundingClientRect()
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom
}

/** Whether anything around the key has more than it shows. Around a frame, that cannot be known. */
function canScroll(key: HTMLElement) {
  const { defaultView: view, scrollingElement } = key.ownerDocument
  const scrolls = (box: Element) =>
    (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) &&
    (box === scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflow))
  return view !== view?.top || pathOf(key).some(scrolls)
}

/** Wires one key on screen to pointers. */
export function attachPadKey(key: HTMLElement, action: Action, { router, session, seat }: Runtime) {
  /** Where each finger came down that acts only if it turns out to be a tap. */
  const taps = new Map<number, PointerEvent>()
  /** The pointers that are on the key. */
  const holders = new Set<number>()
  let startedGame = false
  let wasOver = false

  function tap() {
    router.down(action, action, seat)
    router.up(action)
  }

  function letGo({ pointerId }: Pick<PointerEvent, 'pointerId'>) {
    taps.delete(pointerId)
    holders.delete(pointerId)
    router.up(pointerId)
  }

  const stopListening = listen(key, {
    pointerdown(event) {
      if (event.button) return
      // The focus stays on the game, so that Space does not press this key again.
      event.preventDefault()
      const state = session.store.getState()
      const isFinger = event.pointerType !== 'mouse'
      const isInPlay = (state.status === 'playing' || state.countdown > 0) && !can(state, 'takeOver')
      // Out of play, a finger may be about to scroll the page.
      const mayScroll = isFinger && !isInPlay && canScroll(key)
      if (!mayScroll) router.focus()
      startedGame = state.status === 'ready' && !mayScroll
      wasOver = state.status === 'over'
      if (wasOver) return
      holders.add(event.pointerId)
      if (mayScroll || (isFinger && action === 'hardDrop' && takesSwipes(seat))) taps.set(event.pointerId, event)
      else router.down(action, event.pointerId, seat)
    },
    pointerup(event) {
      if (taps.has(event.pointerId)) {
        router.focus()
        tap()
      }
      letGo(event)
    },
    pointerleave: letGo,
    // A touch stays tied to the key where it began, so sliding off shows only in its place.
    pointermove(event) {
      const from = taps.get(event.pointerId)
      const hasSwiped = from && Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) > TAP_PX
      if (hasSwiped || (event.buttons && !from && !isOn(key, event))) letGo(event)
    },
    pointercancel(event) {
      letGo(event)
      // The browser has taken the finger after all, as for a zoom.
      if (startedGame) session.pause()
    },
    click({ detail }) {
      // A screen reader or a switch clicks with no pointer.
      if (!wasOver && detail) return
      if (wasOver) router.focus()
      wasOver = false
      tap()
    },
    contextmenu: (event) => event.preventDefault(),
  })

  return () => {
    stopListening()
    for (const pointerId of holders) letGo({ pointerId })
  }
}
