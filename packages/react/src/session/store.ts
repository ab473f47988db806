import type { Game, Snapshot } from '@blocks/core'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { isStudy, type ModeOptions } from '../config/modes'
import { mergeSettings, type AllSettings, type Settings } from '../config/settings'
import type { Setup } from '../config/setup'
import type { Standing } from '../storage/records'
import type { Trouble } from '../storage/slot'

/** All that parts draw from. */
export interface GameState {
  readonly setup: Setup
  readonly game: Game
  readonly snapshot: Snapshot
  readonly settings: AllSettings
  /** Those of the settings that the player chose. */
  readonly chosen: Settings
  /** In a page. False on a server and while hydrating, when no inline style may be written. */
  readonly live: boolean
  readonly inView: boolean
  /** False when the host advances the game. */
  readonly ownsClock: boolean
  /** The bot is playing, and waits for a visitor. */
  readonly autoplaying: boolean
  /** `Screens` is there, to show dialogs and the result. */
  readonly hasScreens: boolean
  /** `Study` is there, for undo and hints. */
  readonly hasStudy: boolean
  readonly dialog: 'setup' | 'help' | 'settings' | null
  /** The options that the player chose on the set-up screen. */
  readonly choices?: ModeOptions
  /** 3, 2 or 1 on the way out of a pause; otherwise 0. */
  readonly countdown: number
  /** Came back from storage, and has not been resumed yet. */
  readonly restored: boolean
  readonly trouble: Trouble | null
  readonly standing: Standing
  /** Of a game that is over, if it was recorded. */
  readonly replay: string | null
}

export type GameStore = StoreApi<GameState>

/** Only a whole game, played unaided from the seed's own deal, can set a record. */
export const keepsRecords = ({ setup, game, autoplaying }: GameState) =>
  !(autoplaying || setup.game || setup.board || setup.queue || isStudy(game.rules))

export function createGameStore(setup: Setup, game: Game, ownsClock: boolean): GameStore {
  const snapshot = game.snapshot()
  // A fresh seed is drawn only in the page, so that the server and the first render agree.
  const dealt = setup.game || setup.seed !== undefined
  return createStore<GameState>(() => ({
    setup,
    game,
    snapshot: dealt ? snapshot : { ...snapshot, active: null, ghost: null, next: [] },
    settings: mergeSettings(setup.settings),
    chosen: {},
    live: false,
    inView: true,
    ownsClock,
    autoplaying: false,
    hasScreens: false,
    hasStudy: false,
    dialog: null,
    countdown: 0,
    restored: false,
    trouble: null,
    standing: {},
    replay: null,
  }))
}
