/** Whether the page's own scripts, deferred ones included, may still be to run. */
function isLoading({ readyState }: Document) {
  if (readyState !== 'interactive') return readyState === 'loading'
  // jsdom keeps no such entries.
  const navigation = performance.getEntriesByType?.('navigation')[0] as PerformanceNavigationTiming | undefined
  return navigation?.domContentLoadedEventStart === 0
}

/**
 * Returns the function that dispatches an element's events. A script below the element has not run when the first game
 * opens, so that game's `update` waits until the page has been read, or until another event must follow it.
 */
export function createDispatcher(element: Element) {
  let isFirst = true
  let waiting: Event | undefined

  function release() {
    const event = waiting
    waiting = undefined
    if (event) element.dispatchEvent(event)
  }

  return (type: string, detail: object) => {
    const event = new CustomEvent(`blocks:${type.toLowerCase()}`, { detail, bubbles: true, composed: true })
    const mustWait = isFirst && type === 'update' && isLoading(element.ownerDocument)
    isFirst = false
    release()
    if (!mustWait) return void element.dispatchEvent(event)
    waiting = event
    element.ownerDocument.addEventListener('DOMContentLoaded', release, { once: true })
  }
}
