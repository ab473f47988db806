import type { Shapes } from '../shapes'
import type { Goal } from './goal'

/** A step to try when a turn does not fit: x to the right, y up. */
export type Offset = readonly [x: number, y: number]

/** A list that is read by level or by stage, from 1. Its last entry stands for all later ones. */
export type ByLevel = readonly number[]

/** Locking after a rest. */
export interface LockDelay {
  /** How long a piece rests before it locks. */
  readonly delayMs: number
  /** How many moves and turns at rest start that wait again. */
  readonly resets: number
  /** Whether reaching a new low gives the resets back. */
  readonly refill: boolean
}

/** A deal that avoids repeats. */
export interface HistoryDeal {
  /** A shape that is among the last so many dealt is drawn again: 1 to 8. */
  readonly history: number
  /** The last of so many draws stands: 1 to 8. */
  readonly tries: number
}

/** How lines raise the level. */
export interface Levels {
  /** The lines for each level. */
  readonly lines: number
  /** Null for no top level. */
  readonly max: number | null
  /** The lines at which the level first rises above `startLevel`. Default none: the lines count from level 1. */
  readonly first?: number
}

/** What clears and spins pay. Each list is read by rows cleared; its last entry stands for all larger clears. */
export interface Scoring {
  /** For 1, 2, 3… plain rows. */
  readonly rows: readonly number[]
  /** Added for each row past the end of `rows`. */
  readonly furtherRow: number
  /** Added, times the number of rows squared. */
  readonly rowsSquared: number
  /** For a mini spin with 0, 1, 2… rows. Empty pays as for plain rows. */
  readonly miniSpin: readonly number[]
  /** For a full spin with 0, 1, 2… rows. Empty pays as for plain rows. */
  readonly fullSpin: readonly number[]
  /** What a back-to-back clear pays, in percent of the usual: 150 is half as much again. */
  readonly backToBackPercent: number
  /** Added for each clear of a combo after its first. */
  readonly combo: number
  /** Added when 1, 2, 3… rows leave the well empty. */
  readonly perfect: readonly number[]
  /** Added to `perfect` when that clear is four rows or more, back-to-back. */
  readonly perfectBackToBack: number
  /** Multiplies all of the above by the level from before the clear, from after it, or by none. */
  readonly level: 'before' | 'after' | 'none'
}

/** Play in stages, each with lines to clear against its own clock. The level is the stage. */
export interface Stages {
  /** The lines that each stage asks for. */
  readonly targets: ByLevel
  /** The time that each stage allows. */
  readonly timeLimitsMs: ByLevel
  /** The break between two stages. */
  readonly breakMs: number
}

/** The rows of garbage that clears make. Each list is read from 1; its last entry stands for all later ones. */
export interface Attack {
  /** For 1, 2, 3… plain rows. */
  readonly rows: readonly number[]
  /** For a mini spin with 1, 2… rows. It never makes less than plain rows do. */
  readonly miniSpin: readonly number[]
  /** For a full spin with 1, 2, 3… rows. Empty makes what plain rows do. */
  readonly fullSpin: readonly number[]
  /** Added for a back-to-back clear. */
  readonly backToBack: number
  /** Added for the first, second, third… clear of a combo. */
  readonly combo: readonly number[]
  /** The least that a clear makes if it leaves the well empty. */
  readonly perfect: number
  /** How long a batch of garbage is pending before it is ready to rise. */
  readonly delayMs: number
  /** The most rows that rise after one lock. */
  readonly cap: number
}

/** A mode, as plain JSON. Make your own by spreading a preset and changing its fields. */
export interface Rules {
  /** Columns: 4 to 24, and no fewer than the side of any shape's square. */
  readonly width: number
  /** Visible rows: 4 to 40. */
  readonly height: number
  /** The 7 shapes of four cells, the 18 of five, or your own, which need a list of `kicks` and no `spins`. */
  readonly pieces: 'tetrominoes' | 'pentominoes' | Shapes
  /** A bag deals each shape once before any comes again; a uniform deal draws each piece on its own. */
  readonly deal: 'bag' | 'uniform' | HistoryDeal
  /** How many coming pieces the player sees: 0 to 7. */
  readonly previews: number
  /** Whether a piece can be put aside. */
  readonly hold: boolean
  /** Whether snapshots show where the piece would land. */
  readonly ghost: boolean
  /** A piece enters with its highest cell in the top row, or just above the top and then one row down if it fits. */
  readonly entry: 'inside' | 'above'
  /** The ways a piece may turn. */
  readonly turns: 'both' | 'clockwise'
  /** What to try, in order, when a turn does not fit in place: the SRS or SRS+ tables, or one list for every turn. */
  readonly kicks: 'srs' | 'srs+' | readonly Offset[]
  /** Whether T-spins are recognised. Pentominoes never spin. */
  readonly spins: boolean
  /** Milliseconds for a piece to fall one row, by level. At 0 it falls all the way at once. Null for no gravity. */
  readonly gravityMs: ByLevel | null
  /** Points for each row. Null for no soft drop. */
  readonly softDrop: { readonly points: number } | null
  /** Points for each row, and how long a piece must have been in play before it can be dropped. */
  readonly hardDrop: { readonly points: number; readonly waitMs: number }
  /** Besides by a hard drop, a piece locks on the gravity step that finds no room, after a rest, or never. */
  readonly lock: 'step' | 'manual' | LockDelay
  /** Ends the game when any cell is left above the top, or when a piece locks wholly above it and clears nothing. */
  readonly lockOut: 'never' | 'any-cell' | 'whole-piece'
  /** How blocks fall after a clear: by rows, in touching groups, or piece by piece. */
  readonly lineGravity: 'naive' | 'sticky' | 'cascade'
  /** How long full rows stay: 0 to 2000. */
  readonly lineClearDelayMs: number
  /** The wait before each one-row fall after a clear: 0 to 1000. */
  readonly lineGravityDelayMs: number
  /** The lowest level, or the first stage: 1 to 30. */
  readonly startLevel: number
  /** Null for a level that lines do not raise. */
  readonly levels: Levels | null
  /** Starting rows of garbage, each with one gap: 0 to `height` - 4. */
  readonly garbageRows: number
  /** What clears and spins pay. */
  readonly scoring: Scoring
  /** The lines at which the game is finished. Null for no goal. */
  readonly goalLines: number | null
  /** The time that the whole game allows. Null for no limit. */
  readonly timeLimitMs: number | null
  /** Null for no stages. With stages, `levels` and `timeLimitMs` must be null. */
  readonly stages: Stages | null
  /** The default of `handling.slamMs`. 0 is off. */
  readonly slamMs: number
  /** Whether `rotate180` is allowed. Default false. */
  readonly halfTurns?: boolean
  /** Whether any tetromino but O that turns into a place it cannot leave is a mini spin. It needs `spins`. Default false. */
  readonly allSpins?: boolean
  /** Makes clears attack, and lets the game `receive` garbage. Default none. */
  readonly attack?: Attack
  /** Rows of garbage to clear, 1 to 1000, which rise a few at a time. `goalLines` must then be null. Default none. */
  readonly digRows?: number
  /** Finishes the game once it is met, as in a puzzle. Default none. */
  readonly goal?: Goal
  /** Whether the game's `queue` is all there is. After its last piece the game is `out-of-pieces`. Default false. */
  readonly queueOnly?: boolean
  /** The letter of a piece that is in hold from the start. It needs `hold`. Default none. */
  readonly held?: string
  /** How long the next piece waits once a lock has settled: 0 to 2000. Default 0. */
  readonly entryDelayMs?: number
  /** Whether the hold and turn keys that are down act on a piece as it enters. Default false. */
  readonly earlyTurns?: boolean
  /** The score at which the game is finished, which makes it a race. Default none. */
  readonly goalScore?: number
  /** Milliseconds between rows of garbage that rise from the floor, by level: 100 to 60,000. Default none. */
  readonly risingMs?: ByLevel
  /** Whether the player is not shown the locked cells or a ghost. The snapshot still has the cells. Default false. */
  readonly hiddenStack?: boolean
}
