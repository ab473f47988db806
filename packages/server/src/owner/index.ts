import type { FastifyInstance } from 'fastify'
import { Gauge } from 'prom-client'
import { bearerOf, isOwner } from '../http/bearer'
import { createLimit, networkOf } from '../http/limits'
import { Refusal } from '../http/refusal'
import type { Services } from '../server'
import { countOutbox } from '../webhooks/outbox'
import type { Handlers, OwnerRequest } from './handlers'
import { serveOwnersPage } from './page'
import { boardHandlers } from './routes/boards'
import { playerHandlers } from './routes/players'
import { runHandlers } from './routes/runs'
import { statusHandlers } from './routes/status'
import { tableHandlers } from './routes/tables'

const WRONG_TOKENS_A_MINUTE = 60
/** Room for the most codes that a board may have. */
const BODY_BYTES = 4_000_000

/** An address that has guessed too often is refused even the right token, or it would learn which that is. */
function requireToken(scope: FastifyInstance, { environment, redis }: Services) {
  const guesses = createLimit(redis, 'wrong tokens from this address', WRONG_TOKENS_A_MINUTE, 60)
  scope.addHook('onRequest', async (request, reply) => {
    const network = networkOf(request.ip)
    reply.header('cache-control', 'no-store')
    if (isOwner(request, environment)) return guesses.check(network)
    if (bearerOf(request)) await guesses.count(network)
    throw new Refusal(401, 'bad-token', 'This needs the admin token.')
  })
}

function addMetricsRoute(scope: FastifyInstance, { database, metrics: { registry }, redis }: Services) {
  const gauge = (name: string, help: string, label: string) =>
    new Gauge({ name, help, labelNames: [label], registers: [registry] })
  const up = gauge('blocks_up', 'Whether the database can be written, and Redis reached.', 'service')
  const outbox = gauge('blocks_outbox', 'Webhooks that have not been delivered, of all processes.', 'state')
  scope.get('/metrics', async (_, reply) => {
    const [written, counted, pinged] = await Promise.allSettled([
      database.check(),
      countOutbox(database.read),
      redis?.ping(),
    ])
    up.set({ service: 'database' }, Number(written.status === 'fulfilled'))
    if (redis) up.set({ service: 'redis' }, Number(pinged.status === 'fulfilled'))
    if (counted.status === 'fulfilled') {
      for (const state of ['waiting', 'failing', 'givenUp'] as const) outbox.set({ state }, counted.value[state])
    }
    return reply.type(registry.contentType).send(await registry.metrics())
  })
}

/** The owner's page, the routes of `api.ts`, and the metrics. Without the owner's token there are none. */
export async function addOwnerRoutes(services: Services) {
  if (!services.environment.BLOCKS_ADMIN_TOKEN) return
  const handlers: Handlers = {
    ...statusHandlers(services),
    ...boardHandlers(services),
    ...tableHandlers(services),
    ...runHandlers(services),
    ...playerHandlers(services),
  }
  await services.app.register(serveOwnersPage)
  await services.app.register(async (scope) => {
    requireToken(scope, services)
    addMetricsRoute(scope, services)
    for (const [name, handle] of Object.entries(handlers)) {
      const [method = '', path] = name.split(' ')
      scope.route({
        method,
        url: `/api/admin${path}`,
        bodyLimit: BODY_BYTES,
        async handler(request, reply) {
          const answer = await handle(request as OwnerRequest, reply)
          return answer ? reply.send(answer) : reply.code(204).send()
        },
      })
    }
  })
}
