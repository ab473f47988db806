import { setTimeout as sleep } from 'node:timers/promises'
import { BlocksError } from '@blocks/core'
import { versusRules } from '@blocks/core/match'
import { PROTOCOL_VERSION } from '@blocks/core/online'
import { matchMaker } from '@colyseus/core'
import { z } from 'zod'
import { networkOf } from '../http/limits'
import { readAs, Refusal } from '../http/refusal'
import type { Services } from '../server'
import { createQuickFinder } from './quick'
import { isQuickName, MATCH, type Joining } from './room'
import type { Sharing } from './sharing'

const DEFAULT_FIRST_TO = 2
const RETRY_MS = 2000
/** Enough to find that another process has died, and less than a page waits. */
const ANSWER_WITHIN_MS = 7000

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

const terms = { firstTo: z.int().min(1).max(99).default(DEFAULT_FIRST_TO), options: presetOptions.optional() }
const count = z.int().min(0).max(9999)
const score = z.object({ id: z.string().max(64), rounds: count, wins: z.array(count).max(100), own: count })

const joining = z.object({
  key: z.string().min(16).max(64),
  name: z.string().max(500).optional(),
  room: roomName.optional(),
  ...terms,
  // A memory that cannot be read must not keep anyone out.
  memory: z
    .object({ ...terms, score: score.optional() })
    .optional()
    .catch(undefined),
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
const QUICK_TERMS = { firstTo: DEFAULT_FIRST_TO, options: undefined }

async function giveUpIn(ms: number, signal: AbortSignal): Promise<never> {
  await sleep(ms, null, { signal })
  throw new Error(`There was no answer within ${ms} ms.`)
}

/**
 * Answers with a Colyseus seat reservation. It stands in for Colyseus's own routes, which would go around the server's
 * checks of origin, rate and size.
 */
export function addJoinRoute({ app, environment }: Services, sharing: Sharing) {
  const joinQuick = createQuickFinder()

  async function reserveSeat({ room, ...request }: Omit<Joining, 'room'> & { room?: string }) {
    await sharing.check()
    if (room === undefined) return joinQuick({ ...request, ...QUICK_TERMS, memory: undefined })
    // A room that is made again has the terms that it had, and not those of the page that came back first.
    const { firstTo, options } = isQuickName(room) ? QUICK_TERMS : (request.memory ?? request)
    return matchMaker.joinOrCreate(MATCH, { ...request, room, firstTo, options })
  }

  app.post('/api/rooms/join', async ({ body, ip }) => {
    checkVersion(body)
    const request = { ...readAs(joining, body), network: networkOf(ip) }
    const wait = new AbortController()
    const { room, sessionId } = await Promise.race([reserveSeat(request), giveUpIn(ANSWER_WITHIN_MS, wait.signal)])
      .catch((error: unknown) => {
        if (error instanceof Refusal) throw error
        app.log.warn(error, 'A seat could not be reserved.')
        throw new Refusal(503, 'unavailable', 'The room did not answer. Try again soon.', RETRY_MS)
      })
      .finally(() => wait.abort())
    sharing.checkListed(room.roomId)
    const { name, roomId, processId } = room
    // The way that this request came leads here too, unless the owner has named a better one.
    const isHere = processId === matchMaker.processId && !environment.BLOCKS_ADDRESS
    return { sessionId, room: { name, roomId, processId, publicAddress: isHere ? undefined : room.publicAddress } }
  })
}
