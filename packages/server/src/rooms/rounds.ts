import { setTimeout as sleep } from 'node:timers/promises'
import type { RoundResult } from '@blocks/core/online'
import type { Sql } from '../database/database'
import { isOutage } from '../database/outage'
import type { Schema } from '../database/schema'
import { sweepHourly } from '../database/sweep'
import { Refusal } from '../http/refusal'
import { isId } from '../leaderboards/ids'
import type { Services } from '../server'

const KEPT_MS = 30 * 24 * 60 * 60_000
const ROUNDS_AT_A_TIME = 20
/** While the database is away a round waits in memory, for this long. */
const PATIENCE_MS = 10 * 60_000
const RETRY_MS = 2000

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
  /** Players hear a round's id before it is written. */
  const unwritten = new Map<string, { replay: string; written: Promise<void> }>()
  let isClosing = false

  async function write(round: Schema['rounds']): Promise<void> {
    try {
      // An earlier try may have been committed as its connection was lost.
      await database.write((sql) =>
        sql
          .insertInto('rounds')
          .values(round)
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      )
    } catch (error) {
      const mayWait = isOutage(error) && !isClosing && Date.now() < round.ended_at + PATIENCE_MS
      if (mayWait) return sleep(RETRY_MS).then(() => write(round))
      app.log.warn(error, 'A round could not be kept.')
    }
  }

  app.get<{ Params: { id: string } }>('/api/rounds/:id', async ({ params: { id } }) => {
    const kept = database.read
      .selectFrom('rounds')
      .select('replay')
      .where('ended_at', '>=', Date.now() - KEPT_MS)
    const round = isId(id) && (unwritten.get(id) ?? (await kept.where('id', '=', id).executeTakeFirst()))
    if (!round) throw new Refusal(404, 'no-such-round', 'There is no such round. Each is kept for 30 days.')
    return { replay: round.replay }
  })
  sweepHourly(services, 'rounds', removeSome)
  app.addHook('onClose', async () => {
    isClosing = true
    await Promise.all([...unwritten.values()].map(({ written }) => written))
  })

  return ({ id, replay }) => {
    const written = write({ id, replay, ended_at: Date.now() }).finally(() => unwritten.delete(id))
    unwritten.set(id, { replay, written })
  }
}
