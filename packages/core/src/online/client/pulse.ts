import type { RoomClientOptions, RoomSnapshot } from './types'

const PING_EVERY_MS = 1000
const SLOW_MS = 700
/** Silence for this long means that the server, or the way to it, is gone. */
const LOST_MS = 8000
/** How often the wait for an answer is looked at. */
const WATCH_MS = 250

/** Judges a connection by pinging, with one ping on its way at a time. */
export function createPulse({ now, send }: RoomClientOptions) {
  let askedAt = -Infinity
  let heardAt = now()
  let isWaiting = false
  let pingMs: number | null = null

  return {
    tick() {
      if (isWaiting || now() - askedAt < PING_EVERY_MS) return
      askedAt = now()
      isWaiting = true
      send({ type: 'ping' })
    },
    heard() {
      heardAt = now()
    },
    /** Takes the answer, and returns when it was asked for. */
    answered(): number {
      isWaiting = false
      pingMs = Math.round(now() - askedAt)
      return askedAt
    },
    pingMs: () => pingMs,
    connection(): RoomSnapshot['connection'] {
      if (isWaiting && now() - Math.max(askedAt, heardAt) >= LOST_MS) return 'lost'
      const waitedMs = isWaiting ? now() - askedAt : 0
      return Math.max(waitedMs, pingMs ?? 0) >= SLOW_MS ? 'slow' : 'good'
    },
    dueIn: () => (isWaiting ? WATCH_MS : askedAt + PING_EVERY_MS - now()),
  }
}
