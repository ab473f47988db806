import type { Sql } from '../database/database'
import { sweepHourly } from '../database/sweep'
import { sha256 } from '../leaderboards/ids'
import type { Services } from '../server'

const DAY_MS = 24 * 60 * 60_000
const ROWS_AT_A_TIME = 500

const dayOf = (now: number) => Math.floor(now / DAY_MS)

/** A guest can join again, and so earn again. So the codes that go to the guests of one address are counted. */
export interface Allowance {
  readonly network: string
  readonly codesPerDay: number
}

/** Gives false, and counts nothing, if the address has had all its codes of this day in UTC. */
export async function spendAllowance(sql: Sql, { network, codesPerDay }: Allowance, now: number): Promise<boolean> {
  const day = dayOf(now)
  const counted = await sql
    .insertInto('code_counts')
    .values({ hash: sha256(`${day} ${network}`), day, codes: 1 })
    .onConflict((conflict) =>
      conflict
        .column('hash')
        .doUpdateSet((row) => ({ codes: row('code_counts.codes', '+', 1) }))
        .where('code_counts.codes', '<', codesPerDay),
    )
    .returning('codes')
    .executeTakeFirst()
  return Boolean(counted)
}

async function removeSome(sql: Sql): Promise<boolean> {
  const past = sql.selectFrom('code_counts').select('hash').where('day', '<', dayOf(Date.now())).limit(ROWS_AT_A_TIME)
  return (await sql.deleteFrom('code_counts').where('hash', 'in', past).executeTakeFirstOrThrow()).numDeletedRows > 0
}

export const sweepAllowances = (services: Services) => sweepHourly(services, 'counts of codes', removeSome)
