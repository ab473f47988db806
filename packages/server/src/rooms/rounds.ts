import type { RoundResult } from '@blocks/core/online'
import type { Sql } from '../database/database'
import { sweepHourly } from '../database/sweep'
import { Refusal } from '../http/refusal'
import { isId } from '../leaderboards/ids'
import type { Services } from '../server'

const KEPT_MS = 30 * 24 * 60 * 60_000
const ROUNDS_AT_A_TIME = 100

async function removeSome(sql: Sql): Promise<boolean> {
  const stale = sql
    .selectFrom('rounds')
    .select('id')
    .where('ended_at', '<', Date.now() - KEPT_MS)
    .limit(ROUNDS_AT_A_TIME)
  const { numDeletedRows } = await sql.deleteFrom('rounds').where('id', 'in', stale).executeTakeFirstOrThrow()
  return numDeletedRows > 0
}

/** Keeps the replay of each round for 30 days, and hands it out. Returns the function that keeps one. */
export function addRounds(services: Services): (result: RoundResult) => void {
  const { app, database } = services
  /** Players hear a round's id before it is written, so a request for it waits. */
  const writing = new Map<string, Promise<unknown>>()

  app.get<{ Params: { id: string } }>('/api/rounds/:id', async ({ params: { id } }) => {
    await writing.get(id)
    const kept = database.read
      .selectFrom('rounds')
      .select('replay')
      .where('ended_at', '>=', Date.now() - KEPT_MS)
    const round = isId(id) && (await kept.where('id', '=', id).executeTakeFirst())
    if (!round) throw new Refusal(404, 'no-such-round', 'There is no such round. Each is kept for 30 days.')
    return round
  })
  sweepHourly(services, 'rounds', removeSome)
  app.addHook('onClose', async () => void (await Promise.all(writing.values())))

  return ({ id, replay }) => {
    const written = database
      .write((sql) => sql.insertInto('rounds').values({ id, replay, ended_at: Date.now() }).execute())
      .catch((error: unknown) => app.log.warn(error, 'A round could not be kept.'))
      .finally(() => writing.delete(id))
    writing.set(id, written)
  }
}
