import { BlocksError } from '@blocks/core'
import { versusRules } from '@blocks/core/match'
import { PROTOCOL_VERSION } from '@blocks/core/online'
import { matchMaker } from '@colyseus/core'
import { z } from 'zod'
import { networkOf } from '../http/limits'
import { readAs, Refusal } from '../http/refusal'
import type { Services } from '../server'
import { NAMED, QUICK, QUICK_PREFIX, type Joining } from './room'

const DEFAULT_FIRST_TO = 2
const RETRY_MS = 2000

/** As people type it, so letter case, width and spacing make no difference. */
const roomName = z
  .string('must be text')
  .transform((name) => name.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase())
  .pipe(z.string().regex(/^[^\p{Cc}\p{Cs}]{1,64}$/u, 'must be 1 to 64 characters'))

const presetOptions = z.looseObject({}).superRefine((options, context) => {
  try {
    versusRules(options)
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    context.addIssue({ code: 'custom', message: error.message })
  }
})

const joining = z.object({
  key: z.string().min(16).max(64),
  name: z.string().max(500).optional(),
  room: roomName.optional(),
  firstTo: z.int().min(1).max(99).default(DEFAULT_FIRST_TO),
  options: presetOptions.optional(),
})

/** It is read before the rest, which another version may shape differently. */
function checkVersion(body: unknown) {
  const { version } = readAs(
    z.object({ version: z.int() }, 'The body must be a JSON object with a version and a key.'),
    body,
  )
  if (version === PROTOCOL_VERSION) return
  const older = version < PROTOCOL_VERSION ? 'This page' : 'The server'
  throw new Refusal(409, 'version', `${older} has an older version of Blocks, and the two cannot play together.`)
}

/** Strangers all get the same game. */
const joinQuick = ({ key, name, network }: Joining) =>
  matchMaker.joinOrCreate(QUICK, { key, name, network, firstTo: DEFAULT_FIRST_TO })

/** The room of a quick match, by its name. If that has gone, the name is free for a room like any other. */
async function rejoinQuick(request: Joining) {
  if (!request.room?.startsWith(QUICK_PREFIX)) return null
  const roomId = request.room.slice(QUICK_PREFIX.length)
  const listing = await matchMaker.getRoomById(roomId)
  if (listing?.name !== QUICK) return null
  if (listing.metadata?.isMerged) return joinQuick(request)
  try {
    return await matchMaker.reserveSeatFor(listing, request)
  } catch (error) {
    // Colyseus has by now forgotten the rooms of a process that did not answer.
    if (await matchMaker.getRoomById(roomId)) throw error
    return null
  }
}

async function reserveSeat(request: Joining) {
  if (request.room === undefined) return joinQuick(request)
  return (await rejoinQuick(request)) ?? matchMaker.joinOrCreate(NAMED, request)
}

/**
 * Answers with a Colyseus seat reservation. It stands in for Colyseus's own routes, which would go around the server's
 * checks of origin, rate and size.
 */
export function addJoinRoute({ app, redis, environment }: Services) {
  app.post('/api/rooms/join', async ({ body, ip }) => {
    checkVersion(body)
    const request = { ...readAs(joining, body), network: networkOf(ip) }
    if (redis && redis.status !== 'ready') {
      throw new Refusal(503, 'unavailable', 'Rooms cannot be joined while Redis is away. Try again soon.', RETRY_MS)
    }
    const { room, sessionId } = await reserveSeat(request).catch((error: unknown) => {
      if (error instanceof Refusal) throw error
      app.log.warn(error, 'A seat could not be reserved.')
      throw new Refusal(503, 'unavailable', 'The room did not answer. Try again soon.', RETRY_MS)
    })
    const { name, roomId, processId } = room
    // The way that this request came leads here too, unless the owner has named a better one.
    const isHere = processId === matchMaker.processId && !environment.BLOCKS_ADDRESS
    return { sessionId, room: { name, roomId, processId, publicAddress: isHere ? undefined : room.publicAddress } }
  })
}
