import type { GarbageBatch } from '../game/types'
import type { Placings } from '../match/placings'
import type { PresetOptions } from '../rules/presets'
import type { Rules } from '../rules/types'
import { MAX_INPUTS_PER_MESSAGE } from './limits'

// What a client and the referee say to each other, in order and without loss, for as long as a connection lasts.

/** A stretch of one game: timed inputs as its log has them, and the time that it then reached. */
export interface Stretch {
  readonly inputs: readonly number[]
  readonly timeMs: number
}

/** What a client sends. */
export type ClientMessage =
  | ({ readonly type: 'play'; readonly epoch: number } & Stretch)
  /** Asks for the seat back, after the server has taken it over. */
  | { readonly type: 'resume' }
  | { readonly type: 'ready'; readonly isReady: boolean }
  | { readonly type: 'watch'; readonly isWatching: boolean }
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'ping' }

/** Someone in a room, as all in it see them. */
export interface MemberView {
  readonly id: number
  /** No two in a room show the same. */
  readonly name: string
  readonly isReady: boolean
  /** Their connection is gone, and their place is being kept. */
  readonly isAway: boolean
  /** A `player` has a seat in the next round, and one who is `waiting` wants one. */
  readonly role: 'player' | 'waiting' | 'watcher'
  /** The rounds that they have won in the match that is being played, or that the next round belongs to. */
  readonly wins: number
}

/** What a room plays. The first to come decides it. */
export interface RoomTerms {
  readonly firstTo: number
  /** For `versusRules`. */
  readonly options?: PresetOptions
}

/** A room, as all in it see it. */
export interface RoomView extends RoomTerms {
  /** Joining with this name leads back here. */
  readonly name: string
  readonly isQuick: boolean
  readonly rules: Rules
  /** In the order in which they get seats. */
  readonly members: readonly MemberView[]
  /** The number of the round to come. It is 1 when that begins a new match. */
  readonly nextRound: number
  /** In so long, those who are ready go on without the others. */
  readonly waitsMs: number | null
}

/** The score of a match that is not yet decided, as one of its players knows it. */
export interface Score {
  readonly id: string
  /** How many rounds are over. */
  readonly rounds: number
  /** For all who have played in it, in the order of their first rounds. */
  readonly wins: readonly number[]
  /** The index of this player's own. */
  readonly own: number
}

/** What a client keeps of a room, from which a server that has lost the room makes it again. */
export interface RoomMemory extends RoomTerms {
  readonly score?: Score
}

/** Why the server put a player out of a round. */
export type ForfeitReason = 'garbage' | 'pause' | 'pace' | 'ahead' | 'flood' | 'nonsense'

/** How a round ended. It never changes, whoever comes or goes afterwards. */
export interface RoundResult extends Placings {
  /** Each seat's wins in the match, with this round's. */
  readonly wins: readonly number[]
  /** The winner's seat, if this round decided the match. */
  readonly champion: number | null
  readonly forfeits: readonly { readonly seat: number; readonly reason: ForfeitReason }[]
  /** The round as a match's text. */
  readonly replay: string
  /** What the server keeps that text under. */
  readonly id: string
}

/**
 * Why the server closed a connection. Two are only for a quick match: `idle` has kept a ready opponent waiting, and
 * `moved` is to ask for another quick match at once.
 */
export type CloseReason = 'full' | 'replaced' | 'bad-message' | 'stopping' | 'idle' | 'moved'

/** Someone in a round, as they were at its start. */
export interface RoundPlayer {
  readonly id: number
  readonly name: string
  readonly wins: number
}

/** The room, and what only this client is told. */
export interface RoomMessage {
  readonly type: 'room'
  readonly room: RoomView
  readonly you: number
  /** Their name, without what tells it from another's. */
  readonly ownName: string
  /** Null unless they have a part in a match that is not yet decided. */
  readonly score: Score | null
}

/** The whole of a round so far. It replaces whatever the client had. */
export interface RoundMessage {
  readonly type: 'round'
  /** Counts from 1 in each match. */
  readonly number: number
  readonly seed: string
  /** The server's time in the round. It is below 0 in the countdown. */
  readonly timeMs: number
  readonly seats: readonly (RoundPlayer & Stretch)[]
  /** What the client's own inputs must carry from here on. Null if it has no game to steer. */
  readonly epoch: number | null
}

/** What the server sends. */
export type ServerMessage =
  | RoomMessage
  | RoundMessage
  | ({ readonly type: 'play'; readonly seat: number } & Stretch)
  | {
      readonly type: 'attack'
      readonly timeMs: number
      readonly from: number
      readonly to: number
      readonly batches: readonly GarbageBatch[]
    }
  | { readonly type: 'takenOver' }
  | { readonly type: 'result'; readonly result: RoundResult }
  | { readonly type: 'nameRefused' }
  /** `timeMs` is the server's time in the round, if one is running. */
  | { readonly type: 'pong'; readonly timeMs: number | null }
  | { readonly type: 'closed'; readonly reason: CloseReason }

const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0

/** Whether something that came over the network has the shape of a client's message. */
export function isClientMessage(value: unknown): value is ClientMessage {
  if (typeof value !== 'object' || value === null) return false
  const { type, epoch, inputs, timeMs, isReady, isWatching, name } = value as Record<string, unknown>
  switch (type) {
    case 'play':
      if (!Array.isArray(inputs) || inputs.length > MAX_INPUTS_PER_MESSAGE) return false
      return isCount(epoch) && isCount(timeMs) && inputs.every(isCount)
    case 'ready':
      return typeof isReady === 'boolean'
    case 'watch':
      return typeof isWatching === 'boolean'
    case 'name':
      return typeof name === 'string'
    default:
      return type === 'resume' || type === 'ping'
  }
}
