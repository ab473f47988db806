// A room's WebSocket. Colyseus's own client is 35 kB and tries `eval`, and a room needs only these frames of its protocol.

/** What the server answers to a request to join. */
export interface Reservation {
  readonly sessionId: string
  readonly room: { readonly processId: string; readonly roomId: string; readonly publicAddress?: string }
}

/** The first byte of a frame. */
const JOIN = 10
const LEAVE = 12
const BYTES = 17
/** A message is JSON after these bytes, which give it the type `m`. */
const MESSAGE_START = [BYTES, 0xa1, 0x6d]

/** A socket that neither opens nor fails in this time is given up. */
const PATIENCE_MS = 8000

export interface Socket {
  send(message: object): void
  /** With `givesUp` the seat goes too. Nothing more is heard. */
  close(givesUp: boolean): void
}

interface Listeners {
  onMessage(message: unknown): void
  onClose(): void
}

export function socketAddress(server: string, { sessionId, room }: Reservation) {
  const origin = room.publicAddress ? server.replace(/\/\/.*/, '//') + room.publicAddress : server
  return `${origin.replace(/^http/, 'ws')}/${room.processId}/${room.roomId}?sessionId=${sessionId}`
}

/** Resolves once the room has taken the connection, before any of its messages. */
export const openSocket = (address: string, { onMessage, onClose }: Listeners) =>
  new Promise<Socket>((resolve, reject) => {
    const socket = new WebSocket(address)
    const write = (bytes: number[]) => socket.readyState === socket.OPEN && socket.send(Uint8Array.from(bytes))
    const timer = setTimeout(giveUp, PATIENCE_MS)

    function close(givesUp: boolean) {
      clearTimeout(timer)
      socket.onmessage = socket.onclose = socket.onerror = null
      if (givesUp) write([LEAVE])
      socket.close()
    }
    function giveUp() {
      close(false)
      reject(new Error('The room did not answer.'))
    }
    function enter() {
      clearTimeout(timer)
      socket.onerror = null
      socket.onclose = onClose
      write([JOIN])
      resolve({
        send: (message) => write([...MESSAGE_START, ...new TextEncoder().encode(JSON.stringify(message))]),
        close,
      })
    }

    socket.binaryType = 'arraybuffer'
    socket.onclose = socket.onerror = giveUp
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      const frame = new Uint8Array(data)
      if (frame[0] === JOIN) enter()
      if (frame[0] === BYTES) onMessage(JSON.parse(new TextDecoder().decode(frame.subarray(MESSAGE_START.length))))
    }
  })
