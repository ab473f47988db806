import { listen } from '../base/listen'
import { together } from '../base/signal'

const canHoldFocus = (element: Element) =>
  element.isConnected && !element.matches(':disabled') && element.checkVisibility?.() !== false

/**
 * A button that goes away as it is pressed, as a host's own Resume does, would drop the focus on the page. This gives it
 * to the root. `rescue` does so at once, and returns whether it had to.
 */
export function keepFocusInside(root: HTMLElement) {
  /** What has the focus inside the root, unless that is the root itself. */
  let holder: Element | undefined
  // A move changes the page too, so this runs only while there is a holder.
  const observer = new MutationObserver(rescue)

  function hold(element?: Element) {
    holder = element
    observer.disconnect()
    if (holder) observer.observe(root, { subtree: true, childList: true, attributes: true })
  }

  function rescue() {
    if (!holder || canHoldFocus(holder)) return false
    const { activeElement, body } = root.ownerDocument
    const isDropped = activeElement === body || holder.matches(':focus')
    hold()
    if (isDropped) root.focus({ preventScroll: true })
    return isDropped
  }

  return {
    rescue,
    stop: together(
      () => hold(),
      listen(root, {
        focusin: ({ target }) => hold(target === root ? undefined : (target as Element)),
        // Chromium tells of it just before it removes the element.
        focusout: ({ target }) => queueMicrotask(() => holder === target && !rescue() && hold()),
      }),
    ),
  }
}
