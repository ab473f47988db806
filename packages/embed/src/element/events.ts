/** Whether the page's own scripts, deferred ones included, may still be to run. */
function isLoading({ readyState }: Document) {
  if (readyState !== 'interactive') return readyState === 'loading'
  // jsdom keeps no such entries.
  const navigation = performance.getEntriesByType?.('navigation')[0] as PerformanceNavigationTiming | undefined
  return navigation?.domContentLoadedEventStart === 0
}

/**
 * Returns the function that dispatches an element's events. A script below the element has not run when the first game
 * opens, so each seat's first update waits until the page has been read, or until another event must follow it.
 */
export function createDispatcher(element: Element) {
  const waiting = new Map<number | undefined, Event>()
  let isOpening = true

  function release() {
    const events = [...waiting.values()]
    isOpening = false
    waiting.clear()
    for (const event of events) element.dispatchEvent(event)
  }

  return (type: string, detail: object) => {
    const event = new CustomEvent(`blocks:${type.toLowerCase()}`, { detail, bubbles: true, composed: true })
    const { seat } = detail as { seat?: number }
    if (isOpening && event.type.endsWith('update') && !waiting.has(seat) && isLoading(element.ownerDocument)) {
      waiting.set(seat, event)
      return element.ownerDocument.addEventListener('DOMContentLoaded', release, { once: true })
    }
    release()
    element.dispatchEvent(event)
  }
}
