import { z } from 'zod'
import { oneLine } from '../../config/text'
import type { Contest } from '../../database/schema'
import { readAs } from '../../http/refusal'
import { endOf, findContest, isFinal } from '../../leaderboards/contests'
import { playsByDay } from '../../leaderboards/plays'
import { countPlayers, linesFrom, linesOf, rankOf } from '../../leaderboards/ranking'
import { count, periodOf } from '../../leaderboards/routes/requests'
import type { Services } from '../../server'
import { exportTable } from '../csv'
import { paging, type Handlers, type OwnerRequest } from '../handlers'
import { rowsOf } from '../rows'
import { MAX_MATCHES, searchPlayers } from '../search'
import { latestBoardOf } from './boards'

const periodQuery = z.object({ period: z.string().default('') })
const tableQuery = paging.extend({ search: oneLine.pipe(z.string().max(200)).default('') })
const exportQuery = z.object({ limit: count(Infinity) })

export function tableHandlers(services: Services) {
  const { database, names } = services
  const sql = database.read

  async function tableOf(request: OwnerRequest) {
    const now = Date.now()
    const [board, screen] = await Promise.all([latestBoardOf(services, request), names.latest()])
    const period = periodOf(board, readAs(periodQuery, request.query).period, now)
    const final = isFinal(endOf(board, period.endsAt), now)
    return { board, screen, period: period.name, final, contest: await findContest(sql, board, period, now) }
  }

  async function readPage({ id }: Contest, offset: number, limit: number) {
    const [total, lines] = await Promise.all([countPlayers(sql, id), linesFrom(sql, id, offset, limit)])
    return { total, hasMoreMatches: false, lines: lines.map((line, index) => ({ ...line, rank: offset + index + 1 })) }
  }

  async function readMatches(contest: Contest, search: string, offset: number, limit: number) {
    const found = await searchPlayers(sql, contest, search)
    const matches = await linesOf(sql, contest.id, found.slice(0, MAX_MATCHES))
    const lines = []
    for (const line of matches.slice(offset, offset + limit))
      lines.push({ ...line, rank: await rankOf(sql, contest.id, line) })
    return { total: matches.length, hasMoreMatches: found.length > MAX_MATCHES, lines }
  }

  return {
    async 'GET /boards/:board/table'(request) {
      const { offset, limit, search } = readAs(tableQuery, request.query)
      const { screen, period, final, contest } = await tableOf(request)
      if (!contest) return { period, final, total: 0, hasMoreMatches: false, rows: [] }
      const { lines, ...counts } = await (search
        ? readMatches(contest, search, offset, limit)
        : readPage(contest, offset, limit))
      return { period, final, ...counts, rows: await rowsOf(sql, contest, lines, screen) }
    },

    async 'GET /boards/:board.csv'(request, reply) {
      const { limit } = readAs(exportQuery, request.query)
      const { board, screen, period, contest } = await tableOf(request)
      reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', `attachment; filename="${board.id}-${period}.csv"`)
      return exportTable(sql, contest, screen, limit)
    },

    async 'GET /boards/:board/plays'(request) {
      return { days: await playsByDay(sql, await latestBoardOf(services, request), Date.now()) }
    },

    async 'DELETE /boards/:board/contacts'(request) {
      const { id } = await latestBoardOf(services, request)
      await database.write((sql) => sql.deleteFrom('contacts').where('board', '=', id).execute())
      await database.eraseDeleted()
    },
  } satisfies Partial<Handlers>
}
