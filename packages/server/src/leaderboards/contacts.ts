import type { Sql } from '../database/database'
import type { Schema } from '../database/schema'
import { Refusal } from '../http/refusal'
import { badToken, lockPlayer } from './players'

export const hasContact = async (sql: Sql, board: string, playerId: string) =>
  Boolean(
    await sql
      .selectFrom('contacts')
      .select('board')
      .where('board', '=', board)
      .where('player_id', '=', playerId)
      .executeTakeFirst(),
  )

/** Keeps a player's one contact for a board, with the words that they agreed to. Only someone in a table may leave one. */
export async function leaveContact(sql: Sql, contact: Schema['contacts']) {
  if (!(await lockPlayer(sql, contact.player_id))) throw badToken()
  const entered = await sql
    .selectFrom('bests')
    .innerJoin('contests', 'contests.id', 'bests.contest_id')
    .select('board')
    .distinct()
    .where('player_id', '=', contact.player_id)
    .execute()
  if (!entered.some(({ board }) => board === contact.board)) {
    throw new Refusal(409, 'no-result', 'A contact can be left only after a result that counted.')
  }
  await sql
    .insertInto('contacts')
    .values(contact)
    .onConflict((conflict) => conflict.columns(['board', 'player_id']).doUpdateSet(contact))
    .execute()
}
