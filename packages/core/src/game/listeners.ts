import { refuse } from '../errors'
import type { GameEvent } from './events'
import type { State } from './state'

type Listener<T> = (value: T) => void

/** Who listens to one game. */
export interface Listeners {
  readonly ofEvents: Listener<GameEvent>[]
  readonly ofChanges: Listener<void>[]
  /** A listener is running. What its own calls cause waits its turn, which keeps events in order. */
  busy: boolean
  /** The version that `ofChanges` last heard of. */
  told: number
  /** What listeners threw during the call that is running. */
  readonly thrown: unknown[]
}

export const createListeners = (): Listeners => ({ ofEvents: [], ofChanges: [], busy: false, told: 0, thrown: [] })

/** Grows with every change to the snapshot, as neither of its terms ever falls. */
export const versionOf = (state: State) => state.revision + state.now

/** Adds a listener, and returns the function that removes it. */
export function listen<T>(list: Listener<T>[], listener: Listener<T>) {
  if (typeof listener !== 'function') refuse('invalid-argument', 'listener', 'a function', listener)
  // Its own function, so that one listener can be added twice and removed once.
  const entry = (value: T) => listener(value)
  list.push(entry)
  return () => {
    if (list.includes(entry)) list.splice(list.indexOf(entry), 1)
  }
}

/** Calls those who listened when the value came, and still do. */
function tell<T>(listeners: Listeners, list: readonly Listener<T>[], value: T) {
  listeners.busy = true
  for (const entry of list.slice()) {
    try {
      if (list.includes(entry)) entry(value)
    } catch (error) {
      listeners.thrown.push(error)
    }
  }
  listeners.busy = false
}

export function deliverEvents(listeners: Listeners, state: State) {
  if (listeners.busy || !state.events) return
  while (state.events.length) tell(listeners, listeners.ofEvents, state.events.shift()!)
  if (!listeners.ofEvents.length) state.events = null
}

/** Ends a call to the game: its events, then one word of the change, then the first error that a listener threw. */
export function completeCall(listeners: Listeners, state: State) {
  if (listeners.busy) return
  deliverEvents(listeners, state)
  while (listeners.ofChanges.length && listeners.told !== versionOf(state)) {
    listeners.told = versionOf(state)
    tell(listeners, listeners.ofChanges, undefined)
    deliverEvents(listeners, state)
  }
  if (listeners.thrown.length) throw listeners.thrown.splice(0)[0]
}
