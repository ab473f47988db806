import type { Redis } from 'ioredis'
import ipaddr from 'ipaddr.js'
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible'
import type { Services } from '../server'
import { isOwner } from './bearer'
import { Refusal } from './refusal'

/** A home or a phone has a whole /64 of IPv6 addresses, which counts as one. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown'
  const parsed = ipaddr.process(address)
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString()
}

/**
 * Gives a function that counts one use by an address, and throws a 429 past `points` in `seconds`. With Redis the
 * processes share the count; while Redis is away each keeps its own.
 */
export function createLimit(redis: Redis | null, name: string, points: number, seconds: number) {
  const options = { keyPrefix: `blocks:limit:${name}`, points, duration: seconds }
  const inMemory = new RateLimiterMemory(options)
  const limiter = redis
    ? new RateLimiterRedis({
        ...options,
        storeClient: redis,
        insuranceLimiter: inMemory,
        inMemoryBlockOnConsumed: points + 1,
      })
    : inMemory
  return async (address: string) => {
    try {
      await limiter.consume(networkOf(address))
    } catch (reason) {
      if (!(reason instanceof RateLimiterRes)) throw reason
      throw new Refusal(429, 'too-many', `Too many ${name} from this address. Try again later.`, reason.msBeforeNext)
    }
  }
}

/** Limits every route of the API, before its body is read. The owner's site asks for all its users, and is not limited. */
export function limitRequests({ app, config, environment, redis }: Services) {
  const count = createLimit(redis, 'requests', config.limits.requestsPerMinute, 60)
  app.addHook('onRequest', async (request) => {
    if (request.routeOptions.url?.startsWith('/api/') && !isOwner(request, environment)) await count(request.ip)
  })
}
