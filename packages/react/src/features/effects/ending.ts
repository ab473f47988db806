import { listen } from '../../base/listen'
import type { Stop } from '../../base/signal'

/** As long as the router takes presses for left over from play, so no tap can land on a card that is not yet seen. */
export const ENDING_MS = 600

/**
 * Keeps the result unseen while the stack has its ending, or until a key or a finger skips that. The card is in the page
 * all the while, so a screen reader does not wait for it.
 */
export function holdResult(root: HTMLElement, well: Element): Stop {
  // It has no keyframes, and only keeps the time by the same clock as the ending.
  const wait = well.animate(null, ENDING_MS)
  const stopListening = listen(
    root.ownerDocument,
    { keydown: ({ repeat }) => repeat || skip(), pointerdown: skip },
    { capture: true },
  )
  root.dataset.ending = ''
  wait.onfinish = release

  function skip() {
    for (const animation of well.querySelector('.blocks-curtain')?.getAnimations() ?? []) animation.finish()
    release()
  }

  function release() {
    stopListening()
    wait.cancel()
    delete root.dataset.ending
  }

  return release
}
