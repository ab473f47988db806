import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Board } from '../../config/boards'
import { bearerOf } from '../../http/bearer'
import { Refusal } from '../../http/refusal'
import type { Services } from '../../server'
import { findPeriod, type Period } from '../periods'
import { badToken, findPlayer, type Player } from '../players'

// What several routes read from a request.

const callers = new WeakMap<FastifyRequest, Promise<Player | undefined>>()

/** The player whose token a request has, if any. It is looked up once. */
export async function identify({ database }: Services, request: FastifyRequest) {
  const token = bearerOf(request)
  if (token && !callers.has(request)) callers.set(request, findPlayer(database.read, token))
  return callers.get(request)
}

export async function playerOf(services: Services, request: FastifyRequest): Promise<Player> {
  const player = await identify(services, request)
  if (!player) throw badToken()
  return player
}

/** For the routes that anyone may read. A token that is sent must still be right. */
export const callerOf = async (services: Services, request: FastifyRequest) =>
  request.headers.authorization ? playerOf(services, request) : undefined

export const noGuests = () => new Refusal(403, 'no-guests', 'Only the users of the site may play here.')

/** Another process may have made it a moment ago. */
export async function boardOf({ boards }: Services, id: string): Promise<Board> {
  const board = (await boards.recent()).byId.get(id) ?? (await boards.latest()).byId.get(id)
  if (board) return board
  throw new Refusal(
    404,
    'no-such-board',
    `There is no such board. There are: ${[...boards.known().byId.keys()].join(', ')}.`,
  )
}

const PERIOD_FORMS = {
  day: 'current, previous or a date such as 2026-03-29',
  week: 'current, previous, a week such as 2026-W13 or a date in it',
  month: 'current, previous, a month such as 2026-03 or a date in it',
  all: 'all',
}

export function periodOf(board: Board, wanted: string, now: number): Period {
  const period = findPeriod(board, wanted, now)
  if (!period) throw new Refusal(400, 'bad-request', `period: must be ${PERIOD_FORMS[board.period]}`)
  return period
}

/** A number in a query. `?limit=` with nothing after it means the default. */
export const count = (fallback: number) =>
  z.preprocess((given) => given || undefined, z.coerce.number().int().min(0).default(fallback))

export const dateText = (time: number | null) => (time === null ? null : new Date(time).toISOString())
