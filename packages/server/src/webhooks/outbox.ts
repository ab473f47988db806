import { sql as fragment } from 'kysely'
import type { Sql } from '../database/database'
import type { Webhook } from '../database/schema'

const DAY_MS = 24 * 60 * 60_000
const RETRIED_FOR_MS = DAY_MS
/** Until then the owner can have it sent again. */
const KEPT_MS = 30 * DAY_MS
const RETRY_MS = { first: 2000, longest: 15 * 60_000 }
const ROWS_AT_A_TIME = 100

/** Call it in the transaction of the result, so that neither is ever kept without the other. */
export async function enqueue(sql: Sql, runId: string, playerId: string, data: object, now: number) {
  await sql
    .insertInto('outbox')
    .values({ id: runId, player_id: playerId, data: JSON.stringify(data), created_at: now, due_at: now, failures: 0 })
    .execute()
}

const dueAt = (sql: Sql, now: number) => sql.selectFrom('outbox').select('id').where('due_at', '<=', now)

export const isAnyDue = async (sql: Sql, now: number) => Boolean(await dueAt(sql, now).limit(1).executeTakeFirst())

/** Takes some that are due. No process takes them again for `leaseMs`, and one does then if this one was killed. */
export const takeDue = (sql: Sql, most: number, leaseMs: number, now: number): Promise<Webhook[]> =>
  sql
    .updateTable('outbox')
    .set({ due_at: now + leaseMs })
    .where('id', 'in', dueAt(sql, now).orderBy('due_at').limit(most))
    .where('due_at', '<=', now)
    .returningAll()
    .execute()

export async function noteFailure(sql: Sql, { id, created_at, failures }: Webhook, last_error: string, now: number) {
  const waitMs = Math.min(RETRY_MS.first * 2 ** failures, RETRY_MS.longest)
  const due_at = now < created_at + RETRIED_FOR_MS ? now + waitMs : null
  await sql
    .updateTable('outbox')
    .set({ due_at, failures: failures + 1, last_error })
    .where('id', '=', id)
    .execute()
}

export async function retryFailed(sql: Sql, now: number) {
  await sql.updateTable('outbox').set({ due_at: now }).where('failures', '>', 0).execute()
}

export async function countOutbox(sql: Sql) {
  const { all, alive, failed, lastError } = await sql
    .selectFrom('outbox')
    .select(({ fn }) => [
      fn.countAll<number>().as('all'),
      fn.count<number>('due_at').as('alive'),
      fn.count<number>('last_error').as('failed'),
      fragment<string | null>`(select last_error from outbox where failures > 0 order by created_at desc limit 1)`.as(
        'lastError',
      ),
    ])
    .executeTakeFirstOrThrow()
  return { waiting: alive, failing: failed - (all - alive), givenUp: all - alive, lastError }
}

export async function removeOld(sql: Sql): Promise<boolean> {
  const old = sql
    .selectFrom('outbox')
    .select('id')
    .where('created_at', '<', Date.now() - KEPT_MS)
    .limit(ROWS_AT_A_TIME)
  return (await sql.deleteFrom('outbox').where('id', 'in', old).executeTakeFirstOrThrow()).numDeletedRows > 0
}
