import { resolveHandling } from '../../game/handling'
import { completeCall, createListeners, listenToChanges, listenToEvents } from '../../game/listeners'
import type { Handling } from '../../game/types'
import type { CloseReason, RoomView, ServerMessage } from '../messages'
import { createMemory } from './memory'
import { createPulse } from './pulse'
import { openRound, type ClientRound } from './round'
import type { RoomClient, RoomClientOptions, RoomEvent, RoomSnapshot } from './types'

/** Longer than any name that a server takes, and far inside the size of a message. */
const MAX_NAME_LENGTH = 500
/** A closed client has nothing to do. */
const IDLE_MS = 60_000

/** The client's side of one connection to a room. */
export function createRoomClient(options: RoomClientOptions): RoomClient {
  const { send, now } = options
  const memory = createMemory(options.memory)
  const pulse = createPulse(options)
  const listeners = createListeners<RoomEvent>()
  const source = { now: 0, revision: 0, events: null as RoomEvent[] | null }
  let handling: Partial<Handling> = {}
  let room: RoomView | null = null
  let round: ClientRound | null = null
  let you: number | null = null
  let ownName = ''
  let waitEndsAt: number | null = null
  let closed: CloseReason | null = null
  let isTakenOver = false

  const waitLeftMs = () => (waitEndsAt === null ? 0 : Math.max(0, waitEndsAt - now()))

  function statusNow(): RoomSnapshot['status'] {
    if (closed) return 'closed'
    if (!round) return room ? 'waiting' : 'connecting'
    if (round.view().result) return 'over'
    return round.timeMs() < 0 ? 'countdown' : 'playing'
  }

  function takeSnapshot(): RoomSnapshot {
    const status = statusNow()
    const countdown = round && status === 'countdown' ? Math.ceil(-round.timeMs() / 1000) : 0
    const link = { connection: pulse.connection(), pingMs: pulse.pingMs() }
    const waitSeconds = Math.ceil(waitLeftMs() / 1000)
    const own = { you, ownName, isTakenOver, memory: memory.latest(), isAfresh: memory.isAfresh() }
    return { status, closed, ...link, countdown, waitSeconds, ...own, room, round: round && round.view() }
  }
  let latest = takeSnapshot()

  function tick() {
    if (!closed) {
      round?.tick()
      pulse.tick()
    }
    const next = takeSnapshot()
    if ((Object.keys(next) as (keyof RoomSnapshot)[]).some((field) => next[field] !== latest[field])) {
      latest = next
      source.revision++
    }
    completeCall(listeners, source)
  }

  function obey(message: ServerMessage) {
    switch (message.type) {
      case 'room':
        room = message.room
        you = message.you
        ownName = message.ownName
        waitEndsAt = room.waitsMs === null ? null : now() + room.waitsMs
        return memory.follow(message)
      case 'round':
        round = openRound(message, room!.rules, you, options)
        isTakenOver = false
        if (message.epoch !== null) memory.playOn()
        return round.setHandling(handling)
      case 'play':
        return round?.add(message.seat, message)
      case 'attack': {
        const { timeMs, from, to, batches } = message
        if (to === round?.view().seat) round.receive(batches)
        const rows = batches.reduce((sum, batch) => sum + batch.rows, 0)
        return source.events?.push({ type: 'attack', timeMs, from, to, rows })
      }
      case 'takenOver':
        round?.letGo()
        isTakenOver = true
        return send({ type: 'resume' })
      case 'result': {
        if (!round) return
        const { winner, places } = message.result
        round.finish(message.result)
        const timeMs = Math.max(...round.view().games.map((game) => game.snapshot().timeMs))
        return source.events?.push({ type: 'matchOver', timeMs, winner, places })
      }
      case 'nameRefused':
        return source.events?.push(message)
      case 'pong': {
        const askedAt = pulse.answered()
        return message.timeMs !== null && round?.setClock(message.timeMs, askedAt)
      }
      case 'closed':
        closed = message.reason
        return round?.letGo()
    }
  }

  return {
    hear(message) {
      pulse.heard()
      obey(message)
      // A hidden tab's timers are slowed and its messages are not, so they keep its game going.
      tick()
    },
    tick,
    dueIn() {
      const nextSecond = waitLeftMs() ? waitLeftMs() % 1000 || 1000 : Infinity
      return closed ? IDLE_MS : Math.max(1, Math.min(pulse.dueIn(), nextSecond, round?.dueIn() ?? Infinity))
    },
    setWatching: (isWatching) => send({ type: 'watch', isWatching }),
    setReady: (isReady) => send({ type: 'ready', isReady }),
    setName: (name) => send({ type: 'name', name: name.slice(0, MAX_NAME_LENGTH) }),
    setHandling(given) {
      handling = resolveHandling({ slamMs: 0 }, given)
      round?.setHandling(handling)
    },
    snapshot: () => latest,
    on: (listener) => listenToEvents(listeners, source, listener),
    subscribe: (listener) => listenToChanges(listeners, source, listener),
  }
}
