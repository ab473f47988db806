import type { Game, Handling } from '../../game/types'
import type { MatchEvent } from '../../match/types'
import type {
  ClientMessage,
  CloseReason,
  RoomMemory,
  RoomView,
  RoundPlayer,
  RoundResult,
  ServerMessage,
} from '../messages'

/** What `createRoomClient` takes. */
export interface RoomClientOptions {
  readonly send: (message: ClientMessage) => void
  /** Milliseconds on a clock that never goes back. */
  readonly now: () => number
  /** What was sent with the request to join, if this client was in the room before. */
  readonly memory?: RoomMemory
}

/** The round in play, or the last one. */
export interface RoundView {
  /** Counts from 1 in each match. */
  readonly number: number
  readonly seed: string
  /** The member in each seat. */
  readonly seats: readonly RoundPlayer[]
  /** This client's own seat. Null if it watches. */
  readonly seat: number | null
  /**
   * A game for each seat. Only the client's own takes controls, and only while the status is `playing`. The list and its
   * games are new whenever the server sends the whole round: at its start, after a takeover, and when it ends this
   * client's game.
   */
  readonly games: readonly Game[]
  readonly result: RoundResult | null
}

/** A room at one moment, as one client sees it. */
export interface RoomSnapshot {
  /** It is `waiting` before a first round, and `over` between rounds. */
  readonly status: 'connecting' | 'waiting' | 'countdown' | 'playing' | 'over' | 'closed'
  readonly closed: CloseReason | null
  /** When it is `lost`, give this connection up and join again. */
  readonly connection: 'good' | 'slow' | 'lost'
  /** The last round trip. */
  readonly pingMs: number | null
  /** The seconds left in a countdown, rounded up. Otherwise 0. */
  readonly countdown: number
  /** The seconds, rounded up, until those who are ready go on without the others. Otherwise 0. */
  readonly waitSeconds: number
  /** This client's member id. */
  readonly you: number | null
  /** Its name as the server took it, without what tells it from another's. */
  readonly ownName: string
  /** What to bring when joining this room again. */
  readonly memory: RoomMemory | null
  /** The room does not have the score or the terms that this client remembered. It holds until the client plays. */
  readonly isAfresh: boolean
  /** The server is playing this client's game, which has asked to have it back. */
  readonly isTakenOver: boolean
  readonly room: RoomView | null
  readonly round: RoundView | null
}

/** Something that happened in a room. */
export type RoomEvent = Exclude<MatchEvent, { type: 'out' }> | { readonly type: 'nameRefused' }

/** One connection's view of a room. It has no timer or socket of its own. */
export interface RoomClient {
  /** Takes a message from the server. */
  hear(message: ServerMessage): void
  /** Brings every game up to the present, and sends what is due. */
  tick(): void
  /** Milliseconds until the next `tick` is needed. */
  dueIn(): number
  setReady(isReady: boolean): void
  /** A watcher holds nobody up, and gives up their seat from the next round on. */
  setWatching(isWatching: boolean): void
  setName(name: string): void
  /** Applies at once, and in later rounds. */
  setHandling(handling: Partial<Handling>): void
  /** The same object until something in it changes. Each game has its own snapshot. */
  snapshot(): RoomSnapshot
  on(listener: (event: RoomEvent) => void): () => void
  /** Calls the listener when the snapshot has changed. */
  subscribe(listener: () => void): () => void
}
