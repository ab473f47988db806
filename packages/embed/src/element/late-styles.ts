// With `blocks.js`, the styles of a feature come with its code. The build leaves `@late NAME;` in their place.

const arrived = new Map<string, string>()
const listeners = new Set<() => void>()

export function addStyles(name: string, css: string) {
  arrived.set(name, css)
  for (const listener of listeners) listener()
}

/** An element's styles in parts, so that those that come late take their place without the rest being read again. */
export const partsOf = (css: string) =>
  css.split(/@late (\w+);/).flatMap((part, index) => (index % 2 ? arrived.get(part) : part) || [])

/** Calls the listener when styles have come. Returns the function that stops it. */
export function watchStyles(listener: () => void) {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}
