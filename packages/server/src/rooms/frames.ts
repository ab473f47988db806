import { ClientState, Protocol, type Client } from '@colyseus/core'

/** Every message of the game goes under this one Colyseus type. */
export const MESSAGE_TYPE = 'm'

/**
 * Clients send JSON as raw bytes. Colyseus's own decoder sets memory aside for as many items as a list claims to have,
 * so a few bytes of MessagePack could take all that there is. Such a frame has its code, then a type of one character.
 */
const MESSAGE_START = Buffer.from([Protocol.ROOM_DATA_BYTES, 0xa1, MESSAGE_TYPE.charCodeAt(0)])

/** Gives null for what is not JSON, which the referee takes as nonsense. */
export function readMessage(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString())
  } catch {
    return null
  }
}

/** Stops every frame that a client of ours would not send, before Colyseus reads it. */
export function guardFrames(client: Client, onBadFrame: () => void) {
  function refuse() {
    onBadFrame()
    // Colyseus reads nothing from a client in this state.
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
