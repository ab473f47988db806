import type { RoomMemory, RoomView, RoundResult } from '../messages'
import type { Connection } from './members'

/** What `createReferee` takes. */
export interface RefereeOptions extends Pick<RoomView, 'name' | 'isQuick' | 'firstTo' | 'options' | 'rules'> {
  /** Milliseconds on a clock that never goes back. */
  readonly now: () => number
  /** Text that cannot be guessed. */
  readonly randomId: () => string
  readonly drawSeed: () => string
  /** A name as it is to be shown, which may be the member's made-up one, or null if it is not allowed. */
  readonly readName: (name: string, madeUp: string) => string | null
  /** A round is over. */
  readonly onResult: (result: RoundResult) => void
}

/** Who is behind a new connection. */
export interface Arrival {
  readonly key: string
  readonly name?: string
  /** What they know of this room from before. */
  readonly memory?: RoomMemory
}

/** All the rules of one room. It has no timer, socket or chance of its own, so the same calls give the same messages. */
export interface Referee {
  /** A connection arrives. With the key of a member, it takes that member's place and seat. */
  join(connection: Connection, who: Arrival): void
  /** Takes whatever a connection sent. */
  hear(connection: Connection, message: unknown): void
  /** A connection is lost, and its member's place is kept for a while. */
  drop(connection: Connection): void
  /** A connection's member leaves for good. */
  leave(connection: Connection): void
  /** Looks at the clock. Call it about ten times a second. */
  tick(): void
  /** How many members there are, with those who are away. */
  size(): number
  /** Someone waits alone in this quick match, for any stranger. */
  seeksStranger(): boolean
  /** Closes every connection, and says why. */
  stop(reason?: 'stopping' | 'moved'): void
}
