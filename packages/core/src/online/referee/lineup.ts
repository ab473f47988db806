import { MAX_SEATS } from '../../match/setup'
import { READY_WAIT_MS } from '../limits'
import type { MemberView, RoundResult } from '../messages'
import type { Member } from './members'

/** What is to be done now that a wait is over, or there is nothing to wait for. */
interface Turn {
  /** Those who play the next round. In a quick match there may be too few. */
  readonly ready: readonly Member[]
  /** Those who kept them waiting. */
  readonly idle: readonly Member[]
}

/** Who plays next. The members stand in a queue, and the first four who do not watch have the seats. */
export function createLineup(isQuick: boolean, now: () => number) {
  let queue: Member[] = []
  let waitEndsAt: number | null = null

  const willing = () => queue.filter(({ isWatching }) => !isWatching)
  const seated = () => willing().slice(0, MAX_SEATS)
  const toBack = (...moved: Member[]) => (queue = [...queue.filter((member) => !moved.includes(member)), ...moved])

  return {
    members: (): readonly Member[] => queue,
    seated,
    waitsMs: () => (waitEndsAt === null ? null : Math.max(0, waitEndsAt - now())),
    add: (member: Member) => void toBack(member),
    toFront: (moved: readonly Member[]) => void (queue = [...new Set([...moved, ...queue])]),
    remove: (member: Member) => void (queue = queue.filter((other) => other !== member)),

    roleOf(member: Member): MemberView['role'] {
      if (member.isWatching) return 'watcher'
      return seated().includes(member) ? 'player' : 'waiting'
    },
    /** Whoever stops watching takes nobody's seat. */
    setWatching(member: Member, isWatching: boolean) {
      if (member.isWatching && !isWatching) toBack(member)
      member.isWatching = isWatching
      if (isWatching) member.isReady = false
    },

    /** Call between rounds, after each change and as time passes. It starts and stops the wait for the idle. */
    turn(): Turn | null {
      const ready = queue.filter(({ isReady }) => isReady)
      const idle = seated().filter(({ isReady }) => !isReady)
      // With strangers there is nobody else to wait for, so one is enough to start the clock.
      const isHeldUp = ready.length >= 2 || (isQuick && ready.length === 1 && queue.length > 1)
      waitEndsAt = isHeldUp ? (waitEndsAt ?? now() + READY_WAIT_MS) : null
      const areAllReady = ready.length >= 2 && !idle.length
      if (!areAllReady && (waitEndsAt === null || now() < waitEndsAt)) return null
      waitEndsAt = null
      return {
        ready: ready.slice(0, MAX_SEATS),
        idle: ready.length >= 2 ? idle : queue.filter(({ isReady }) => !isReady),
      }
    },

    /** After a match the losers line up behind those who wait, and the worst placed is the first to lose their seat. */
    rotate(players: readonly Member[], { champion, wins, places }: RoundResult) {
      if (willing().length <= MAX_SEATS) return
      const losers = [...players.keys()].filter((seat) => seat !== champion && queue.includes(players[seat]!))
      losers.sort((a, b) => wins[b]! - wins[a]! || places[a]! - places[b]!)
      toBack(...losers.map((seat) => players[seat]!))
    },
  }
}
