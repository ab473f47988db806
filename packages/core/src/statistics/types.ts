import type { Action } from '../game/types'
import type { Cell } from '../piece'
import type { Spin } from '../rules/rotation'

/** One press on the way to a place. */
export interface FinesseKey {
  readonly action: Action
  /** The key is held until the piece reaches the wall. */
  readonly toWall: boolean
}

/** One piece that locked. */
export interface PieceStatistics {
  readonly kind: string
  /** Where it locked: by y, then x. */
  readonly cells: readonly Cell[]
  /** The time in play at which it locked. */
  readonly timeMs: number
  /** Of any control since the lock before, drops and hold included. */
  readonly presses: number
  /** Its presses of left, right and the turns beyond the fewest. 0 if it is not judged. */
  readonly faults: number
  /** The fewest such presses that reach its cells. Null if a straight drop could not, and it is then not judged. */
  readonly fewestKeys: readonly FinesseKey[] | null
}

/** How often one kind of clear was made. */
export interface ClearCount {
  readonly lines: number
  readonly spin: Spin
  readonly count: number
}

/** How a game has been played so far. It never changes afterwards. Later versions may add fields. */
export interface Statistics {
  /** Time in play. */
  readonly timeMs: number
  readonly lines: number
  /** Locked so far. */
  readonly pieces: number
  /** Each `press` and `act`, whether or not it was carried out. A held key counts once. */
  readonly presses: number
  /** `presses` over `pieces`; 0 before the first lock. */
  readonly keysPerPiece: number
  /** 0 before any time has passed. */
  readonly piecesPerSecond: number
  /** The faults of all pieces together. */
  readonly finesseFaults: number
  readonly pauses: number
  /** Those that were carried out. */
  readonly holds: number
  /** Rows of attack, cancelled or sent. 0 under rules without `attack`. */
  readonly attack: number
  /** The kinds of clear that were made: plain ones first, then minis and full spins, each by lines. */
  readonly clears: readonly ClearCount[]
  /** Clears that left the well empty. They are in `clears` too. */
  readonly perfectClears: number
  /** The time in play at which 10 lines were reached, then 20, and so on. */
  readonly splits: readonly number[]
  /** Each piece, in order. */
  readonly placements: readonly PieceStatistics[]
}
