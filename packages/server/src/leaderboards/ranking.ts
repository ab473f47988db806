import { sql as fragment } from 'kysely'
import type { Sql } from '../database/database'
import type { Schema } from '../database/schema'
import { NAME_COLUMNS } from '../names/screen'
import { bandOf, locate, moveBetweenBands, sumOfBands } from './bands'

/** Where a run stands. Less is better in each field, in this order. */
export type RankKey = Pick<Schema['bests'], 'sort_key' | 'finished_at' | 'run_id'>

const RANK_KEY = fragment`(sort_key, finished_at, run_id)`
const valuesOf = ({ sort_key, finished_at, run_id }: RankKey) => fragment`(${sort_key}, ${finished_at}, ${run_id})`

const bestsOf = (sql: Sql, contestId: string) => sql.selectFrom('bests').where('contest_id', '=', contestId)
type Bests = ReturnType<typeof bestsOf>

export const bestOf = (sql: Sql, playerId: string, contestId: string): Promise<RankKey | undefined> =>
  bestsOf(sql, contestId).selectAll().where('player_id', '=', playerId).executeTakeFirst()

/** Adds, replaces or removes a player's line in a table. The player must be locked. */
export async function replaceBest(sql: Sql, playerId: string, contestId: string, before?: RankKey, best?: RankKey) {
  if (before?.run_id === best?.run_id) return
  const line = { player_id: playerId, contest_id: contestId }
  if (before)
    await sql
      .deleteFrom('bests')
      .where((row) => row.and(line))
      .execute()
  if (best)
    await sql
      .insertInto('bests')
      .values({ ...line, ...best })
      .execute()
  await moveBetweenBands(sql, contestId, before?.sort_key, best?.sort_key)
}

/** Brings a player's line into step with their runs and any ban. The player must be locked. */
export async function rerank(sql: Sql, playerId: string, contestId: string) {
  const best = await sql
    .selectFrom('runs')
    .select(['sort_key', 'finished_at', 'id as run_id'])
    .where('player_id', '=', playerId)
    .where('contest_id', '=', contestId)
    .where('sort_key', 'is not', null)
    .where('removed_at', 'is', null)
    .where(({ not, exists }) => not(exists(sql.selectFrom('bans').selectAll().where('player_id', '=', playerId))))
    .orderBy('sort_key')
    .orderBy('finished_at')
    .limit(1)
    .$castTo<RankKey>()
    .executeTakeFirst()
  await replaceBest(sql, playerId, contestId, await bestOf(sql, playerId, contestId), best)
}

export async function rankOf(sql: Sql, contestId: string, rankKey: RankKey): Promise<number> {
  const band = bandOf(rankKey.sort_key)
  const inBetterBands = sumOfBands(sql, contestId).where('band', '<', band)
  const inOwnBand = bestsOf(sql, contestId)
    .select(({ fn }) => fn.countAll<number>().as('players'))
    .where('sort_key', '>=', band)
    .where('sort_key', '<=', rankKey.sort_key)
    .where(RANK_KEY, '<', valuesOf(rankKey))
  const { far, near } = await sql
    .selectNoFrom([inBetterBands.as('far'), inOwnBand.as('near')])
    .executeTakeFirstOrThrow()
  return far! + near! + 1
}

export const countPlayers = async (sql: Sql, contestId: string) =>
  (await sumOfBands(sql, contestId).executeTakeFirstOrThrow()).players

/** The page is picked from the index first, so that only its own rows are joined. */
function readLines(sql: Sql, bests: Bests, limit: number) {
  const page = bests.select(['sort_key', 'finished_at', 'run_id']).orderBy('sort_key').orderBy('finished_at')
  return sql
    .selectFrom(page.orderBy('run_id').limit(limit).as('page'))
    .innerJoin('runs', 'runs.id', 'page.run_id')
    .innerJoin('players', 'players.id', 'runs.player_id')
    .select(['page.sort_key', 'page.finished_at', 'run_id', 'score', 'lines', 'time_ms', 'marks', 'cleared_at'])
    .select(['players.id', 'kind', ...NAME_COLUMNS])
    .orderBy('page.sort_key')
    .orderBy('page.finished_at')
    .orderBy('run_id')
    .execute()
}

/** A row of a table. Its `id` is the player's. */
export type Line = Awaited<ReturnType<typeof readLines>>[number]

export async function linesFrom(sql: Sql, contestId: string, offset: number, limit: number): Promise<Line[]> {
  if (!offset) return readLines(sql, bestsOf(sql, contestId), limit)
  const start = await locate(sql, contestId, offset)
  if (!start) return []
  return readLines(sql, bestsOf(sql, contestId).where('sort_key', '>=', start.band).offset(start.skip), limit)
}

export const linesAfter = (sql: Sql, contestId: string, last: RankKey, limit: number): Promise<Line[]> =>
  readLines(sql, bestsOf(sql, contestId).where(RANK_KEY, '>', valuesOf(last)), limit)

export const lineOf = async (sql: Sql, contestId: string, playerId: string): Promise<Line | undefined> =>
  (await readLines(sql, bestsOf(sql, contestId).where('player_id', '=', playerId), 1))[0]

/** Those of the players who are in the table, in its order. */
export async function linesOf(sql: Sql, contestId: string, playerIds: string[]): Promise<Line[]> {
  const lines = await Promise.all(playerIds.map((id) => lineOf(sql, contestId, id)))
  return lines
    .filter((line) => line !== undefined)
    .sort((a, b) => a.sort_key - b.sort_key || a.finished_at - b.finished_at || (a.run_id < b.run_id ? -1 : 1))
}
