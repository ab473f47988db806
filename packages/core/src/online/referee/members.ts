import { below, createRandom, freshSeed } from '../../random'
import { MESSAGE_ALLOWANCE } from '../limits'
import type { ServerMessage } from '../messages'

/** The way to one client. */
export interface Connection {
  send(message: ServerMessage): void
  close(): void
}

/** Someone in a room, who outlasts their connections. */
export interface Member {
  readonly id: number
  /** Their secret, by which a new connection is known to be theirs. */
  readonly key: string
  name: string
  /** Null while they are away. */
  connection: Connection | null
  awaySince: number
  isReady: boolean
  wins: number
  /** When their allowance of messages will be whole again. */
  restedAt: number
}

/** A name that can be said in any language, such as Bako. */
export function madeUpName(seed: string): string {
  const random = createRandom(seed, 0)
  const word = freshSeed((count) => below(random, count)).slice(0, 4)
  return word.charAt(0).toUpperCase() + word.slice(1)
}

/** Counts a message against a member's allowance, and returns whether it was within it. */
export function spendMessage(member: Member, now: number): boolean {
  const costMs = 1000 / MESSAGE_ALLOWANCE.perSecond
  member.restedAt = Math.max(member.restedAt, now) + costMs
  return member.restedAt - now <= MESSAGE_ALLOWANCE.atOnce * costMs
}
