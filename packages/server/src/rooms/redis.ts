import { matchMaker } from '@colyseus/core'
import { RedisPresence } from '@colyseus/redis-presence'
import type { FastifyBaseLogger } from 'fastify'
import type { Redis, RedisOptions } from 'ioredis'
import { createListings } from './listings'
import { unavailable, type Sharing } from './sharing'

const ANSWER_WITHIN_MS = 2000
const CHECK_EVERY_MS = 2000
/** Where Colyseus lists the living processes. It takes one that does not answer out, with all of its rooms. */
const PROCESSES = 'roomcount'

const ignore = () => {}

/** Colyseus leaves these commands unwatched, so one that failed would end the process. They wait for Redis, and never fail. */
class SteadyPresence extends RedisPresence {
  constructor(options: RedisOptions) {
    super({ ...options, enableOfflineQueue: true, maxRetriesPerRequest: null, commandTimeout: undefined })
    // The server's own connection logs the same.
    for (const connection of [this.pub, this.sub]) connection.on('error', ignore)
  }

  override subscribe = (...call: Parameters<RedisPresence['subscribe']>) => super.subscribe(...call).catch(() => this)
  override unsubscribe = (...call: Parameters<RedisPresence['unsubscribe']>) =>
    super.unsubscribe(...call).catch(() => this)
  override publish = (topic: string, data: unknown) => super.publish(topic, data).catch(ignore)
  override channels = (pattern?: string) => super.channels(pattern).catch(() => [])
  override hgetall = (key: string) => super.hgetall(key).catch(() => ({}))
  override hset = (key: string, field: string, value: string) => super.hset(key, field, value).catch(() => false)
  override hdel = (key: string, field: string) => super.hdel(key, field).catch(() => false)
  override hincrbyex = (...call: Parameters<RedisPresence['hincrbyex']>) => super.hincrbyex(...call).catch(() => 0)
}

/** Shares the rooms among all processes on one Redis. While that fails in any way, rooms play on and nobody can join. */
export async function shareThroughRedis(shared: Redis, log: FastifyBaseLogger): Promise<Sharing> {
  const redis = shared.duplicate({ commandTimeout: ANSWER_WITHIN_MS, lazyConnect: true }).on('error', ignore)
  await redis.connect().catch(ignore)
  const listings = createListings(redis)
  let trouble: string | undefined

  /** A write shows whether Redis works. If it finds this process missing, so may be its rooms. */
  async function check() {
    try {
      const wasMissing = await redis.hsetnx(PROCESSES, matchMaker.processId, '0,0')
      if (wasMissing || trouble) listings.doubtAll()
      trouble = undefined
    } catch (error) {
      const { message } = error as Error
      if (!trouble) log.warn(`Rooms cannot be joined, as Redis fails: ${message}`)
      trouble = message
      throw unavailable('Rooms cannot be joined while Redis is away.')
    }
    await listings.mend()
  }

  const checkSoon = () => void check().catch(ignore)
  const timer = setInterval(checkSoon, CHECK_EVERY_MS).unref()
  redis.on('ready', () => {
    listings.doubtAll()
    checkSoon()
  })

  return {
    colyseus: { presence: new SteadyPresence(shared.options), driver: listings.driver },
    check,
    checkListed(roomId) {
      if (!listings.isListed(roomId)) throw unavailable('Rooms cannot be joined while Redis is away.')
    },
    close() {
      clearInterval(timer)
      redis.disconnect()
    },
  }
}
