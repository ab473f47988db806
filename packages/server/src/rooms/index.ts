import { setTimeout as sleep } from 'node:timers/promises'
import { matchMaker, Server } from '@colyseus/core'
import { WebSocketTransport } from '@colyseus/ws-transport'
import type { Services } from '../server'
import { checkCapacity } from './capacity'
import { addJoinRoute } from './join'
import { mergeLoneRooms } from './quick'
import { shareThroughRedis } from './redis'
import { MATCH, MatchRoom, type Joining, type RoomServices } from './room'
import { addRounds } from './rounds'
import { shareNothing } from './sharing'

const MAX_MESSAGE_BYTES = 4096
/** With Redis away, closing the rooms would wait for ever. */
const CLOSE_WITHIN_MS = 2000

/**
 * Colyseus loads PM2's agent, which would instrument HTTP, swallow unhandled rejections and message our parent process.
 * That agent does not start if it finds one already there. Under PM2 itself the real one is there, and stays.
 */
function keepPm2AgentOut() {
  const globals = globalThis as Record<symbol, unknown>
  globals[Symbol.for('@pm2/io')] ??= { metric() {} }
}

/** Online play: rooms on Colyseus, the route that joins them, and the replays of their rounds. */
export async function addRooms(services: Services) {
  const { app, config, environment, redis } = services
  if (!config.online) return

  keepPm2AgentOut()
  /** Those of this process. */
  const rooms = new Set<MatchRoom>()
  const sharing = redis ? await shareThroughRedis(redis, app.log) : shareNothing(environment, app.log)
  const transport = new WebSocketTransport({ server: app.server, maxPayload: MAX_MESSAGE_BYTES })
  // The transport has taken its hold on the server. Colyseus would also add its own routes to one that it can see.
  transport.server = undefined
  // Colyseus reports each client's mistake as an error, and ours are logged where they happen.
  const debug = (...parts: unknown[]) => app.log.debug(parts.join(' '))
  const colyseus = new Server({
    transport,
    ...sharing.colyseus,
    logger: { debug, trace: debug, info: debug, warn: debug, error: debug },
    greet: false,
    gracefullyShutdown: false,
    // Whatever spreads the requests over the processes spreads the rooms too.
    async selectProcessIdToCreateRoom(_, { network }: Joining) {
      checkCapacity(rooms, config.limits.rooms, network)
      return matchMaker.processId
    },
  })
  const roomServices: RoomServices = {
    log: app.log,
    mayShow: services.names.mayShow,
    keepRound: addRounds(services),
    address: () => environment.BLOCKS_ADDRESS ?? (redis ? new URL(app.listeningOrigin).host : undefined),
  }
  // Colyseus makes each room itself, and gives its constructor nothing.
  class ServedRoom extends MatchRoom {
    readonly services = roomServices
  }
  colyseus
    .define(MATCH, ServedRoom)
    .filterBy(['room'])
    .on('create', (room: MatchRoom) => rooms.add(room))
    .on('dispose', (room: MatchRoom) => rooms.delete(room))
  await matchMaker.accept()
  addJoinRoute(services, sharing)
  void mergeLoneRooms(services, rooms)

  app.addHook('preClose', async () => {
    await Promise.race([matchMaker.gracefullyShutdown(), sleep(CLOSE_WITHIN_MS, null, { ref: false })])
    sharing.close()
  })
}
