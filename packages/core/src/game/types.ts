import type { Cell, Rotation } from '../piece'
import type { Rules } from '../rules/types'
import type { GameEvent } from './events'
import type { GoalProgress } from './goal'

/** A control of the game. The list may grow. */
export type Action = 'left' | 'right' | 'softDrop' | 'hardDrop' | 'rotateCw' | 'rotateCcw' | 'hold' | 'rotate180'

/** Why a game ended. The list may grow. */
export type OverReason = 'block-out' | 'lock-out' | 'top-out' | 'time-up' | 'finished' | 'out-of-pieces' | 'ended'

/** How held keys repeat, in whole milliseconds from 0 to 1000. */
export interface Handling {
  /** From the press of a direction to its first repeat. Default 170. */
  readonly dasMs: number
  /** Between repeats of a direction; 0 goes as far as it can at once. Default 40. */
  readonly arrMs: number
  /** Between repeats of the soft drop; 0 goes as far as it can at once. Default 35. */
  readonly softDropMs: number
  /** A second tap within this time sends the piece to the wall; 0 is off. Default `rules.slamMs`. */
  readonly slamMs: number
  /** A direction does not repeat for this long after the piece enters or turns. Default 0. */
  readonly dasCutMs?: number
}

/** Rows of garbage that come together. */
export interface GarbageBatch {
  /** 1 to 40. */
  readonly rows: number
  /** The column of the gap in each row, from 0 at the left. */
  readonly hole: number
}

/** What `createGame` takes. */
export interface GameOptions {
  /** Default `presets.handheld()`. */
  readonly rules?: Rules
  /** Decides the deal: a number, or text of up to 256 characters. Default a fresh one. */
  readonly seed?: string | number
  /** A starting picture, top row first: `.` is empty, `G` garbage, and a piece's letter its colour. */
  readonly board?: string
  /** Up to 100,000 letters to deal first, such as `'TIO'`. The seed's deal follows from its start. */
  readonly queue?: string
  /** How held keys repeat. */
  readonly handling?: Partial<Handling>
  /** Keep the inputs, for a replay. Default false. */
  readonly record?: boolean
}

/** A game at one moment. It never changes afterwards, and parts that did not change keep their identity. */
export interface Snapshot {
  readonly status: 'ready' | 'playing' | 'paused' | 'over'
  /** The list may grow. */
  readonly phase: 'falling' | 'clearing' | 'entering' | 'stage-complete'
  /** As given. */
  readonly seed: string
  readonly width: number
  /** Of the visible well. */
  readonly height: number
  /** The locked cells as `rows[y][x]`, floor first, hidden rows too. `.` is empty and `G` is garbage. */
  readonly rows: readonly string[]
  /** The full rows that are about to go. */
  readonly clearing: readonly number[]
  /** The piece in play. Its cells are by y, then x. */
  readonly active: { readonly kind: string; readonly rotation: Rotation; readonly cells: readonly Cell[] } | null
  /** Where it would land. Null under rules without `ghost`, or with `hiddenStack`. */
  readonly ghost: readonly Cell[] | null
  readonly next: readonly string[]
  readonly hold: string | null
  /** False too with no piece in play. */
  readonly canHold: boolean
  readonly score: number
  readonly lines: number
  readonly level: number
  /** How many locks in a row have cleared. */
  readonly combo: number
  readonly bestCombo: number
  /** Locks that filled exactly four rows. */
  readonly quads: number
  /** Whether the last clearing lock was a spin, or four rows or more. */
  readonly backToBack: boolean
  /** To the mode's goal. With `digRows`, rows of garbage, those still to come included. */
  readonly linesLeft: number | null
  /** Locked so far. */
  readonly pieces: number
  /** Time in play. */
  readonly timeMs: number
  readonly timeLeftMs: number | null
  readonly stage: {
    readonly number: number
    readonly target: number
    /** Cleared in this stage; it may pass the target. */
    readonly lines: number
    readonly next: { readonly target: number; readonly timeLimitMs: number }
  } | null
  /** Only under rules with `attack`. */
  readonly garbage?: {
    /** The batches that have come and not yet risen, oldest first. */
    readonly pending: readonly { readonly rows: number; readonly ready: boolean }[]
    /** All the rows that clears have made, whether they cancelled or were sent. */
    readonly attack: number
    readonly sent: number
    readonly risen: number
  }
  /** Only under `rules.goal`. */
  readonly goal?: GoalProgress
  /** Only under `rules.queueOnly`: the pieces not yet locked, with the one in play and the held one. */
  readonly piecesLeft?: number
  /** Only under a deal with a `history`: the pieces locked since the last I, and 0 while one is in play. */
  readonly drought?: number
  /** `cells` are those that blocked the new piece, or were left above the top. */
  readonly over: { readonly reason: OverReason; readonly cells: readonly Cell[] } | null
}

/** One game. It has no clock of its own, and its functions work apart from it: `const { act } = game`. */
export interface Game {
  /** The checked rules, frozen. Equal rules have equal JSON. */
  readonly rules: Rules
  /** One step, without key repeat or slam. Returns whether it was carried out. */
  act(action: Action): boolean
  /** A key goes down: it acts once, and a direction or the soft drop then repeats. Returns whether it acted. */
  press(action: Action): boolean
  /**
   * As `press`, for a direction that has been down for `heldMs` already, such as through a countdown: it moves once,
   * and repeats that much sooner.
   */
  charge(direction: 'left' | 'right', heldMs: number): boolean
  /** A key goes up. */
  release(action: Action): void
  /** Replaces the handling from now on. What is left out gets its default, as in `createGame`. It starts nothing. */
  setHandling(handling: Partial<Handling>): void
  /** Adds a batch of pending garbage. It needs rules with `attack`, starts nothing, and is ignored once over. */
  receive(batch: GarbageBatch): void
  /** Lets time pass. How it is cut up never matters, and the cost follows what happens in it, not its length. */
  advance(ms: number): void
  /** Milliseconds until time alone next changes something besides the clocks, or null if it never will. */
  dueIn(): number | null
  /** Starts a ready game, as any control does. */
  start(): void
  /** Pauses a game in play, and releases every key. */
  pause(): void
  /** Resumes a paused game. */
  resume(): void
  /** Ends the game, with the reason `ended`. */
  end(): void
  /** The game as it stands: the same object until something changes. */
  snapshot(): Snapshot
  /**
   * Listens to events, and returns the function that stops. A listener may call the game. If it throws, the call
   * that caused the event is still completed, and then throws that error.
   */
  on(listener: (event: GameEvent) => void): () => void
  /** Calls the listener once after any call that changed the snapshot. Returns the function that stops. */
  subscribe(listener: () => void): () => void
  /** An independent copy, without the listeners. */
  clone(): Game
}
