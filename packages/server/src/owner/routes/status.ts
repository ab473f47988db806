import { version } from '../../../../../package.json'
import type { Board } from '../../config/boards'
import { causeOfOutage } from '../../database/outage'
import { isThroughUndeclaredProxy, UNDECLARED_PROXY } from '../../http/proxies'
import { stateAt } from '../../leaderboards/periods'
import { countCodesLeft } from '../../rewards/stock'
import type { Services } from '../../server'
import { countOutbox, retryFailed } from '../../webhooks/outbox'
import type { Problem } from '../api'
import type { Handlers } from '../handlers'
import { heldPlayersOf } from './players'
import { markedRunsOf } from './runs'

const MOST_COUNTED = 1000
/** Codes run low when no more than this share of them is left. */
const LOW = 0.2

export function statusHandlers({ boards, database, names, redis, webhooks }: Services) {
  const sql = database.read

  /** A trial write shows that Redis has room and is no replica, which a ping does not. */
  async function redisProblems(): Promise<Problem[]> {
    try {
      await redis?.set('blocks:health', '', 'EX', 10)
      return []
    } catch (error) {
      const why = redis?.status === 'ready' ? `does not work (${(error as Error).message})` : 'cannot be reached'
      return [{ kind: 'redis', message: `Redis ${why}. Boards go on, but no one can join an online room.` }]
    }
  }

  async function lowCodesOf({ id, title, rewards }: Board): Promise<Problem[]> {
    const left = rewards.some(({ codes }) => codes) ? await countCodesLeft(sql, id) : new Map<number, number>()
    return rewards.flatMap(({ goal, text, codes }) => {
      const count = left.get(goal) ?? 0
      if (!codes || count > codes.size * LOW) return []
      const message = `"${text}" of ${title ?? id} has ${count || 'no'} ${count === 1 ? 'code' : 'codes'} left, of ${codes.size}. Add more to the board.`
      return [{ kind: 'codes', board: id, message }]
    })
  }

  async function readStored() {
    const [{ byId, unusable }, screen] = await Promise.all([boards.latest(), names.latest()])
    const notEnded = [...byId.values()].filter((board) => stateAt(board, Date.now()) !== 'ended')
    const [held, marked, { lastError, ...outbox }, lowCodes] = await Promise.all([
      heldPlayersOf(sql, screen).clearSelect().select('players.id').limit(MOST_COUNTED).execute(),
      markedRunsOf(sql).clearSelect().select('runs.id').limit(MOST_COUNTED).execute(),
      countOutbox(sql),
      Promise.all(notEnded.map(lowCodesOf)),
    ])
    const problems: Problem[] = lowCodes.flat()
    for (const [board, why] of unusable)
      problems.push({ kind: 'board', board, message: `Your board ${board} is not in use. ${why}` })
    if (webhooks && lastError) {
      const message = `The webhook's receiver ${lastError}. Results still being tried: ${outbox.failing}. Given up after a day: ${outbox.givenUp}.`
      problems.push({ kind: 'webhooks', message })
    }
    return { problems, heldNames: held.length, markedRuns: marked.length, webhooks: webhooks && outbox }
  }

  return {
    async 'GET /status'(request) {
      let outage: string | undefined
      function noteOutage(error: unknown) {
        if (!causeOfOutage(error)) throw error
        outage = causeOfOutage(error)
        return {
          problems: [],
          heldNames: 0,
          markedRuns: 0,
          webhooks: webhooks && { waiting: 0, failing: 0, givenUp: 0 },
        }
      }
      const [stored, problems] = await Promise.all([
        readStored().catch(noteOutage),
        redisProblems(),
        database.check().catch(noteOutage),
      ])
      if (outage)
        problems.unshift({ kind: 'database', message: `${outage} No result can be kept until that is mended.` })
      if (isThroughUndeclaredProxy(request)) problems.push({ kind: 'proxy', message: UNDECLARED_PROXY })
      return { version, database: database.kind, ...stored, problems: [...problems, ...stored.problems] }
    },

    async 'POST /webhooks/retry'() {
      await database.write((sql) => retryFailed(sql, Date.now()))
      webhooks?.wake()
    },
  } satisfies Partial<Handlers>
}
