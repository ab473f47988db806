import type { Game, Snapshot } from '@blocks/core'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { isStudy, type ModeOptions } from '../config/modes'
import type { AllSettings, Settings } from '../config/settings'
import type { Setup } from '../config/setup'
import type { Standing } from '../storage/records'
import type { Stop } from '../base/signal'

/** A store as everything but its owner sees it. */
export type Readable<State> = Pick<StoreApi<State>, 'getState' | 'getInitialState' | 'subscribe'>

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

/** Who gives a seat its inputs. */
export type DriverKind = 'person' | 'bot' | 'replay' | 'remote'

/** All that a seat's parts draw from. */
export interface GameState {
  readonly setup: Setup
  readonly game: Game
  /** The game's snapshot, less what the player may not see yet. */
  readonly snapshot: Snapshot
  readonly driver: DriverKind
  readonly settings: AllSettings
  /** Those of the settings that the player chose. */
  readonly chosen: Settings
  /** In a page. False on a server and while hydrating, when no inline style may be written. */
  readonly live: boolean
  /** The options that the player chose on the set-up screen. */
  readonly choices?: ModeOptions
  /** Came back from storage, and has not been resumed yet. */
  readonly restored: boolean
  /** The game is the host's own object, so nothing may take its place behind the host's back. */
  readonly isHosts: boolean
  readonly standing: Standing
}

/** Only a whole game, played unaided from the seed's own deal, can set a record. */
export const keepsRecords = ({ setup, game, driver }: GameState) =>
  driver === 'person' && setup.startsBare && !isStudy(game.rules)

/** The rows of garbage that have come, and have neither risen nor been cancelled. */
export const pendingRows = ({ snapshot }: GameState) =>
  snapshot.garbage?.pending.reduce((sum, { rows }) => sum + rows, 0) ?? 0
