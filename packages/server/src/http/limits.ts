import type { FastifyRequest } from 'fastify'
import type { Redis } from 'ioredis'
import ipaddr from 'ipaddr.js'
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible'
import type { Services } from '../server'
import { bearerOf } from './bearer'
import { Refusal } from './refusal'

/** A home or a phone has a whole /64 of IPv6 addresses, which counts as one. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown'
  const parsed = ipaddr.process(address)
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString()
}

/** Without a token, a class or an office is one caller, and each of its people asks a few times before they join. */
const USUAL_REQUESTS = { player: 600, address: 3000 }
/** All the tokens of one address may make this many times its own requests. */
const WITH_TOKENS = 10

/**
 * Counts uses under a key, and throws a 429 past `points` in `seconds`. With Redis the processes
 * share the count; while Redis is away each keeps its own. `what` completes "Too many…".
 */
export function createLimit(redis: Redis | null, what: string, points: number, seconds: number) {
  const options = { keyPrefix: `blocks:limit:${what}`, points, duration: seconds }
  const inMemory = new RateLimiterMemory(options)
  const limiter = redis
    ? new RateLimiterRedis({
        ...options,
        storeClient: redis,
        insuranceLimiter: inMemory,
        inMemoryBlockOnConsumed: points + 1,
      })
    : inMemory
  const tooMany = ({ msBeforeNext }: RateLimiterRes) =>
    new Refusal(429, 'too-many', `Too many ${what}. Try again later.`, Math.max(1, msBeforeNext))
  return {
    async count(key: string) {
      await limiter.consume(key).catch((reason: unknown) => {
        throw reason instanceof RateLimiterRes ? tooMany(reason) : reason
      })
    },
    /** Throws if the key has no use left, and counts nothing. */
    async check(key: string) {
      const used = await limiter.get(key)
      if (used && used.consumedPoints >= points) throw tooMany(used)
    },
  }
}

type Identify = (request: FastifyRequest) => Promise<{ id: string } | undefined>

/** Limits the players' routes, before a body is read. A request counts against its player, or else against its address. */
export function limitRequests({ app, config, redis }: Services, identify: Identify) {
  const { requestsPerMinute } = config.limits
  const forAddress = requestsPerMinute ?? USUAL_REQUESTS.address
  const byPlayer = createLimit(redis, 'requests from this player', requestsPerMinute ?? USUAL_REQUESTS.player, 60)
  const byAddress = createLimit(redis, 'requests from this address', forAddress, 60)
  // Looking a token up costs a query, so that is bounded first.
  const lookUps = createLimit(null, 'requests from the players at this address', WITH_TOKENS * forAddress, 60)

  app.addHook('onRequest', async (request) => {
    if (!/^\/api\/(?!admin\/)/.test(request.routeOptions.url ?? '')) return
    const network = networkOf(request.ip)
    if (bearerOf(request)) await lookUps.count(network)
    const player = await identify(request)
    await (player ? byPlayer.count(player.id) : byAddress.count(network))
  })
}
