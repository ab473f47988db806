import type { Board } from '../config/boards'
import type { Reward } from '../config/rewards'
import type { Database, Sql } from '../database/database'
import type { Grant } from '../database/schema'
import { spendAllowance, type Allowance } from './allowance'
import { holdCode } from './stock'

type Note = 'codes-per-day' | 'codes-gone'
type Earned = Pick<Grant, 'text' | 'code'>

/** `rewardNote` says why it is not a better reward, which the result also reached. */
export interface Earning {
  readonly reward: Earned | null
  readonly rewardNote: Note | null
}

export const NOTHING_EARNED: Earning = { reward: null, rewardNote: null }

export interface Earner {
  readonly kind: Database['kind']
  readonly board: Board
  readonly playerId: string
  /** Null for a site's own user, who has no such limit. */
  readonly allowance: Allowance | null
  readonly now: number
}

/** Best first. */
export const grantsOf = (sql: Sql, playerId: string, board: string): Promise<Grant[]> =>
  sql
    .selectFrom('grants')
    .selectAll()
    .where('player_id', '=', playerId)
    .where('board', '=', board)
    .orderBy('goal')
    .orderBy('given_at', 'desc')
    .execute()

/** Rewards have no names, and their owner may edit them. So one is known again by its codes, its goal or its text. */
const rewardBehind = ({ code, goal, text }: Grant, rewards: readonly Reward[]) =>
  rewards.find(({ codes }) => code !== null && codes?.has(code)) ??
  rewards.find((reward) => reward.goal === goal) ??
  rewards.find((reward) => reward.text === text)

/** Gives false if the code has been given before, as when two boards list it. */
async function grant(sql: Sql, { board, playerId, now }: Earner, { goal, text }: Reward, code: string | null) {
  const { numInsertedOrUpdatedRows } = await sql
    .insertInto('grants')
    .values({ player_id: playerId, board: board.id, goal, text, code, given_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow()
  return Boolean(numInsertedOrUpdatedRows)
}

async function grantCode(sql: Sql, earner: Earner, reward: Reward): Promise<Earned | Note> {
  const { kind, board, allowance, now } = earner
  const hold = () => holdCode(sql, kind, board.id, reward.goal)
  let code = await hold()
  if (code && allowance && !(await spendAllowance(sql, allowance, now))) return 'codes-per-day'
  for (; code; code = await hold()) {
    await sql.deleteFrom('stock').where('board', '=', board.id).where('code', '=', code).execute()
    if (await grant(sql, earner, reward, code)) return { text: reward.text, code }
  }
  return 'codes-gone'
}

/** Gives the best reward that a result has reached and that can be had. The player must be locked. */
export async function earn(sql: Sql, earner: Earner, sortKey: number): Promise<Earning> {
  const { id, rewards } = earner.board
  const reached = rewards.filter(({ goal }) => sortKey <= goal)
  if (!reached.length) return NOTHING_EARNED
  const grants = await grantsOf(sql, earner.playerId, id)
  let rewardNote: Note | null = null

  for (const reward of reached) {
    const { text, codes } = reward
    const held = grants.find((had) =>
      codes ? had.code !== null && rewardBehind(had, rewards) === reward : had.code === null && had.text === text,
    )
    if (held) return { reward: { text: held.text, code: held.code }, rewardNote }
    if (!codes) {
      await grant(sql, earner, reward, null)
      return { reward: { text, code: null }, rewardNote }
    }
    if (rewardNote === 'codes-per-day') continue
    const given = await grantCode(sql, earner, reward)
    if (typeof given !== 'string') return { reward: given, rewardNote }
    rewardNote = given
  }
  return { reward: null, rewardNote }
}

/** A code stays spent, and is no one's. */
export async function forgetGrants(sql: Sql, playerId: string) {
  await sql.deleteFrom('grants').where('player_id', '=', playerId).where('code', 'is', null).execute()
  await sql.updateTable('grants').set({ player_id: null }).where('player_id', '=', playerId).execute()
}
