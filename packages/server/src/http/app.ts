import cors from '@fastify/cors'
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify'
import type { Environment } from '../config/environment'
import type { Config } from '../config/file'
import { causeOfOutage } from '../database/outage'
import { readBodiesAsJson, SMALL_BODY_BYTES, tooLarge } from './bodies'
import { dropConnectionsOnClose, endStreamsWithTheirConnection } from './connections'
import { readProxies, trustedProxies } from './proxies'
import { Refusal } from './refusal'

const REQUEST_TIMEOUT_MS = 30_000

/** A query may hold what the owner searched for, and a database's error the row that it was about. Neither is logged. */
const serializers = {
  req: ({ method, url, ip }: FastifyRequest) => ({ method, url: url.split('?')[0], remoteAddress: ip }),
  err: ({ name, message, code, stack = '' }: FastifyError) => ({ type: name, message, code, stack }),
}

function refusalOf(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error
  const { statusCode: status = 500 } = error
  if (status === 413) return tooLarge(request)
  if (status < 500) return new Refusal(status, 'bad-request', error.message)
  const cause = causeOfOutage(error)
  if (cause) {
    request.log.warn(`${cause} (${error.message || error.code})`)
    return new Refusal(503, 'unavailable', `${cause} Try again soon.`, 5000)
  }
  request.log.error(error)
  return new Refusal(500, 'failed', 'The server failed.')
}

function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  const { status, code, message, retryAfterMs } = refusalOf(error, request)
  if (retryAfterMs) reply.header('retry-after', Math.ceil(retryAfterMs / 1000))
  reply.code(status).type('application/json').send({ error: { code, message } })
}

/** The HTTP stack, without routes. */
export async function createApp(environment: Environment, config: Config): Promise<FastifyInstance> {
  const { origins } = config
  const app = Fastify({
    logger: { level: environment.LOG_LEVEL, serializers },
    trustProxy: trustedProxies(environment, config),
    bodyLimit: SMALL_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    frameworkErrors: answerError,
    // A request that reaches a stopping server is still served, and its connection is then closed.
    return503OnClosing: false,
  })
  app.addHook('onRoute', ({ method, url }) => app.log.debug({ method, route: url }, 'A route is served.'))
  readProxies(app, environment)
  dropConnectionsOnClose(app)
  endStreamsWithTheirConnection(app)
  app.setErrorHandler(answerError)
  app.setNotFoundHandler(() => {
    throw new Refusal(404, 'not-found', 'There is no such route.')
  })
  await app.register(cors, {
    origin: origins ?? '*',
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['retry-after'],
    maxAge: 7200,
  })
  app.addHook('onRequest', async (request, reply) => {
    reply.header('x-content-type-options', 'nosniff')
    if (!request.routeOptions.url?.startsWith('/api/')) return
    reply.header('cache-control', 'no-store')
    const { origin } = request.headers
    const isOwn = origin?.endsWith(`//${request.host}`)
    if (origin && origins && !isOwn && !origins.includes(origin)) {
      throw new Refusal(403, 'origin-refused', 'This site is not among the origins of the server.')
    }
  })
  readBodiesAsJson(app)
  return app
}
