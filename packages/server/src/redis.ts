import type { FastifyBaseLogger } from 'fastify'
import { Redis } from 'ioredis'
import { whyUnreachable } from './config/unreachable'

/** Its commands fail at once while Redis is away. `sslmode=no-verify` means what it does for PostgreSQL. */
export async function connectRedis(url: string, log: FastifyBaseLogger): Promise<Redis> {
  const isUnchecked = /^rediss:.*[?&]sslmode=no-verify(&|$)/.test(url)
  const tls = isUnchecked ? { tls: { rejectUnauthorized: false } } : {}
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: 500, ...tls })
  // The promise only says that the connection closed. The event says why.
  let firstError: Error | undefined
  redis.on('error', (error: Error) => {
    firstError ??= error
    log.warn(`Redis: ${error.message}`)
  })
  await redis.connect().catch((cause: unknown) => {
    throw new Error(`REDIS_URL: Redis cannot be reached: ${whyUnreachable(firstError ?? cause)}`, { cause })
  })
  return redis
}
