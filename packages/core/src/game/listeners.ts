import { refuse } from '../errors'
import type { GameEvent } from './events'
import type { State } from './state'

/** Who listens to one game. Lists are replaced, never changed, so a listener can come or go during a delivery. */
export interface Listeners {
  ofEvents: readonly Entry<GameEvent>[]
  ofChanges: readonly Entry<void>[]
  /** A listener is running. What its own calls cause waits its turn, which keeps events in order. */
  busy: boolean
  /** The state that `ofChanges` last heard of. */
  toldRevision: number
  toldTime: number
  /** What listeners threw during the call that is running. */
  readonly errors: unknown[]
}

interface Entry<T> {
  call: ((value: T) => void) | null
}

export const createListeners = (): Listeners => ({
  ofEvents: [],
  ofChanges: [],
  busy: false,
  toldRevision: 0,
  toldTime: 0,
  errors: [],
})

function entryFor<T>(call: (value: T) => void): Entry<T> {
  if (typeof call !== 'function') refuse('invalid-argument', 'listener', 'a function', call)
  return { call }
}

export function listenToEvents(listeners: Listeners, state: State, call: (event: GameEvent) => void) {
  const entry = entryFor(call)
  listeners.ofEvents = [...listeners.ofEvents, entry]
  state.events ??= []
  return () => {
    entry.call = null
    listeners.ofEvents = listeners.ofEvents.filter((other) => other !== entry)
    if (!listeners.ofEvents.length) state.events = null
  }
}

export function listenToChanges(listeners: Listeners, state: State, call: () => void) {
  const entry = entryFor<void>(call)
  if (!listeners.ofChanges.length) takeChange(listeners, state)
  listeners.ofChanges = [...listeners.ofChanges, entry]
  return () => {
    entry.call = null
    listeners.ofChanges = listeners.ofChanges.filter((other) => other !== entry)
  }
}

/** Whether the snapshot has changed since this was last asked. */
function takeChange(listeners: Listeners, { revision, now }: State): boolean {
  const changed = revision !== listeners.toldRevision || now !== listeners.toldTime
  listeners.toldRevision = revision
  listeners.toldTime = now
  return changed
}

function tell<T>(listeners: Listeners, entries: readonly Entry<T>[], value: T) {
  listeners.busy = true
  for (const { call } of entries) {
    try {
      call?.(value)
    } catch (error) {
      listeners.errors.push(error)
    }
  }
  listeners.busy = false
}

export function deliverEvents(listeners: Listeners, state: State) {
  if (listeners.busy) return
  while (state.events?.length) tell(listeners, listeners.ofEvents, state.events.shift()!)
}

/** Ends a call to the game: its events, then one word of the change, then the first error that a listener threw. */
export function completeCall(listeners: Listeners, state: State) {
  if (listeners.busy) return
  deliverEvents(listeners, state)
  while (listeners.ofChanges.length && takeChange(listeners, state)) {
    tell(listeners, listeners.ofChanges, undefined)
    deliverEvents(listeners, state)
  }
  if (listeners.errors.length) throw listeners.errors.splice(0)[0]
}
