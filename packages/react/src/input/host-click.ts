import { together } from '../base/signal'
import { cameFrom, listen } from '../base/listen'

/** Whoever presses one of these is about to type, choose or drag, which takes a while. */
const LINGERING =
  'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=button], [type=submit])'
/** These act only after their click has been heard. */
const LATE = 'label, input, form button'
/** A press that has moved this far is a drag. */
const DRAG_PX = 16

/**
 * A control of the host's takes the focus as it goes down, and acts only as it comes up. If the game paused in between, a
 * Pause button would find it paused already, and resume it. So that pause waits here until the control has acted.
 */
export function watchHostClicks(view: Window) {
  /** The press that may be about to become a click. */
  let press: MouseEvent | undefined
  let isWaived = false
  let waiting: (() => void) | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function finish() {
    const work = isWaived ? undefined : waiting
    clearTimeout(timer)
    press = undefined
    waiting = undefined
    work?.()
  }

  /** All that a click causes comes in this same task. */
  function finishSoon() {
    clearTimeout(timer)
    if (press) timer = setTimeout(finish)
  }

  const beforeTheHost = listen(
    view,
    {
      pointerdown() {
        finish()
        isWaived = false
      },
      mousedown(event) {
        if (event.button === 0 && !cameFrom(event, LINGERING)) press = event
      },
      pointermove({ clientX, clientY }) {
        if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > DRAG_PX) finish()
      },
      // A finger's mouse events come after its pointer's, and a button that has been disabled sends only the pointer's.
      mouseup: finishSoon,
      pointerup: finishSoon,
      pointercancel: finish,
      contextmenu: finish,
      keydown: ({ repeat }) => repeat || finish(),
    },
    { capture: true },
  )
  const afterTheHost = listen(view, { click: (event) => cameFrom(event, LATE) || finish() })

  return {
    /** Does this at once, or as the click in progress ends. */
    afterwards(work: () => void) {
      if (press) waiting = work
      else work()
    },
    /** Drops whatever waits for this click, or comes to wait for it. */
    waive() {
      isWaived = true
    },
    stop: together(beforeTheHost, afterTheHost, () => clearTimeout(timer)),
  }
}
