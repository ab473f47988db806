import { refuse } from '../errors'
import type { GameEvent } from './events'

type Listener<T> = (value: T) => void

/** What can be listened to: a game or a match. */
export interface Source<Event> {
  readonly now: number
  /** Counts changes to anything in the snapshot but its clocks. */
  readonly revision: number
  /** Events that wait to be delivered. Null while nobody listens, so that none is built. */
  events: Event[] | null
}

/** Who listens to one source. */
export interface Listeners<Event = GameEvent> {
  readonly ofEvents: Listener<Event>[]
  readonly ofChanges: Listener<void>[]
  /** Whether anybody has ever listened. A search plays millions of moves that nobody does. */
  isHeard: boolean
  /** A listener is running. What its own calls cause waits its turn, which keeps events in order. */
  busy: boolean
  /** The version that `ofChanges` last heard of. */
  told: number
  /** What listeners threw during the call that is running. */
  readonly thrown: unknown[]
}

export const createListeners = <Event = GameEvent>(): Listeners<Event> => ({
  ofEvents: [],
  ofChanges: [],
  isHeard: false,
  busy: false,
  told: 0,
  thrown: [],
})

/** Grows with every change to the snapshot, as neither of its terms ever falls. */
const versionOf = (source: Source<unknown>) => source.revision + source.now

/** Adds a listener, and returns the function that removes it. */
function listen<T>(list: Listener<T>[], listener: Listener<T>) {
  if (typeof listener !== 'function') refuse('invalid-argument', 'listener', 'a function', listener)
  let listening = true
  // Its own function, so that one listener can be added twice and removed once.
  const entry = (value: T) => listening && listener(value)
  list.push(entry)
  return () => {
    if (listening) list.splice(list.indexOf(entry), 1)
    listening = false
  }
}

export function listenToEvents<Event>(listeners: Listeners<Event>, source: Source<Event>, listener: Listener<Event>) {
  listeners.isHeard = true
  source.events ??= []
  return listen(listeners.ofEvents, listener)
}

export function listenToChanges<Event>(listeners: Listeners<Event>, source: Source<Event>, listener: () => void) {
  listeners.isHeard = true
  if (!listeners.ofChanges.length) listeners.told = versionOf(source)
  return listen(listeners.ofChanges, listener)
}

/** Calls those who listened when the value came, and still do. */
function tell<Event, T>(listeners: Listeners<Event>, list: readonly Listener<T>[], value: T) {
  listeners.busy = true
  for (const entry of list.slice()) {
    try {
      entry(value)
    } catch (error) {
      listeners.thrown.push(error)
    }
  }
  listeners.busy = false
}

export function deliverEvents<Event>(listeners: Listeners<Event>, source: Source<Event>) {
  const { events } = source
  if (!events || listeners.busy) return
  // The loop also reaches the events that the listeners' own calls add.
  for (const event of events) tell(listeners, listeners.ofEvents, event)
  if (!listeners.ofEvents.length) source.events = null
  else if (events.length) source.events = []
}

/** Tells the subscribers, if anything has changed since they were last told. Returns whether it did. */
export function deliverChange<Event>(listeners: Listeners<Event>, source: Source<Event>): boolean {
  if (!listeners.ofChanges.length || listeners.told === versionOf(source)) return false
  listeners.told = versionOf(source)
  tell(listeners, listeners.ofChanges, undefined)
  return true
}

/** Ends a call to a source: its events, then one word of the change, then the first error that a listener threw. */
export function completeCall<Event>(listeners: Listeners<Event>, source: Source<Event>) {
  if (listeners.isHeard) tellAll(listeners, source)
}

function tellAll<Event>(listeners: Listeners<Event>, source: Source<Event>) {
  if (listeners.busy) return
  do deliverEvents(listeners, source)
  while (deliverChange(listeners, source))
  if (listeners.thrown.length) throw listeners.thrown.splice(0)[0]
}
