import type { FastifyInstance } from 'fastify'
import type { Redis } from 'ioredis'
import type { Environment } from './config/environment'
import type { Config } from './config/file'
import { openDatabase, type Database } from './database/database'
import type { Followed } from './database/settings'
import { createApp } from './http/app'
import { serveFiles } from './http/files'
import { limitRequests } from './http/limits'
import { startMetrics, type Metrics } from './http/metrics'
import { addLeaderboards } from './leaderboards'
import { openCatalog, type Catalog } from './leaderboards/catalog'
import { identify } from './leaderboards/routes/requests'
import { startExaminer, type Examiner } from './marks'
import { startNames, type Names } from './names'
import { addOwnerRoutes } from './owner'
import { connectRedis } from './redis'
import { addRooms } from './rooms'
import { startWebhooks } from './webhooks'

/** What each feature of the server is given. */
export interface Services {
  readonly environment: Environment
  readonly config: Config
  /** `app.server` is Node's own server, and `app.log` the log. Its `preClose` hooks run while the database is open. */
  readonly app: FastifyInstance
  readonly database: Database
  /** Null without `REDIS_URL`. Its commands fail at once while Redis is away. */
  readonly redis: Redis | null
  readonly metrics: Metrics
  readonly boards: Followed<Catalog>
  readonly names: Names
  readonly examiner: Examiner
  /** Null without `BLOCKS_WEBHOOK_URL`. */
  readonly webhooks: { wake(): void } | null
}

export async function startServer(environment: Environment, config: Config) {
  const app = await createApp(environment, config)
  const database = await openDatabase(environment, app.log)
  const redis = environment.REDIS_URL ? await connectRedis(environment.REDIS_URL, app.log) : null
  const base = { environment, config, app, database, redis, metrics: startMetrics(app) }
  const shared = {
    ...base,
    boards: await openCatalog(base),
    names: await startNames(base),
    examiner: startExaminer(base),
  }
  const services: Services = { ...shared, webhooks: startWebhooks(shared) }

  limitRequests(services, (request) => identify(services, request))
  app.get('/healthz', async () => {
    await database.check()
    return { ok: true }
  })
  addLeaderboards(services)
  await addOwnerRoutes(services)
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
