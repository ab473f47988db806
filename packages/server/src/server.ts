import type { FastifyInstance } from 'fastify'
import { Redis } from 'ioredis'
import type { Environment } from './config/environment'
import type { Config } from './config/file'
import { openDatabase, type Database } from './database/database'
import { createApp } from './http/app'
import { serveFiles } from './http/files'
import { limitRequests } from './http/limits'
import { addLeaderboards } from './leaderboards'
import { addRooms } from './rooms'

/** What each feature of the server is given. */
export interface Services {
  readonly environment: Environment
  readonly config: Config
  /** `app.server` is Node's own server, and `app.log` the log. Its `preClose` hooks run while the database is open. */
  readonly app: FastifyInstance
  readonly database: Database
  /** Null without `REDIS_URL`. Its commands fail at once while Redis is away. */
  readonly redis: Redis | null
}

async function connectRedis(url: string, log: FastifyInstance['log']): Promise<Redis> {
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: 500 })
  redis.on('error', (error: Error) => log.warn(`Redis: ${error.message}`))
  await redis.connect().catch((cause: unknown) => {
    throw new Error('REDIS_URL: Redis cannot be reached.', { cause })
  })
  return redis
}

export async function startServer(environment: Environment, config: Config) {
  const app = await createApp(environment, config)
  const database = await openDatabase(environment, app.log)
  const redis = environment.REDIS_URL ? await connectRedis(environment.REDIS_URL, app.log) : null
  const services: Services = { environment, config, app, database, redis }

  limitRequests(services)
  app.get('/healthz', async () => {
    await database.check()
    return { ok: true }
  })
  await addLeaderboards(services)
  await addRooms(services)
  await serveFiles(services)

  await app.listen({ host: environment.HOST, port: environment.PORT })

  async function close() {
    await app.close()
    await database.close()
    redis?.disconnect()
  }
  let closing: Promise<void> | undefined
  return { url: app.listeningOrigin, close: () => (closing ??= close()) }
}
