import type { Snapshot } from '@blocks/core'
import { createContext, useContext, useEffect, useLayoutEffect, useMemo, useSyncExternalStore } from 'react'
import type { Controls } from './session/controls'
import type { Director } from './session/director'
import type { Input } from './input/router'
import type { GameState } from './session/store'

/** What a provider gives its parts. It never changes, so it renders nothing anew. */
export interface Runtime extends Director {
  readonly controls: Controls
  readonly input: Input
  /** Adds a text to what screen readers hear next. */
  say(text: string): void
}

export const RuntimeContext = /* @__PURE__ */ createContext<Runtime | null>(null)

/** A layout effect, which React 18 would warn of on a server. */
export const usePageEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect

export function useRuntime(user: string): Runtime {
  const runtime = useContext(RuntimeContext)
  if (!runtime) throw new Error(`${user} must be inside a <GameProvider>.`)
  return runtime
}

/** Selects again only from another source, so a selector may return a fresh object. */
function cached<Source, T>(sourceOf: () => Source, selector: (source: Source) => T) {
  let source: Source | undefined
  let selected: T
  return () => (source === (source = sourceOf()) ? selected : (selected = selector(source)))
}

function useSelection<Source, T>(
  { store }: Runtime,
  sourceOf: (state: GameState) => Source,
  selector: (source: Source) => T,
): T {
  const [read, readFirst] = useMemo(
    () => [store.getState, store.getInitialState].map((get) => cached(() => sourceOf(get()), selector)),
    [store, sourceOf, selector],
  )
  return useSyncExternalStore(store.subscribe, read!, readFirst)
}

const whole = (state: GameState) => state
const snapshotOf = (state: GameState) => state.snapshot

export const useGameState = <T>(runtime: Runtime, selector: (state: GameState) => T): T =>
  useSelection(runtime, whole, selector)

/** Reads the snapshot of the nearest `GameProvider`. The component renders again only when the result changes. */
export const useGame = <T>(selector: (snapshot: Snapshot) => T): T =>
  useSelection(useRuntime('useGame'), snapshotOf, selector)

/** The controls of the nearest `GameProvider`. They are the same in every render. */
export const useControls = (): Controls => useRuntime('useControls').controls

/** Carries out a command for as long as the part is there. */
export function useCommand({ input }: Runtime, command: keyof Input['handlers'], handler: () => void) {
  usePageEffect(() => {
    input.handlers[command] = handler
    return () => void delete input.handlers[command]
  }, [input, command, handler])
}

/** Tells the other parts that this one is there. */
export function usePresence({ store }: Runtime, flag: 'hasScreens' | 'hasStudy') {
  usePageEffect(() => {
    store.setState({ [flag]: true })
    return () => store.setState({ [flag]: false })
  }, [store, flag])
}
