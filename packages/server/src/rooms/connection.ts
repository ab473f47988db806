import type { Connection } from '@blocks/core/online'
import { ClientState, Protocol, type Client } from '@colyseus/core'
import { MESSAGE_TYPE } from './frames'

/** A client that has left this much unread is not reading. */
const MAX_UNSENT_BYTES = 4_000_000
/** Colyseus holds messages back until a client confirms that it has joined, which one might never do. */
const MAX_HELD_MESSAGES = 300
/** How long a closed connection has to take its last messages. */
const LINGER_MS = 1000

/** The parts of a `ws` socket that Colyseus leaves out of its type. */
type Socket = Client['ref'] & { readonly bufferedAmount: number; terminate(): void }

/** The referee's way to a Colyseus client. */
export function connectionOf(client: Client): Connection {
  const socket = client.ref as Socket
  let held = 0
  return {
    send(message) {
      if (client.state === ClientState.JOINING) held++
      if (held > MAX_HELD_MESSAGES || socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate()
      else client.sendBytes(MESSAGE_TYPE, Buffer.from(JSON.stringify(message)))
    },
    close() {
      // One that is still joining has not been sent its messages yet.
      if (client.state !== ClientState.JOINING) client.leave(Protocol.WS_CLOSE_CONSENTED)
      setTimeout(() => socket.terminate(), LINGER_MS).unref()
    },
  }
}
