import { isRace } from '@blocks/core'
import { z } from 'zod'
import type { Board } from '../../config/boards'
import type { Contest } from '../../database/schema'
import { readAs } from '../../http/refusal'
import type { Screen } from '../../names/screen'
import { grantsOf } from '../../rewards/grants'
import type { Services } from '../../server'
import { areReplaysOpen, chancesOf } from '../attempts'
import { hasContact } from '../contacts'
import { contestId, endOf, findContest, isFinal } from '../contests'
import { periodAt, stateAt, type Period } from '../periods'
import { isBanned, type Player } from '../players'
import { countPlayers, lineOf, linesFrom, rankOf, type Line } from '../ranking'
import { streakOf } from '../streak'
import { boardOf, callerOf, count, dateText, periodOf } from './requests'

const MAX_PAGE = 100

const pageQuery = z.object({ limit: count(10), offset: count(0), period: z.string().default('') })

/** A board as it is in one of its periods. Each field is named here, so that nothing of its rewards can slip out. */
function describe(board: Board, period: Period, now: number, contest?: Contest) {
  const { id, title, mode, timeZone, attempts, seeds, starts, ends, contact } = board
  const rules = contest ? JSON.parse(contest.rules) : board.rules
  return {
    ...{ id, title, mode, rules, period: board.period, timeZone, attempts, seeds, starts, ends, contact },
    race: isRace(rules),
    state: stateAt(board, now),
    opensAt: dateText(board.opensAt),
    closesAt: dateText(board.closesAt),
    tableId: contest?.id ?? contestId(board, period),
    periodName: period.name,
    endsAt: dateText(endOf(board, period.endsAt)),
  }
}

/** A player sees their own name, even while others do not. */
const nameFor = (caller: Player | undefined, line: Line, screen: Screen) =>
  line.id === caller?.id && line.name_state !== 'renamed' ? line.name : screen.shownAs(line)

export function addBoardRoutes(services: Services) {
  const { app, boards, config, database, names } = services
  const sql = database.read

  async function readPlace(contest: Contest, playerId: string) {
    const line = await lineOf(sql, contest.id, playerId)
    return line && { line, rank: await rankOf(sql, contest.id, line) }
  }

  async function describePlayer(player: Player, board: Board, period: Period, screen: Screen) {
    const { id, name, kind } = player
    const [banned, grants, hasLeftContact, streak] = await Promise.all([
      isBanned(sql, id),
      grantsOf(sql, id, board.id),
      board.contact !== null && hasContact(sql, board.id, id),
      streakOf(sql, board, id, period.name),
    ])
    const shownAs = screen.shownAs(player)
    const rewards = grants.map(({ text, code }) => ({ text, code }))
    return {
      id,
      name,
      kind,
      shownAs: shownAs === name ? null : shownAs,
      banned,
      rewards,
      hasContact: hasLeftContact,
      streak,
    }
  }

  app.get('/api/boards', async () => {
    const { byId } = await boards.recent()
    const now = Date.now()
    return { boards: [...byId.values()].map((board) => describe(board, periodAt(board, now), now)) }
  })

  app.get<{ Params: { board: string } }>('/api/boards/:board', async (request) => {
    const [board, screen] = await Promise.all([boardOf(services, request.params.board), names.recent()])
    const now = Date.now()
    const { limit, offset, period: wanted } = readAs(pageQuery, request.query)
    const period = periodOf(board, wanted, now)
    const [caller, contest] = await Promise.all([callerOf(services, request), findContest(sql, board, period, now)])
    const [total, lines, place, chances, player] = await Promise.all([
      contest ? countPlayers(sql, contest.id) : 0,
      contest ? linesFrom(sql, contest.id, offset, Math.min(limit, MAX_PAGE)) : [],
      caller && contest && readPlace(contest, caller.id),
      caller && contest && chancesOf(sql, board, contest.id, caller.id, now),
      caller && describePlayer(caller, board, period, screen),
    ])
    const entryOf = (line: Line, rank: number) => {
      const { score, lines, time_ms: timeMs, run_id: runId } = line
      return { rank, name: nameFor(caller, line, screen), score, lines, timeMs, runId }
    }
    const final = isFinal(endOf(board, period.endsAt), now)
    const isShared = contest ? contest.seed !== null : board.seeds === 'shared'

    return {
      total,
      entries: lines.map((line, index) => entryOf(line, offset + index + 1)),
      ...(player && {
        you: place ? entryOf(place.line, place.rank) : null,
        player: {
          ...player,
          attemptsLeft: chances?.attemptsLeft ?? board.attempts,
          openRunId: chances?.openRun?.id ?? null,
        },
      }),
      board: describe(board, period, now, contest),
      final,
      replaysOpen: areReplaysOpen({ isShared, isFinal: final, guests: config.guests }, chances),
      guests: config.guests,
      now: dateText(now),
    }
  })
}
