import { isRace } from '@blocks/core'
import { z } from 'zod'
import type { Board } from '../../config/boards'
import { readAs } from '../../http/refusal'
import type { Services } from '../../server'
import { areReplaysOpen, chancesOf } from '../attempts'
import { findContest, isFinal } from '../contests'
import { periodAt, type Period } from '../periods'
import { isBanned } from '../players'
import { countPlayers, lineOf, linesFrom, rankOf, type Line } from '../ranking'
import { boardOf, callerOf, periodOf } from './requests'

const MAX_PAGE = 100

/** `?limit=` with nothing after it means the default. */
const count = (fallback: number) =>
  z.preprocess((given) => given || undefined, z.coerce.number().int().min(0).default(fallback))

const pageQuery = z.object({ limit: count(10), offset: count(0), period: z.string().default('') })

const dateText = (time: number | null) => (time === null ? null : new Date(time).toISOString())

/** A board as it is in one of its periods. */
const describe = (board: Board, period: Period, rules = board.rules) => ({
  ...board,
  rules,
  race: isRace(rules),
  periodName: period.name,
  endsAt: dateText(period.endsAt),
})

const entryOf = ({ name, score, lines, time_ms, run_id }: Line, rank: number) => ({
  rank,
  name,
  score,
  lines,
  timeMs: time_ms,
  runId: run_id,
})

export function addBoardRoutes(services: Services) {
  const { app, config, database } = services
  const sql = database.read

  async function readPage(contestId: string, offset: number, limit: number) {
    const [total, lines] = await Promise.all([
      countPlayers(sql, contestId),
      linesFrom(sql, contestId, offset, Math.min(limit, MAX_PAGE)),
    ])
    return { total, entries: lines.map((line, index) => entryOf(line, offset + index + 1)) }
  }

  async function readPlace(contestId: string, playerId: string) {
    const line = await lineOf(sql, contestId, playerId)
    return line ? entryOf(line, await rankOf(sql, contestId, line)) : null
  }

  app.get('/api/boards', async () => {
    const now = Date.now()
    return { boards: [...config.boards.values()].map((board) => describe(board, periodAt(board, now))) }
  })

  app.get<{ Params: { board: string } }>('/api/boards/:board', async (request) => {
    const now = Date.now()
    const board = boardOf(services, request.params.board)
    const { limit, offset, period: wanted } = readAs(pageQuery, request.query)
    const period = periodOf(board, wanted, now)
    const [caller, contest] = await Promise.all([callerOf(services, request), findContest(sql, board, period, now)])
    const [page, you, chances, banned] = await Promise.all([
      contest ? readPage(contest.id, offset, limit) : { total: 0, entries: [] },
      caller && contest ? readPlace(contest.id, caller.id) : null,
      caller && contest && chancesOf(sql, board, contest.id, caller.id, now),
      caller && isBanned(sql, caller.id),
    ])

    return {
      ...page,
      ...(caller && {
        you,
        player: {
          ...caller,
          banned,
          attemptsLeft: chances?.attemptsLeft ?? board.attempts,
          openRunId: chances?.openRun?.id ?? null,
        },
      }),
      board: describe(board, period, contest && JSON.parse(contest.rules)),
      final: isFinal(period.endsAt, now),
      replaysOpen: !contest || areReplaysOpen(contest, chances, now),
      guests: config.guests,
      now: dateText(now),
    }
  })
}
