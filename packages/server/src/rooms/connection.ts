import type { Connection } from '@blocks/core/online'
import { ClientState, Protocol, type Client } from '@colyseus/core'

/** Every message of the game goes under this one Colyseus type. */
export const MESSAGE_TYPE = 'm'

/** How Colyseus starts such a message: its code, then the type as a MessagePack string of one character. */
const MESSAGE_START = Buffer.from([Protocol.ROOM_DATA, 0xa1, MESSAGE_TYPE.charCodeAt(0)])

/** A client that has left this much unread is not reading. */
const MAX_UNSENT_BYTES = 4_000_000
/** How long a closed connection has to take its last messages. */
const LINGER_MS = 1000

/** The parts of a `ws` socket that Colyseus leaves out of its type. */
type Socket = Client['ref'] & { readonly bufferedAmount: number; terminate(): void }

export function connectionOf(client: Client): Connection {
  const socket = client.ref as Socket
  return {
    send(message) {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate()
      else client.send(MESSAGE_TYPE, message)
    },
    close() {
      // One that is still joining has not been sent its messages yet.
      if (client.state !== ClientState.JOINING) client.leave(Protocol.WS_CLOSE_CONSENTED)
      setTimeout(() => socket.terminate(), LINGER_MS).unref()
    },
  }
}

/** Stops every frame that a client of ours would not send, before Colyseus reads it, which trusts the lengths in it. */
export function guardFrames(client: Client, onBadFrame: () => void) {
  function refuse() {
    onBadFrame()
    client.state = ClientState.LEAVING
  }
  client.ref.prependListener('message', (frame: Buffer) => {
    const isMessage = MESSAGE_START.equals(frame.subarray(0, MESSAGE_START.length))
    const expected = client.state === ClientState.JOINING ? Protocol.JOIN_ROOM : Protocol.LEAVE_ROOM
    if (!isMessage && frame[0] !== expected) refuse()
  })
  // The socket itself refuses a frame that is too large or malformed.
  client.ref.on('error', refuse)
}
