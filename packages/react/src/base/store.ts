import { createStore } from 'zustand/vanilla'
import type { Stop } from './signal'

/** A zustand store as everything but its owner sees it. It is spelled out, so that the elements' types need no package. */
export interface Readable<State> {
  getState: () => State
  getInitialState: () => State
  subscribe: (listener: (state: State, previous: State) => void) => Stop
}

/** The owner keeps `set` to itself, and offers named transitions. Setting what is already so tells nobody. */
export function createOwnedStore<State extends object>(initial: State) {
  const { setState, ...store } = createStore<State>(() => initial)
  function set(changes: Partial<State>) {
    const state = store.getState()
    const isNews = Object.entries(changes).some(([name, value]) => state[name as keyof State] !== value)
    if (isNews) setState(changes)
  }
  return { store: store as Readable<State>, get: store.getState, set }
}

/** Runs `start` whenever the condition comes to hold, and stops it when it no longer does. */
export function whileTrue<State>(store: Readable<State>, holds: (state: State) => boolean, start: () => Stop): Stop {
  let stop: Stop | undefined
  let isRunning = false
  function follow(isWanted: boolean) {
    if (isWanted === isRunning) return
    isRunning = isWanted
    if (isWanted) stop = start()
    else stop?.()
  }
  const unsubscribe = store.subscribe(() => follow(holds(store.getState())))
  follow(holds(store.getState()))
  return () => {
    unsubscribe()
    follow(false)
  }
}
