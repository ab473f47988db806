import type { PresetOptions } from '@blocks/core'
import { createRoomClient, PROTOCOL_VERSION, type RoomClient, type RoomMemory } from '@blocks/core/online'
import { request } from '../../base/http'
import type { Stop } from '../../base/signal'
import { underPolicy } from './policy'
import { openSocket, socketAddress, type Reservation } from './socket'

/** Where a player wants to be. */
export interface Destination {
  /** Left out for a quick match. */
  readonly room?: string
  /** What they know of that room from before. */
  readonly memory?: RoomMemory
}

/** What the server needs to seat someone. The same key and room get the same seat back. */
export interface Application extends Destination {
  readonly key: string
  readonly name: string | undefined
  readonly firstTo: number
  readonly options: PresetOptions | undefined
}

export interface Connection {
  readonly client: RoomClient
  /** Gives the seat up. */
  leave(): void
  /** Closes the line, and keeps the seat for a while. */
  drop: Stop
}

interface Wiring {
  /** Whether the connection is still wanted, after each wait. */
  isWanted(): boolean
  /** Wraps what each message causes. */
  during(work: () => void): void
  onClose(): void
}

/** Joins a room. It throws the server's `Refusal`, `Blocked`, or any other error if the server cannot be reached. */
export async function connect(server: string, application: Application, wiring: Wiring): Promise<Connection | null> {
  // An effect that is undone at once, as in Strict Mode, then asks for nothing.
  await Promise.resolve()
  if (!wiring.isWanted()) return null
  const body = { version: PROTOCOL_VERSION, ...application }
  const route = `${server}/api/rooms/join`
  const reservation = await underPolicy(route, () => request<Reservation>('POST', route, undefined, body))
  if (!wiring.isWanted()) return null

  const address = socketAddress(server, reservation)
  const socket = await underPolicy(address, () =>
    openSocket(address, {
      onMessage: (message) => wiring.during(() => client.hear(message as Parameters<RoomClient['hear']>[0])),
      onClose: wiring.onClose,
    }),
  )
  const client = createRoomClient({ send: socket.send, now: () => performance.now(), memory: application.memory })
  if (wiring.isWanted()) return { client, leave: () => socket.close(true), drop: () => socket.close(false) }
  socket.close(false)
  return null
}
