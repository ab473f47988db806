import { setTimeout as sleep } from 'node:timers/promises'
import { matchMaker, type IRoomCache } from '@colyseus/core'
import type { Services } from '../server'
import { QUICK, type MatchRoom } from './room'

const LOOK_EVERY_MS = 2000

/** From Redis the date comes as text. */
const madeAt = ({ createdAt = new Date(0) }: IRoomCache) => new Date(createdAt).getTime()

/** Every process sorts alike, so of two rooms only one is closed. */
const byAge = (a: IRoomCache, b: IRoomCache) => madeAt(a) - madeAt(b) || a.roomId.localeCompare(b.roomId)

async function merge(rooms: ReadonlySet<MatchRoom>) {
  const ours = [...rooms].filter((room) => room.hasLonePlayer())
  if (!ours.length) return
  const lone = await matchMaker.query({ name: QUICK, private: false, locked: false, clients: 1 })
  const everySecond = [...lone].sort(byAge).filter((_, index) => index % 2 === 1)
  const closing = new Set(everySecond.map(({ roomId }) => roomId))
  for (const room of ours) if (closing.has(room.roomId)) await room.sendLonePlayerOn()
}

/**
 * Two players can each be alone in a quick match: both their opponents left, or they came to two processes at once. The
 * one in the newer room is then sent to look again.
 */
export async function mergeLoneRooms({ app }: Services, rooms: ReadonlySet<MatchRoom>) {
  for (;;) {
    await sleep(LOOK_EVERY_MS, null, { ref: false })
    await merge(rooms).catch((error: unknown) => app.log.warn(error, 'Quick matches could not be merged.'))
  }
}
