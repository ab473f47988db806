import type { Game, Handling } from '../game/types'
import type { Rules } from '../rules/types'
import type { Driver } from './driver'

/** One of those who play a match. */
export interface MatchPlayer {
  /** Kept in the replay. Default empty. */
  readonly name?: string
  /** How this player's held keys repeat. */
  readonly handling?: Partial<Handling>
  /** Plays the seat. Without one, your program gives the seat's game its inputs. */
  readonly driver?: Driver
}

/** What `createMatch` takes. */
export interface MatchOptions {
  /** Two to four, in the order of their seats. */
  readonly players: readonly MatchPlayer[]
  /** They must have `attack`. Default `versusRules()`. */
  readonly rules?: Rules
  /** Decides the pieces, which are the same for all, and the holes in the garbage. Default a fresh one. */
  readonly seed?: string | number
  /** Keep the inputs, for `encodeMatch`. Default false. */
  readonly record?: boolean
}

/** A match at one moment. It never changes afterwards. */
export interface MatchSnapshot {
  readonly status: 'ready' | 'playing' | 'paused' | 'over'
  /** Time in play. */
  readonly timeMs: number
  /** The winner's seat. Null until the match is over, and after a draw. */
  readonly winner: number | null
  /** Each seat's place, from 1, or null while it plays on. Players who go out in one millisecond share a place. */
  readonly places: readonly (number | null)[]
}

interface EventFields {
  /** Garbage that was left after cancelling went from one seat to another. */
  attack: { from: number; to: number; rows: number }
  /** A player has lost. */
  out: { seat: number; place: number }
  matchOver: Pick<MatchSnapshot, 'winner' | 'places'>
}

/** Something that happened between the players. Later versions may add types, so ignore those you do not know. */
export type MatchEvent = {
  [Type in keyof EventFields]: Readonly<{ type: Type; timeMs: number } & EventFields[Type]>
}[keyof EventFields]

/** Two to four games on one clock, which send each other garbage. Its functions work apart from it, as a game's do. */
export interface Match {
  readonly rules: Rules
  /** As given. */
  readonly seed: string
  readonly names: readonly string[]
  /**
   * A game for each seat. Starting, pausing or resuming one does so to the match, and `end` gives up. Only the match's
   * clock moves them, so their own `advance` throws.
   */
  readonly games: readonly Game[]
  /** Lets time pass for all, and gives the drivers their turns. Time that comes while a driver waits is dropped. */
  advance(ms: number): void
  /** As `advance`, but it waits for each driver that returns a promise, and so plays all of the time. */
  advanceAsync(ms: number): Promise<void>
  /** Lets each driver do a short slice of its coming work. Returns whether more is left. It changes no result. */
  think(): boolean
  /** Milliseconds until time alone next changes something besides the clocks, or null if it never will. */
  dueIn(): number | null
  /** Starts a ready match, as any player's control does. */
  start(): void
  /** Pauses every game, and releases every key. */
  pause(): void
  /** Resumes a paused match. */
  resume(): void
  /** The match as it stands: the same object until something changes. */
  snapshot(): MatchSnapshot
  /** Listens to what happens between the players, and returns the function that stops. Each game has its own events. */
  on(listener: (event: MatchEvent) => void): () => void
  /** Calls the listener once after any call that changed the match or one of its games. Returns the function that stops. */
  subscribe(listener: () => void): () => void
}
