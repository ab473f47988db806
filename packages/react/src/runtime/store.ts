import type { Game, Snapshot } from '@blocks/core'
import { isStudy, type ModeOptions } from '../config/modes'
import type { AllSettings, Settings } from '../config/settings'
import type { Setup } from '../config/setup'
import type { Standing } from '../storage/records'
import type { SeatDriver } from './driver'

/** All that a seat's parts draw from. */
export interface GameState {
  readonly setup: Setup
  readonly game: Game
  /** The game's snapshot, less what the player may not see yet. */
  readonly snapshot: Snapshot
  readonly driver: SeatDriver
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
  /** Of a game that has just ended: the splits of the best game before it. */
  readonly splitsToBeat?: readonly number[]
}

/** Only a whole game, played unaided from the seed's own deal, can set a record. */
export const keepsRecords = ({ setup, game, driver }: GameState) =>
  driver.takesInput && setup.startsBare && !isStudy(game.rules)

/** The rows of garbage that have come, and have neither risen nor been cancelled. */
export const pendingRows = ({ snapshot }: GameState) =>
  snapshot.garbage?.pending.reduce((sum, { rows }) => sum + rows, 0) ?? 0
