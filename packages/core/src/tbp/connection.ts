import { refuse } from '../errors'

/** One end of any transport that carries the protocol's messages, as objects. */
export interface Connection {
  send(message: object): void
  /** Called once, at the start. `onClose` is for when the other end has gone, and takes the cause in words. */
  listen(onMessage: (message: unknown) => void, onClose: (cause: string) => void): void
}

/** A `Worker`, `self` inside one, or a `MessagePort`. */
export interface MessagePortLike {
  postMessage(message: unknown): void
  addEventListener(type: 'message' | 'error', listener: (event: object) => void): void
  start?(): void
}

/** The connection to a Web Worker, or from inside one to its page. Hand it on at once: a bot speaks as it starts. */
export function workerConnection(worker: MessagePortLike): Connection {
  if (typeof worker?.postMessage !== 'function' || typeof worker.addEventListener !== 'function') {
    refuse('invalid-argument', 'worker', 'a Web Worker, or self inside one', worker)
  }
  return {
    send: (message) => worker.postMessage(message),
    listen(onMessage, onClose) {
      worker.addEventListener('message', (event) => onMessage(fieldsOf(event).data))
      worker.addEventListener('error', (event) => onClose(String(fieldsOf(event).message ?? 'its script did not load')))
      // In a browser, a port delivers nothing until it is started.
      worker.start?.()
    },
  }
}

export function checkConnection(connection: Connection) {
  if (typeof connection?.send === 'function' && typeof connection.listen === 'function') return
  refuse('invalid-argument', 'connection', 'an object with send and listen, such as workerConnection gives', connection)
}

/** The fields of what the other end sent, which need not be an object at all. */
export const fieldsOf = (value: unknown) => Object(value) as Readonly<Record<string, unknown>>
