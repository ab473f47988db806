import type { FastifyInstance, FastifyRequest } from 'fastify'
import { Refusal } from './refusal'

/** Most routes take a few words, and parsing costs by the byte. */
export const SMALL_BODY_BYTES = 8000
/** Room for the replay of about seven hours of play. */
export const REPLAY_BODY_BYTES = 512_000

/** A replay is one text, and quick to parse. As many bytes of small values would hold up other requests. */
const MANY_VALUES = /^(?:[^[{,]*[[{,]){100}/

export const tooLarge = ({ routeOptions }: FastifyRequest) =>
  new Refusal(413, 'too-large', `The body must be at most ${routeOptions.bodyLimit} bytes.`)

const notJson = () => new Refusal(400, 'bad-request', 'The body is not JSON in UTF-8, or was cut off.')

/** Every body is read as JSON, whatever it is labelled, and an empty one is none. */
export function readBodiesAsJson(app: FastifyInstance) {
  app.addHook('onRequest', async (request, reply) => {
    if (!(Number(request.headers['content-length']) > request.routeOptions.bodyLimit)) return
    // Any other refusal would leave the connection open, and the whole body would then be received.
    reply.header('connection', 'close')
    throw tooLarge(request)
  })
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (request: FastifyRequest, body: Buffer) => {
    if (request.routeOptions.bodyLimit === REPLAY_BODY_BYTES && MANY_VALUES.test(body.toString('latin1'))) {
      throw new Refusal(400, 'bad-request', 'The body has too many values. It must be a JSON object with a replay.')
    }
    try {
      return body.length ? JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body)) : undefined
    } catch {
      throw notJson()
    }
  })
}
