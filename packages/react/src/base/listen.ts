type Events = HTMLElementEventMap & WindowEventMap & DocumentEventMap

/** Adds listeners, and returns the function that removes them. */
export function listen(
  target: EventTarget,
  listeners: { [Type in keyof Events]?: (event: Events[Type]) => void },
  options?: EventListenerOptions,
) {
  const entries = Object.entries(listeners) as [string, EventListener][]
  for (const entry of entries) target.addEventListener(...entry, options)
  return () => {
    for (const entry of entries) target.removeEventListener(...entry, options)
  }
}

/** Whether an event began in such an element, even one inside a shadow root. */
export const cameFrom = (event: Event, selector: string) =>
  event.composedPath().some((node) => (node as Element).matches?.(selector))
