import type { IRoomCache, MatchMakerDriver, RoomCache } from '@colyseus/core'
import type { Redis } from 'ioredis'

const KEY = 'blocks:rooms'

type Fields = Partial<IRoomCache>

/**
 * The list of all rooms, in Redis. Colyseus's own driver ends the process when a write fails, and repeats a failed read
 * for ever. Here a read that fails is only that, and a write that fails is noted, for `mend`.
 */
export function createListings(redis: Redis) {
  /** This process's rooms, as they should be listed. */
  const own = new Map<string, Fields>()
  /** The ids of the rooms that Redis may have wrong. */
  const unwritten = new Set<string>()

  async function write(roomId: string) {
    const listing = own.get(roomId)
    try {
      await (listing ? redis.hset(KEY, roomId, JSON.stringify(listing)) : redis.hdel(KEY, roomId))
      unwritten.delete(roomId)
    } catch {
      unwritten.add(roomId)
    }
  }

  function createInstance(fields: Fields): RoomCache {
    let isRemoved = false
    const listing: Fields = {
      ...{ clients: 0, locked: false, private: false, createdAt: new Date(), ...fields },
      async save() {
        if (isRemoved) return
        own.set(listing.roomId!, listing)
        await write(listing.roomId!)
      },
      updateOne({ $set, $inc }: { $set?: Fields; $inc?: Record<string, number> }) {
        Object.assign(listing, $set)
        for (const [field, step] of Object.entries($inc ?? {})) listing[field] += step
        return listing.save()
      },
      async remove() {
        isRemoved = true
        if (own.delete(listing.roomId!)) await write(listing.roomId!)
      },
    }
    return listing as RoomCache
  }

  async function query(conditions: Fields) {
    const all = (await redis.hvals(KEY)).map((text) => JSON.parse(text) as RoomCache)
    return all.filter((room) => Object.entries(conditions).every(([field, value]) => room[field] === value))
  }

  const driver: MatchMakerDriver = {
    createInstance,
    query,
    findOne: async (conditions) => (await query(conditions))[0]!,
    has: async (roomId) => (await redis.hexists(KEY, roomId)) === 1,
    async cleanup(processId) {
      const rooms = await query({ processId }).catch(() => [])
      await Promise.all(rooms.map(({ roomId }) => write(roomId)))
    },
    clear() {},
    shutdown() {},
  }

  return {
    driver,
    isListed: (roomId: string) => !unwritten.has(roomId),
    /** Redis may have lost any of this process's rooms. */
    doubtAll: () => own.forEach((_, roomId) => unwritten.add(roomId)),
    mend: () => Promise.all([...unwritten].map(write)),
  }
}
