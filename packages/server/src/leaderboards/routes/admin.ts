import type { FastifyInstance } from 'fastify'
import { z } from 'zod'
import { isOwner } from '../../http/bearer'
import { readAs, Refusal } from '../../http/refusal'
import type { Services } from '../../server'
import { findContest } from '../contests'
import { exportTable } from '../csv'
import { isId } from '../ids'
import { playerName } from '../names'
import { admitSiteUser, setBanned } from '../players'
import { findRun, removeRun } from '../runs'
import { boardOf, periodOf } from './requests'

type WithId = { Params: { id: string } }

const siteUser = z.object(
  {
    userId: z.union([z.string().min(1), z.int()], 'must be text or a whole number').transform(String),
    name: playerName,
  },
  'The body must be a JSON object with a userId and a name.',
)
const exportQuery = z.object({ period: z.string().default('') })

/** The owner's routes. `admin` is a scope of their own, under `/api/admin`. */
export function addAdminRoutes(admin: FastifyInstance, services: Services) {
  const { database, environment } = services

  admin.addHook('onRequest', async (request) => {
    if (!isOwner(request, environment)) throw new Refusal(401, 'bad-token', 'This needs the admin token.')
  })

  admin.post('/players', async (request, reply) => {
    const { userId, name } = readAs(siteUser, request.body)
    return reply.code(201).send(await database.write((sql) => admitSiteUser(sql, userId, name)))
  })

  admin.route<WithId>({
    method: ['PUT', 'DELETE'],
    url: '/bans/:id',
    async handler({ method, params: { id } }, reply) {
      const isKnown = isId(id) && (await setBanned(database, id, method === 'PUT'))
      if (!isKnown) throw new Refusal(404, 'no-such-player', 'There is no such player.')
      return reply.code(204).send()
    },
  })

  admin.delete<WithId>('/runs/:id', async (request, reply) => {
    await database.write(async (sql) => removeRun(sql, await findRun(sql, request.params.id)))
    return reply.code(204).send()
  })

  admin.get<WithId>('/boards/:id.csv', async (request, reply) => {
    const now = Date.now()
    const board = boardOf(services, request.params.id)
    const period = periodOf(board, readAs(exportQuery, request.query).period, now)
    const contest = await findContest(database.read, board, period, now)
    return reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', `attachment; filename="${board.id}-${period.name}.csv"`)
      .send(exportTable(database.read, contest?.id))
  })
}
