import cors from '@fastify/cors'
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify'
import type { Environment } from '../config/environment'
import type { Config } from '../config/file'
import { isOutage } from '../database/outage'
import { Refusal } from './refusal'

/** Room for the replay of about seven hours of play. */
const MAX_BODY_BYTES = 512_000
/** The routes but one take a few words, and parsing costs by the byte. */
const SMALL_BODY_BYTES = 8000
const REQUEST_TIMEOUT_MS = 30_000
const LAST_ANSWERS_MS = 8000

/** The options of the route that takes a replay. */
export const LARGE_BODY = { bodyLimit: MAX_BODY_BYTES }

function refusalOf(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error
  const { statusCode: status = 500 } = error
  if (status === 413) {
    return new Refusal(413, 'too-large', `The body must be at most ${request.routeOptions.bodyLimit} bytes.`)
  }
  if (status < 500) return new Refusal(status, 'bad-request', error.message)
  if (isOutage(error)) {
    request.log.warn(`The database is away: ${error.message}`)
    return new Refusal(503, 'unavailable', 'The database is away. Try again soon.', 5000)
  }
  request.log.error(error)
  return new Refusal(500, 'failed', 'The server failed.')
}

function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  const { status, code, message, retryAfterMs } = refusalOf(error, request)
  if (retryAfterMs) reply.header('retry-after', Math.ceil(retryAfterMs / 1000))
  reply.code(status).type('application/json').send({ error: { code, message } })
}

/** Every body is read as JSON, whatever it is labelled, and an empty one is none. */
function readBodiesAsJson(app: FastifyInstance) {
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_: FastifyRequest, body: Buffer) => {
    try {
      return body.length ? JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body)) : undefined
    } catch {
      throw new Refusal(400, 'bad-request', 'The body is not JSON in UTF-8, or was cut off.')
    }
  })
}

/** A stopping server waits for its connections, and a browser would keep its own open long after the last answer. */
function dropConnectionsOnClose(app: FastifyInstance) {
  app.addHook('preClose', async () => {
    setInterval(() => app.server.closeIdleConnections(), 50).unref()
    setTimeout(() => app.server.closeAllConnections(), LAST_ANSWERS_MS).unref()
  })
}

/** The HTTP stack, without routes. */
export async function createApp({ LOG_LEVEL }: Environment, { origins, proxies }: Config): Promise<FastifyInstance> {
  const app = Fastify({
    logger: { level: LOG_LEVEL },
    trustProxy: proxies,
    bodyLimit: SMALL_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    frameworkErrors: answerError,
    // A request that reaches a stopping server is still served, and its connection is then closed.
    return503OnClosing: false,
  })
  readBodiesAsJson(app)
  dropConnectionsOnClose(app)
  app.setErrorHandler(answerError)
  app.setNotFoundHandler(() => {
    throw new Refusal(404, 'not-found', 'There is no such route.')
  })
  await app.register(cors, {
    origin: origins ?? '*',
    methods: ['GET', 'POST', 'PATCH', 'DELETE'],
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
  return app
}
