import type { Spin } from '../rules/rotation'
import type { State } from './state'

/**
 * Follows a game from inside, as statistics must: events come only after a call, when the stack that a piece landed on
 * has changed. It changes nothing in the game, and a game has none until somebody asks.
 */
export interface Observer {
  /** An input, by its code in the log, is about to be carried out. */
  input(state: State, code: number): void
  /** A piece was put aside. */
  hold(): void
  /** The piece in play is about to lock where it is. */
  lock(state: State): void
  /** One step of a chain has been counted. */
  clear(state: State, lines: number, spin: Spin, perfect: boolean): void
  /** The observer for a clone of the game. */
  copy(): Observer
}
