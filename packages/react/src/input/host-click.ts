import { together } from '../session/signal'
import { cameFrom, listen } from './listen'

const BUTTONS = 'button, a[href], [role=button], [role=switch], input:is([type=button], [type=image])'

/**
 * A button of the host's takes the focus as it goes down, and acts only as it comes up. If the game paused in between, a
 * Pause button would find it paused already, and resume it. So that pause waits here until the button has acted.
 */
export function watchHostClicks(view: Window) {
  let isClicking = false
  let isWaived = false
  let waiting: (() => void) | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function finish() {
    const work = isWaived ? undefined : waiting
    clearTimeout(timer)
    isClicking = false
    waiting = undefined
    work?.()
  }

  /** The click comes in this same task, unless the pointer has slid off the button or the host stops the event. */
  function finishSoon() {
    clearTimeout(timer)
    if (isClicking) timer = setTimeout(finish)
  }

  const beforeTheHost = listen(
    view,
    {
      pointerdown() {
        finish()
        isWaived = false
      },
      mousedown: (event) => (isClicking = event.button === 0 && cameFrom(event, BUTTONS)),
      // A finger's mouse events come after its pointer's, and a button that has been disabled sends only the pointer's.
      mouseup: finishSoon,
      pointerup: finishSoon,
      pointercancel: finish,
      contextmenu: finish,
      keydown: finish,
    },
    { capture: true },
  )

  return {
    /** Does this at once, or as the click in progress ends. */
    afterwards(work: () => void) {
      if (isClicking) waiting = work
      else work()
    },
    /** Drops whatever waits for this click, or comes to wait for it. */
    waive() {
      isWaived = true
    },
    stop: together(beforeTheHost, listen(view, { click: finish }), () => clearTimeout(timer)),
  }
}
