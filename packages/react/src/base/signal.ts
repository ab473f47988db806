/** Stops something that was started: a listener, a timer or a subscriber. */
export type Stop = () => void

/** One function that stops several things. */
export const together =
  (...stops: Stop[]): Stop =>
  () => {
    for (const stop of stops) stop()
  }

/** A list of listeners, and the way to tell them. */
export function createSignal<Value = void>() {
  const listeners = new Set<(value: Value) => void>()
  return {
    on(listener: (value: Value) => void): Stop {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    emit(value: Value) {
      for (const listener of [...listeners]) if (listeners.has(listener)) listener(value)
    },
  }
}
