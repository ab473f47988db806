import type { Rules, Snapshot } from '@blocks/core'
import { createOwnedStore, type Readable } from '../base/store'
import type { Settings } from '../config/settings'
import { requestable, type RequestName } from './requests'
import type { Runtime } from './runtime'
import type { Seat } from './seat'
import type { SessionState } from './session'
import type { GameState } from './store'

/** What a seat's store holds. Each field keeps its identity until it changes. */
export interface GameStoreState {
  readonly snapshot: Snapshot
  readonly rules: Rules
  /** The player's choices, over your defaults, over ours. */
  readonly settings: Required<Settings>
  /** The records under these rules: the highest score and level, and the fastest finish. Null if there are none. */
  readonly best: { readonly score: number; readonly level: number; readonly timeMs?: number } | null
  /** 3, 2 or 1 on the way into play; otherwise null. */
  readonly countdown: number | null
  /** What `request` would carry out now. */
  readonly can: readonly RequestName[]
}

/** A seat's zustand store, read-only. */
export type GameStore = Readable<GameStoreState>

const stateOf = ({ snapshot, game, settings, standing }: GameState, shared: SessionState): GameStoreState => ({
  snapshot,
  rules: game.rules,
  settings,
  best: standing.best ?? null,
  countdown: shared.countdown || null,
  can: requestable(shared),
})

const unlessSame = <T>(next: T, before: T) =>
  next === before || JSON.stringify(next) === JSON.stringify(before) ? before : next

function createHostStore({ store: own, session: { store: shared } }: Runtime): GameStore {
  const { store, get, set } = createOwnedStore(stateOf(own.getInitialState(), shared.getInitialState()))
  function update() {
    const before = get()
    const { rules, settings, best, can, ...others } = stateOf(own.getState(), shared.getState())
    set({
      ...others,
      rules: unlessSame(rules, before.rules),
      settings: unlessSame(settings, before.settings),
      best: unlessSame(best, before.best),
      can: unlessSame(can, before.can),
    })
  }
  // All three stores go when the provider does, so these are never taken off.
  own.subscribe(update)
  shared.subscribe(update)
  update()
  return store
}

/** Made on first use, so that a game whose host does not look pays nothing for it. */
const stores = /* @__PURE__ */ new WeakMap<Seat, GameStore>()

export function hostStoreOf(runtime: Runtime): GameStore {
  if (!stores.has(runtime.seat)) stores.set(runtime.seat, createHostStore(runtime))
  return stores.get(runtime.seat)!
}
