import type { GarbageBatch } from '../game/types'
import type { Standings } from '../match/standings'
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
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'ping' }

/** Someone in a room, as all in it see them. */
export interface MemberView {
  readonly id: number
  readonly name: string
  readonly isReady: boolean
  /** Their connection is gone, and their place is being kept. */
  readonly isAway: boolean
  /** They have a seat in the next round. The others watch. */
  readonly isPlayer: boolean
  /** Rounds won in this series. */
  readonly wins: number
}

/** A room, as all in it see it. */
export interface RoomView {
  /** Joining with this name leads back here. */
  readonly name: string
  readonly isQuick: boolean
  readonly firstTo: number
  readonly rules: Rules
  /** In the order of their arrival. */
  readonly members: readonly MemberView[]
  /** The member who has won the series. The next round begins a new one. */
  readonly champion: number | null
}

/** Why the server put a player out of a round. */
export type ForfeitReason = 'garbage' | 'pause' | 'pace' | 'ahead' | 'flood' | 'nonsense'

/** How a round ended. */
export interface RoundResult extends Standings {
  readonly forfeits: readonly { readonly seat: number; readonly reason: ForfeitReason }[]
  /** The round as a match's text. */
  readonly replay: string
  /** What the server keeps that text under. */
  readonly id: string
}

/** Why the server closed a connection. */
export type CloseReason = 'full' | 'replaced' | 'bad-message' | 'stopping'

/** The whole of a round so far. It replaces whatever the client had. */
export interface RoundMessage {
  readonly type: 'round'
  /** Counts from 1 in each series. */
  readonly number: number
  readonly seed: string
  /** The server's time in the round. It is below 0 in the countdown. */
  readonly timeMs: number
  readonly seats: readonly ({ readonly id: number; readonly name: string } & Stretch)[]
  /** What the client's own inputs must carry from here on. Null if it has no game to steer. */
  readonly epoch: number | null
}

/** What the server sends. */
export type ServerMessage =
  | { readonly type: 'room'; readonly room: RoomView; readonly you: number }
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
  const { type, epoch, inputs, timeMs, isReady, name } = value as Record<string, unknown>
  switch (type) {
    case 'play':
      if (!Array.isArray(inputs) || inputs.length > MAX_INPUTS_PER_MESSAGE) return false
      return isCount(epoch) && isCount(timeMs) && inputs.every(isCount)
    case 'ready':
      return typeof isReady === 'boolean'
    case 'name':
      return typeof name === 'string'
    default:
      return type === 'resume' || type === 'ping'
  }
}
