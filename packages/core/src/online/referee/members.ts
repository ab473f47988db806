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
  /** The name that all see, which is no other member's. */
  shownName: string
  /** Null while they are away. */
  connection: Connection | null
  awaySince: number
  isReady: boolean
  /** They chose to watch, or let a round begin without them. */
  isWatching: boolean
  /** When their allowance of messages will be whole again. */
  restedAt: number
}

export function createMember(id: number, key: string, now: number): Member {
  // From the key, so that someone who leaves and comes back is known again.
  const name = madeUpName(key)
  const absent = { connection: null, awaySince: now, isReady: false, isWatching: false }
  return { id, key, name, shownName: name, restedAt: now, ...absent }
}

const likeness = (name: string) =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase()

/** Gives a member a name. One that looks like another's is shown with a number: Kim (2). */
export function rename(member: Member, name: string, others: readonly Member[]) {
  const taken = new Set(others.filter((other) => other !== member).map(({ shownName }) => likeness(shownName)))
  const isAsBefore = name === member.name && !taken.has(likeness(member.shownName))
  if (isAsBefore) return
  member.name = member.shownName = name
  for (let number = 2; taken.has(likeness(member.shownName)); number++) member.shownName = `${name} (${number})`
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
