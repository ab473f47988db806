import type { Snapshot } from '@blocks/core'
import { createContext, useContext, useEffect, useLayoutEffect, useMemo, useRef, useSyncExternalStore } from 'react'
import type { Controls } from './runtime/controls'
import { can, type Offer } from './runtime/offers'
import type { Runtime } from './runtime/runtime'
import type { SessionState } from './runtime/session'
import { hostStoreOf, type GameStore } from './runtime/host-store'
import { isSolo, type Solo } from './runtime/solo'
import type { Readable } from './base/store'
import type { GameState } from './runtime/store'

export type { Runtime }

/** The nearest seat. */
export const RuntimeContext = /* @__PURE__ */ createContext<Runtime | null>(null)

/** A layout effect, which React 18 would warn of on a server. */
export const usePageEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect

/** The nearest seat. `user` names the part or hook, for the message when there is none. */
export function useRuntime(user: string): Runtime {
  const runtime = useContext(RuntimeContext)
  if (!runtime) throw new Error(`${user} must be inside a <GameProvider>.`)
  return runtime
}

/** For a part that belongs to a game of one seat. */
export function useSolo(user: string): Solo {
  const runtime = useRuntime(user)
  if (!isSolo(runtime)) throw new Error(`${user} must be inside a <GameProvider>, not a match.`)
  return runtime
}

/** Selects again only from another source, so a selector may return a fresh object. */
function cached<Source, T>(readSource: () => Source, selector: (source: Source) => T) {
  let last: { source: Source; selected: T } | undefined
  return () => {
    const source = readSource()
    if (!last || last.source !== source) last = { source, selected: selector(source) }
    return last.selected
  }
}

function useSelection<State, Source, T>(
  store: Readable<State>,
  sourceOf: (state: State) => Source,
  selector: (source: Source) => T,
): T {
  const [read, readFirst] = useMemo(
    () => [store.getState, store.getInitialState].map((get) => cached(() => sourceOf(get()), selector)),
    [store, sourceOf, selector],
  )
  return useSyncExternalStore(store.subscribe, read!, readFirst)
}

const whole = <State>(state: State) => state
const snapshotOf = (state: GameState) => state.snapshot

export const useStore = <State, T>(store: Readable<State>, selector: (state: State) => T): T =>
  useSelection(store, whole<State>, selector)

/** Reads the seat's store. */
export const useGameState = <T>({ store }: Runtime, selector: (state: GameState) => T): T => useStore(store, selector)

/** Reads what all the seats share. */
export const useSessionState = <T>({ session }: Pick<Runtime, 'session'>, selector: (state: SessionState) => T): T =>
  useStore(session.store, selector)

/** Whether the player may ask for this now. */
export const useCan = (runtime: Pick<Runtime, 'session'>, offer: Offer) =>
  useSessionState(runtime, (state) => can(state, offer))

/** Reads the snapshot of the nearest `GameProvider`. The component renders again only when the result changes. */
export const useGame = <T>(selector: (snapshot: Snapshot) => T): T =>
  useSelection(useRuntime('useGame').store, snapshotOf, selector)

/** The controls of the nearest `GameProvider`. They are the same in every render. */
export const useControls = (): Controls => useRuntime('useControls').controls

/** The nearest seat's zustand store, read-only. It is the same in every render, and outlives a restart. */
export const useGameStore = (): GameStore => hostStoreOf(useRuntime('useGameStore'))

/** A ref that always holds the latest render's value. */
export function useLatest<T>(value: T) {
  const latest = useRef(value)
  usePageEffect(() => {
    latest.current = value
  })
  return latest
}

/** Offers to carry something out, for as long as the part is there and `isOffered` holds. */
export function useOffer(
  { session }: Pick<Runtime, 'session'>,
  offer: Offer,
  handler: () => unknown,
  isOffered = true,
) {
  const latest = useLatest(handler)
  usePageEffect(
    () => (isOffered ? session.offer(offer, () => latest.current()) : undefined),
    [session, offer, isOffered, latest],
  )
}

/** The same object for as long as its JSON is the same, so that inline props change nothing. */
export function useSteady<T>(value: T): T {
  const json = JSON.stringify(value)
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the JSON stands for the value
  return useMemo(() => value, [json])
}
