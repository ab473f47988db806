import type { Controls } from '../controls'
import type { GameStore } from '../store'
import { listen, together } from './listen'

/** Pauses the game when the player cannot be looking at it. */
export function attachAttention(root: HTMLElement, store: GameStore, controls: Controls) {
  let onScreen = true

  function pause() {
    const { ownsClock, autoplaying } = store.getState()
    if (ownsClock && !autoplaying) controls.pause()
  }

  function look() {
    const inView = onScreen && !document.hidden
    store.setState({ inView })
    if (!inView) pause()
  }

  // Hosts test their pages in jsdom, which has no such observer.
  const observer =
    window.IntersectionObserver &&
    new IntersectionObserver((entries) => {
      onScreen = entries.at(-1)!.isIntersecting
      look()
    })
  observer?.observe(root)
  return together(
    () => observer?.disconnect(),
    listen(window, { blur: pause, pagehide: pause }),
    listen(document, { visibilitychange: look }),
  )
}
