import type { Socket } from 'node:net'
import { Readable } from 'node:stream'
import type { FastifyInstance } from 'fastify'

const LAST_ANSWERS_MS = 8000

/** A stopping server waits for its connections, and a browser would keep its own open long after the last answer. */
export function dropConnectionsOnClose(app: FastifyInstance) {
  app.addHook('preClose', async () => {
    setInterval(() => app.server.closeIdleConnections(), 50).unref()
    setTimeout(() => app.server.closeAllConnections(), LAST_ANSWERS_MS).unref()
  })
}

/** An answer that waits behind another on its connection is never told that this has closed, and would keep its file open. */
export function endStreamsWithTheirConnection(app: FastifyInstance) {
  const streams = new WeakMap<Socket, Set<Readable>>()

  function streamsOf(socket: Socket) {
    if (!streams.has(socket)) {
      streams.set(socket, new Set())
      socket.once('close', () => streams.get(socket)!.forEach((stream) => stream.destroy()))
    }
    return streams.get(socket)!
  }

  app.addHook('onSend', ({ socket }, _, payload, done) => {
    if (payload instanceof Readable) {
      const open = streamsOf(socket).add(payload)
      payload.once('close', () => open.delete(payload))
      if (socket.destroyed) payload.destroy()
    }
    done()
  })
}
