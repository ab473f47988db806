import { setTimeout as sleep } from 'node:timers/promises'
import { matchMaker, type IRoomCache } from '@colyseus/core'
import type { Services } from '../server'
import { freshQuickName, MATCH, type Joining, type MatchRoom } from './room'

const MERGE_EVERY_MS = 2000

/** From Redis the date comes as text. */
const madeAt = ({ createdAt }: IRoomCache) => new Date(createdAt).getTime()

/** The quick matches in which someone waits, oldest first. Every process sorts them alike. */
async function openRooms() {
  const rooms = await matchMaker.query({ isOpen: true })
  return [...rooms].sort((a, b) => madeAt(a) - madeAt(b) || a.roomId.localeCompare(b.roomId))
}

async function findStranger(request: Omit<Joining, 'room'>) {
  const silent = new Set<string>()
  for (const listing of await openRooms()) {
    if (silent.has(listing.processId)) continue
    try {
      const isTaken = await matchMaker.remoteRoomCall(listing.roomId, 'takeStranger', [request.key])
      if (isTaken) return await matchMaker.reserveSeatFor(listing, request)
    } catch {
      silent.add(listing.processId)
      // This takes the rooms of a process that has died off the list.
      void matchMaker.healthCheckProcessId(listing.processId)
    }
  }
  return matchMaker.create(MATCH, { ...request, room: freshQuickName() })
}

/** Gives the function that seats someone with a waiting stranger. They go one by one, so that two who come at once meet. */
export function createQuickFinder(): typeof findStranger {
  let last: Promise<unknown> = Promise.resolve()
  return (request) => {
    const found = last.then(() => findStranger(request))
    last = found.catch(() => {})
    return found
  }
}

async function merge(rooms: ReadonlySet<MatchRoom>) {
  const ours = [...rooms].filter(({ listing }) => listing.isOpen)
  if (!ours.length) return
  const everySecond = (await openRooms()).filter((_, index) => index % 2 === 1)
  const closing = new Set(everySecond.map(({ roomId }) => roomId))
  for (const room of ours) if (closing.has(room.roomId)) room.sendLonePlayerOn()
}

/**
 * Two players can each be alone in a quick match: both their opponents left, or they came to two processes at once. The
 * one in the newer room is then sent to look again.
 */
export async function mergeLoneRooms({ app }: Services, rooms: ReadonlySet<MatchRoom>) {
  for (;;) {
    await sleep(MERGE_EVERY_MS, null, { ref: false })
    await merge(rooms).catch((error: Error) => app.log.debug(`Quick matches could not be merged: ${error.message}`))
  }
}
