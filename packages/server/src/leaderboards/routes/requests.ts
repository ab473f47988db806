import type { FastifyRequest } from 'fastify'
import type { Board } from '../../config/boards'
import { bearerOf } from '../../http/bearer'
import { Refusal } from '../../http/refusal'
import type { Services } from '../../server'
import { findPeriod, type Period } from '../periods'
import { badToken, findPlayer, type Player } from '../players'

// What several routes read from a request.

export async function playerOf({ database }: Services, request: FastifyRequest): Promise<Player> {
  const token = bearerOf(request)
  const player = token && (await findPlayer(database.read, token))
  if (!player) throw badToken()
  return player
}

/** For the routes that anyone may read. A token that is sent must still be right. */
export const callerOf = async (services: Services, request: FastifyRequest) =>
  request.headers.authorization ? playerOf(services, request) : undefined

export const noGuests = () => new Refusal(403, 'no-guests', 'Only the users of the site may play here.')

export function boardOf({ config }: Services, id: string): Board {
  const board = config.boards.get(id)
  if (board) return board
  throw new Refusal(404, 'no-such-board', `There is no such board. There are: ${[...config.boards.keys()].join(', ')}.`)
}

const PERIOD_FORMS = {
  day: 'current, previous or a date such as 2026-03-29',
  week: 'current, previous, a week such as 2026-W13 or a date in it',
  all: 'all',
}

export function periodOf(board: Board, wanted: string, now: number): Period {
  const period = findPeriod(board, wanted, now)
  if (!period) throw new Refusal(400, 'bad-request', `period: must be ${PERIOD_FORMS[board.period]}`)
  return period
}
