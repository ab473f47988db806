import { isRace, presets } from '@blocks/core'
import { z } from 'zod'
import { board as boardSchema, boardId, MODES, type Board } from '../../config/boards'
import { pastedCodes } from '../../config/codes'
import type { Sql } from '../../database/database'
import { announceChange } from '../../database/settings'
import { readAs, Refusal } from '../../http/refusal'
import { contestId, findContest } from '../../leaderboards/contests'
import { findPeriod, periodAt, stateAt } from '../../leaderboards/periods'
import { countPlayers } from '../../leaderboards/ranking'
import { boardOf } from '../../leaderboards/routes/requests'
import { countCodesLeft, restock } from '../../rewards/stock'
import type { Services } from '../../server'
import type { BoardDetail, BoardSummary } from '../api'
import type { Handlers, OwnerRequest } from '../handlers'

const PERIODS_LISTED = 400

const withId = z.looseObject({ id: boardId }, 'The body must be a JSON object with an id.')
const withText = z.object({ text: pastedCodes }, 'The body must be a JSON object with a text.')
const changeQuery = z.object({ newTable: z.stringbool().default(false) })

/** The owner always sees their last change, whichever process they made it on. */
export async function latestBoardOf(services: Services, { params }: OwnerRequest): Promise<Board> {
  await services.boards.latest()
  return boardOf(services, params.board)
}

const contestsOf = (sql: Sql, board: Board) => sql.selectFrom('contests').where('board', '=', board.id)

/** Refuses a change after which a table that has been played on is no longer the board's. */
async function checkKeepsTables(sql: Sql, before: Board, after: Board, now: number) {
  const period = periodAt(before, now)
  const samePeriod = findPeriod(after, period.name, now)
  const id = contestId(before, period)
  if (samePeriod && contestId(after, samePeriod) === id) return
  const hidden = before.period === after.period ? contestsOf(sql, before).where('id', '=', id) : contestsOf(sql, before)
  if (!(await hidden.select('id').limit(1).executeTakeFirst())) return
  const players = await countPlayers(sql, id)
  const message = `This change starts a new table. The present one, with ${players} ${players === 1 ? 'player' : 'players'}, goes out of sight until you change it back, and games in play will not count.`
  throw new Refusal(409, 'new-table', message)
}

export function boardHandlers(services: Services) {
  const { boards, config, database } = services
  const sql = database.read

  async function summaryOf(board: Board): Promise<BoardSummary> {
    const now = Date.now()
    const { id, title, mode, period, timeZone, starts, ends } = board
    const contest = await findContest(sql, board, periodAt(board, now), now)
    return {
      ...{ id, title, mode, period, timeZone, starts, ends },
      source: config.boards.has(id) ? 'file' : 'owner',
      race: isRace(board.rules),
      state: stateAt(board, now),
      players: contest ? await countPlayers(sql, contest.id) : 0,
    }
  }

  async function detailOf(board: Board): Promise<BoardDetail> {
    const [summary, left, periods, { contacts }] = await Promise.all([
      summaryOf(board),
      countCodesLeft(sql, board.id),
      contestsOf(sql, board).select('period').distinct().orderBy('period', 'desc').limit(PERIODS_LISTED).execute(),
      sql
        .selectFrom('contacts')
        .select(({ fn }) => fn.countAll<number>().as('contacts'))
        .where('board', '=', board.id)
        .executeTakeFirstOrThrow(),
    ])
    return {
      ...summary,
      definition: board.definition,
      rewards: board.rewards.map(({ goal, text, codes }) => ({
        ...(summary.race ? { timeMs: goal } : { score: -goal }),
        text,
        codes: codes && codes.size,
        codesLeft: codes && (left.get(goal) ?? 0),
      })),
      periods: periods.map(({ period }) => period).filter((name) => findPeriod(board, name, Date.now())?.name === name),
      contacts,
    }
  }

  /** Changes to boards wait for each other, and every process then hears of them. */
  async function change(id: string, rewards: Board['rewards'], work: (sql: Sql) => Promise<unknown>) {
    await database.write(async (sql) => {
      await announceChange(sql, 'boards')
      await work(sql)
      await restock(sql, { id, rewards })
    })
    await boards.latest()
  }

  async function ownBoardOf(request: OwnerRequest) {
    const board = await latestBoardOf(services, request)
    if (!config.boards.has(board.id)) return board
    throw new Refusal(409, 'board-in-file', 'This board is set in the configuration file, and is changed only there.')
  }

  return {
    async 'GET /boards'() {
      const { byId } = await boards.latest()
      const modes = MODES.map((mode) => {
        const rules = presets[mode]()
        return { mode, race: isRace(rules), takesTimeLimit: !rules.stages, timeLimitMs: rules.timeLimitMs }
      })
      const played = await sql.selectFrom('contests').select('board').distinct().execute()
      const usedIds = [...new Set([...byId.keys(), ...played.map(({ board }) => board)])]
      return { boards: await Promise.all([...byId.values()].map(summaryOf)), modes, usedIds }
    },

    async 'POST /boards'(request, reply) {
      const { id, ...given } = readAs(withId, request.body)
      const board = { id, ...readAs(boardSchema, given) }
      const row = { id, definition: JSON.stringify(board.definition), created_at: Date.now() }
      await change(id, board.rewards, async (sql) => {
        const made = await sql
          .insertInto('boards')
          .values(row)
          .onConflict((conflict) => conflict.doNothing())
          .returning('id')
          .executeTakeFirst()
        if (!made || config.boards.has(id))
          throw new Refusal(409, 'board-exists', `There is a board called ${id} already.`)
      })
      reply.code(201)
      return detailOf(board)
    },

    'GET /boards/:board': async (request) => detailOf(await latestBoardOf(services, request)),

    async 'PUT /boards/:board'(request) {
      const before = await ownBoardOf(request)
      const board = { id: before.id, ...readAs(boardSchema, request.body) }
      if (!readAs(changeQuery, request.query).newTable) await checkKeepsTables(sql, before, board, Date.now())
      const definition = JSON.stringify(board.definition)
      await change(board.id, board.rewards, (sql) =>
        sql.updateTable('boards').set({ definition }).where('id', '=', board.id).execute(),
      )
      return detailOf(board)
    },

    async 'DELETE /boards/:board'(request) {
      const { id } = await ownBoardOf(request)
      await change(id, [], async (sql) => {
        await sql.deleteFrom('boards').where('id', '=', id).execute()
        await sql.deleteFrom('contacts').where('board', '=', id).execute()
      })
      await database.eraseDeleted()
    },

    'POST /codes': async ({ body }) => readAs(withText, body).text,
  } satisfies Partial<Handlers>
}
