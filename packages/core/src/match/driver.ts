import type { Game } from '../game/types'

/** The seat that a driver is given. */
export interface DriverSeat {
  /** It is ready, or anywhere in its play if the match was restored. */
  readonly game: Game
  readonly index: number
  /** The match's seed, for a driver that wants chance and the same game each time. */
  readonly seed: string
}

/** A driver at work in one seat. */
export interface Pilot {
  /**
   * Takes a turn: gives the game ordinary inputs, and returns the milliseconds of play until its next turn, which are at
   * least 1. The first turn comes after 1 ms.
   *
   * A pilot that must wait for something returns a promise instead. The match's clock then stands still until that
   * resolves, and `play` is called again at the same time of play.
   *
   * If it throws or its promise is rejected, the match throws that error and gives it no more turns.
   */
  play(): number | Promise<unknown>
  /**
   * Does a short slice of the work that a coming turn would otherwise do, and returns whether more is left. It gives no
   * input, and how often it is called must not change what `play` does.
   */
  think?(): boolean
  /** Called once, when the seat's game is over. */
  leave?(): void
}

/** Plays a seat of a match in place of a person. One driver can serve any number of seats and matches. */
export interface Driver {
  sit(seat: DriverSeat): Pilot
}
