import type { PresetOptions } from '@blocks/core'
import { createRoomClient, PROTOCOL_VERSION, type RoomClient } from '@blocks/core/online'
import { request } from '../../base/http'
import type { Stop } from '../../base/signal'

/** What the server needs to seat someone. The same key and room get the same seat back. */
export interface Application {
  readonly key: string
  /** Undefined for a quick match. */
  readonly room: string | undefined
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

/** A socket that neither opens nor fails in this time is given up. */
const PATIENCE_MS = 8000

/** Joins a room. It throws the server's `Refusal`, or any other error if the server cannot be reached. */
export async function connect(server: string, application: Application, wiring: Wiring): Promise<Connection | null> {
  const { Client } = await import('./colyseus')
  if (!wiring.isWanted()) return null
  type Reservation = Parameters<InstanceType<typeof Client>['consumeSeatReservation']>[0]
  const body = { version: PROTOCOL_VERSION, ...application }
  const reservation = await request<Reservation>('POST', `${server}/api/rooms/join`, undefined, body)
  if (!wiring.isWanted()) return null

  const opening = new Client(server).consumeSeatReservation(reservation)
  const socket = await new Promise<Awaited<typeof opening>>((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error('The room did not answer.'))
      void opening.then((late) => late.leave(false)).catch(() => {})
    }, PATIENCE_MS)
    void opening.then(resolve, reject).finally(() => clearTimeout(timer))
  })

  let isOpen = true
  function close(givesUp: boolean) {
    if (isOpen) void socket.leave(givesUp)
    isOpen = false
  }

  const client = createRoomClient({
    send: (message) => isOpen && socket.sendBytes('m', new TextEncoder().encode(JSON.stringify(message))),
    now: () => performance.now(),
  })
  socket.onMessage('m', (message) => isOpen && wiring.during(() => client.hear(message)))
  socket.onLeave(() => {
    if (!isOpen) return
    isOpen = false
    wiring.onClose()
  })
  if (wiring.isWanted()) return { client, leave: () => close(true), drop: () => close(false) }
  close(false)
  return null
}
