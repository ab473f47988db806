import { suggest } from '@blocks/core/bot'
import { versusRules } from '@blocks/core/match'
import { createReferee, createRoomClient, type Connection, type Referee, type RoomMemory } from '@blocks/core/online'

/** No such host exists, so nothing that is meant for the stand-in can reach a network. */
export const STAND_IN = 'https://stand-in.invalid'

const TICK_MS = 50
const MESSAGE_START = [17, 0xa1, 0x6d]
const LEAVE = 12

interface Request extends Partial<RoomMemory> {
  key: string
  name?: string
  room?: string
  memory?: RoomMemory
}

/** Someone else in a room. With `pieceMs` they are always ready, and place a piece that often. */
interface Guest extends Omit<Request, 'key'> {
  name: string
  pieceMs?: number
}

/**
 * A server in the page: the real referee, behind the page's own `fetch` and `WebSocket`. `onRoom` hears of each room
 * that is made.
 */
export function startStandIn(onRoom?: (room: string) => void) {
  const real = { fetch: globalThis.fetch, WebSocket: globalThis.WebSocket }
  const rooms = new Map<string, Referee>()
  const reserved: Request[] = []
  const sockets = new Set<StandInSocket>()
  const tickers = new Set<() => void>()
  const now = () => performance.now()
  let count = 0

  function roomFor({ room, memory, ...given }: Request) {
    const name = room ?? [...rooms].find(([, one]) => one.seeksStranger())?.[0] ?? `quick-${++count}`
    const { firstTo = 2, options } = memory ?? given
    if (!rooms.has(name)) {
      const randomId = () => `stand-in-${++count}`
      const terms = { name, isQuick: name.startsWith('quick-'), firstTo, options, rules: versusRules(options) }
      const readName = (text: string) => text.trim().slice(0, 24) || null
      rooms.set(name, createReferee({ ...terms, now, randomId, drawSeed: randomId, readName, onResult() {} }))
      // Whoever made the room is the first in it.
      setTimeout(() => onRoom?.(name))
    }
    return rooms.get(name)!
  }

  class StandInSocket {
    readonly OPEN = 1
    readyState = 1
    onmessage?: (event: { data: ArrayBufferLike }) => void
    onclose?: () => void
    private referee?: Referee
    private readonly request: Request
    private readonly connection: Connection = {
      send: (message) => this.receive([...MESSAGE_START, ...new TextEncoder().encode(JSON.stringify(message))]),
      close: () => this.close(),
    }

    constructor(address: string) {
      this.request = reserved[Number(new URL(address).searchParams.get('sessionId'))]!
      sockets.add(this)
      this.receive([10])
    }

    private receive(bytes: number[]) {
      setTimeout(() => this.onmessage?.({ data: Uint8Array.from(bytes).buffer }))
    }

    send(frame: Uint8Array) {
      const text = new TextDecoder().decode(frame.subarray(MESSAGE_START.length))
      if (!this.referee) (this.referee = roomFor(this.request)).join(this.connection, this.request)
      else if (frame[0] === LEAVE) this.referee.leave(this.connection)
      else this.referee.hear(this.connection, JSON.parse(text))
    }

    close() {
      if (!sockets.delete(this)) return
      this.readyState = 3
      this.referee?.drop(this.connection)
      setTimeout(() => this.onclose?.())
    }
  }

  function addGuest({ pieceMs, ...guest }: Guest) {
    const request = { ...guest, key: `guest ${++count}` }
    const referee = roomFor(request)
    const client = createRoomClient({ now, send: (message) => referee.hear(connection, message) })
    const connection: Connection = { send: (message) => void setTimeout(() => client.hear(message)), close() {} }
    const game = () => client.snapshot().round?.games[client.snapshot().round!.seat ?? -1]
    let actsAt = 0
    tickers.add(() => {
      client.tick()
      if (!pieceMs || now() < actsAt) return
      actsAt = now() + pieceMs
      const own = game()
      if (client.snapshot().status !== 'playing') client.setReady(true)
      else if (own && !own.snapshot().over) for (const action of suggest(own)?.actions ?? []) own.act(action)
    })
    referee.join(connection, request)
    return { client, game, leave: () => referee.leave(connection) }
  }

  const isOurs = (address: unknown) => String(address).includes(new URL(STAND_IN).host)
  globalThis.fetch = async (address, init) => {
    if (!isOurs(address)) return real.fetch(address, init)
    const sessionId = reserved.push(JSON.parse(init!.body as string)) - 1
    return Response.json({ sessionId, room: { processId: 'page', roomId: 'any' } })
  }
  globalThis.WebSocket = new Proxy(real.WebSocket, {
    construct: (Real, [address, protocols]) =>
      isOurs(address) ? new StandInSocket(address) : new Real(address, protocols),
  })
  const timer = setInterval(() => {
    for (const referee of rooms.values()) referee.tick()
    for (const tick of tickers) tick()
  }, TICK_MS)

  return {
    addGuest,
    /** Forgets every room, as a server that is started again does. */
    restart() {
      rooms.clear()
      tickers.clear()
      for (const socket of sockets) socket.close()
    },
    stop() {
      clearInterval(timer)
      Object.assign(globalThis, real)
    },
  }
}
