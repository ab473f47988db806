import type { Handling } from '@blocks/core'
import type { CloseReason, RoomEvent, RoomSnapshot } from '@blocks/core/online'
import { codeOf, Delay } from '../../base/http'
import { createSignal } from '../../base/signal'
import { createOwnedStore } from '../../base/store'
import { connect, type Application, type Connection, type Destination } from './connection'
import { Blocked } from './policy'

/** Why there is no connection, and none is being tried. */
export type Failure = 'gone' | 'busy' | 'blocked' | 'version' | 'refused' | Exclude<CloseReason, 'stopping' | 'moved'>

export interface LineState {
  readonly phase: 'idle' | 'connecting' | 'joined' | 'reconnecting' | 'failed'
  readonly failure?: Failure
  /** The cause, in English. */
  readonly message?: string
  /** The latest news of the room. It stays while the line is being mended. */
  readonly snapshot: RoomSnapshot | null
}

/** The server keeps a seat for half a minute, and these waits add up to about that. */
const RETRY_WAITS_MS = [0, 500, 1000, 1500, 2000, 3000, 3000, 4000, 5000, 5000, 5000]
const LONGEST_WAIT_MS = 5000
const FIRST_RETRIES = 2

interface LineOptions {
  readonly server: string
  application(): Omit<Application, keyof Destination>
  handling(): Partial<Handling>
  /** Wraps each message and tick, so that all it changes is shown at once. */
  during(work: () => void): void
}

export type Line = ReturnType<typeof createLine>

/** The way to one room: it joins, keeps the client's time, and joins again when the connection drops. */
export function createLine({ server, application, handling, during }: LineOptions) {
  const { store, get, set } = createOwnedStore<LineState>({ phase: 'idle', snapshot: null })
  const events = createSignal<RoomEvent>()
  let destination: Destination = {}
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

  function retry(delay?: Delay) {
    const waitMs = Math.max(RETRY_WAITS_MS[retries++] ?? Infinity, delay?.waitMs ?? 0)
    const wasIn = !!(get().snapshot || destination.memory)
    // Whoever never got in is told at once, unless the server asks for a moment's patience.
    const isWorthIt = waitMs <= LONGEST_WAIT_MS && (wasIn || (!!delay && retries <= FIRST_RETRIES))
    if (!isWorthIt) return fail(delay ? 'busy' : 'gone')
    hangUp('drop')
    set({ phase: wasIn ? 'reconnecting' : 'connecting' })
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
    const { closed, room, memory } = snapshot
    if (closed === 'moved') return join({})
    if (closed === 'idle') destination = {}
    if (closed && closed !== 'stopping') return fail(closed)
    if (closed || snapshot.connection === 'lost') return retry()
    if (!room) return
    destination = { room: room.name, memory: memory ?? undefined }
    retries = 0
    set({ phase: 'joined', snapshot })
  }

  async function attempt() {
    const own = ++attempts
    const isWanted = () => own === attempts
    try {
      const wiring = { isWanted, during: work, onClose: () => retry() }
      const joined = await connect(server, { ...application(), ...destination }, wiring)
      if (!joined) return
      connection = joined
      // Read only now, as the player may have changed it while they waited.
      joined.client.setHandling(handling())
      joined.client.subscribe(() => isWanted() && follow(joined.client.snapshot()))
      joined.client.on((event) => isWanted() && events.emit(event))
      follow(joined.client.snapshot())
      if (connection) sleep()
    } catch (error) {
      if (isWanted()) explain(error as Error)
    }
  }

  function explain(error: Error) {
    if (error instanceof Blocked) {
      const cure = `Add ${error.message} to connect-src.`
      console.error(`Blocks: the page's Content Security Policy blocks online play. ${cure}`)
      return fail('blocked', cure)
    }
    const code = codeOf(error)
    if (code === 'version') fail(code)
    else if (code) fail('refused', error.message)
    else retry(error instanceof Delay ? error : undefined)
  }

  function join(to: Destination) {
    if (isClosed) return
    hangUp('leave')
    destination = to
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
    joinAgain: () => join(destination),
    /** Call after an input, which may have made something due sooner. */
    wake: () => connection && sleep(),
    leave,
    /** The seat is kept, as for a reload. An effect may still hold this line, so it must never join again. */
    close() {
      isClosed = true
      hangUp('drop')
      set({ phase: 'idle', snapshot: null })
    },
  }
}
