import type { Handling } from '@blocks/core'
import type { CloseReason, RoomEvent, RoomSnapshot } from '@blocks/core/online'
import { codeOf } from '../../base/http'
import { createSignal } from '../../base/signal'
import { createOwnedStore } from '../../base/store'
import { connect, type Application, type Connection } from './connection'

/** Why there is no connection, and none is being tried. */
export type Failure = 'gone' | 'version' | 'refused' | Exclude<CloseReason, 'stopping'>

export interface LineState {
  readonly phase: 'idle' | 'connecting' | 'joined' | 'reconnecting' | 'failed'
  readonly failure?: Failure
  /** The server's own words for a refusal. */
  readonly message?: string
  /** The latest news of the room. It stays while the line is being mended. */
  readonly snapshot: RoomSnapshot | null
}

/** The server keeps a seat for half a minute, and these waits add up to about that. */
const RETRY_WAITS_MS = [0, 500, 1000, 1500, 2000, 3000, 3000, 4000, 5000, 5000, 5000]

interface LineOptions {
  readonly server: string
  application(): Omit<Application, 'room'>
  handling(): Partial<Handling>
  /** Wraps each message and tick, so that all it changes is shown at once. */
  during(work: () => void): void
}

export type Line = ReturnType<typeof createLine>

/** The way to one room: it joins, keeps the client's time, and joins again when the connection drops. */
export function createLine({ server, application, handling, during }: LineOptions) {
  const { store, get, set } = createOwnedStore<LineState>({ phase: 'idle', snapshot: null })
  const events = createSignal<RoomEvent>()
  let room: string | undefined
  let connection: Connection | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let retries = 0
  let isClosed = false
  /** Counts attempts, so that one that is no longer wanted knows it. */
  let attempts = 0

  function hangUp(way: 'leave' | 'drop') {
    attempts++
    clearTimeout(timer)
    connection?.[way]()
    connection = undefined
  }

  function fail(failure: Failure, message?: string) {
    hangUp('drop')
    set({ phase: 'failed', failure, message })
  }

  function retry() {
    const waitMs = RETRY_WAITS_MS[retries++]
    // Whoever never got in is told at once.
    if (waitMs === undefined || !get().snapshot) return fail('gone')
    hangUp('drop')
    set({ phase: 'reconnecting' })
    timer = setTimeout(attempt, waitMs)
  }

  function sleep() {
    clearTimeout(timer)
    if (connection) timer = setTimeout(tick, connection.client.dueIn())
  }

  function work(change: () => void) {
    try {
      during(change)
    } finally {
      if (connection) sleep()
    }
  }

  const tick = () => work(() => connection?.client.tick())

  function follow(snapshot: RoomSnapshot) {
    const { closed } = snapshot
    if (closed && closed !== 'stopping') return fail(closed)
    if (closed || snapshot.connection === 'lost') return retry()
    if (!snapshot.room) return
    room = snapshot.room.name
    retries = 0
    set({ phase: 'joined', snapshot })
  }

  async function attempt() {
    const own = ++attempts
    const isWanted = () => own === attempts
    try {
      const wiring = { isWanted, during: work, onClose: retry }
      const joined = await connect(server, { ...application(), room }, wiring)
      if (!joined) return
      connection = joined
      // Read only now, as the player may have changed it while they waited.
      joined.client.setHandling(handling())
      joined.client.subscribe(() => isWanted() && follow(joined.client.snapshot()))
      joined.client.on((event) => isWanted() && events.emit(event))
      follow(joined.client.snapshot())
      if (connection) sleep()
    } catch (error) {
      if (!isWanted()) return
      const code = codeOf(error)
      if (code) fail(code === 'version' ? code : 'refused', (error as Error).message)
      else retry()
    }
  }

  /** With no name, a quick match. */
  function join(name: string | undefined) {
    if (isClosed) return
    hangUp('leave')
    room = name
    retries = 0
    set({ phase: 'connecting', snapshot: null })
    void attempt()
  }

  function leave() {
    hangUp('leave')
    set({ phase: 'idle', snapshot: null })
  }

  return {
    store,
    on: events.on,
    client: () => connection?.client,
    join,
    joinAgain: () => join(room),
    /** Call after an input, which may have made something due sooner. */
    wake: () => connection && sleep(),
    leave,
    /** Leaves for good. An effect may still hold this line, and nobody would hang up what it joined. */
    close() {
      isClosed = true
      leave()
    },
  }
}
