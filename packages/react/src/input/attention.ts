import type { GameStore } from '../session/store'
import type { Input } from './router'
import { listen, together } from './listen'

/** Notes when the player turns to the game, and pauses it when they cannot be looking. */
export function attachAttention(root: HTMLElement, store: GameStore, input: Input) {
  let onScreen = true

  function look() {
    const inView = onScreen && !document.hidden
    store.setState({ inView })
    if (!inView) input.interrupt()
  }

  // Hosts test their pages in jsdom, which has no such observer.
  const observer =
    window.IntersectionObserver &&
    new IntersectionObserver((entries) => {
      onScreen = entries.at(-1)!.isIntersecting
      look()
    })
  const turnTo = () => (input.used = true)
  observer?.observe(root)
  look()
  return together(
    () => observer?.disconnect(),
    listen(root, { pointerdown: turnTo, click: turnTo, keydown: turnTo }),
    listen(window, { blur: input.interrupt, pagehide: input.interrupt }),
    listen(document, { visibilitychange: look }),
  )
}
