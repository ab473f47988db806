import { sql as fragment } from 'kysely'
import type { Board } from '../config/boards'
import { inChunks } from '../database/chunks'
import type { Database, Sql } from '../database/database'

/** Shops mostly ignore letter case, so a code that was given in one is spent in all. The grants are indexed by this. */
const GIVEN_CODE = fragment<string>`lower(grants.code)`
const folded = (code: unknown) => fragment<string>`lower(${code})`

/** The query for those of these codes that have been given. */
export const grantsOfCodes = (sql: Sql, codes: string[]) =>
  sql.selectFrom('grants').where(GIVEN_CODE, 'in', codes.map(folded))

/** Makes a board's stock the codes of its rewards that no one has been given. Only what differs is written. */
export async function restock(sql: Sql, { id: board, rewards }: Pick<Board, 'id' | 'rewards'>) {
  const listed = rewards.flatMap(({ goal, codes }) =>
    [...(codes ?? [])].map((code, position) => ({ board, code, goal, position })),
  )
  const missing = new Map(listed.map((row) => [row.code, row]))
  const stale: string[] = []
  for (const { code, goal } of await sql
    .selectFrom('stock')
    .select(['code', 'goal'])
    .where('board', '=', board)
    .execute()) {
    if (missing.get(code)?.goal === goal) missing.delete(code)
    else stale.push(code)
  }
  for (const codes of inChunks(stale)) {
    await sql.deleteFrom('stock').where('board', '=', board).where('code', 'in', codes).execute()
  }
  for (const rows of inChunks([...missing.values()])) {
    const codes = rows.map(({ code }) => code)
    const grants = await grantsOfCodes(sql, codes).select('code').execute()
    const given = new Set(grants.map(({ code }) => code?.toLowerCase()))
    const fresh = rows.filter(({ code }) => !given.has(code.toLowerCase()))
    if (fresh.length)
      await sql
        .insertInto('stock')
        .values(fresh)
        .onConflict((conflict) => conflict.doNothing())
        .execute()
  }
}

/**
 * The next code of a reward, which no other transaction can then take. SQLite has one writer at a time. On PostgreSQL it
 * passes over the codes that others hold, and waits for those only if there is none besides, as they may yet be put back.
 */
export async function holdCode(sql: Sql, kind: Database['kind'], board: string, goal: number) {
  const next = sql
    .selectFrom('stock')
    .select('code')
    .where('board', '=', board)
    .where('goal', '=', goal)
    .orderBy('position')
    .limit(1)
  if (kind === 'SQLite') return (await next.executeTakeFirst())?.code
  return ((await next.forUpdate().skipLocked().executeTakeFirst()) ?? (await next.forUpdate().executeTakeFirst()))?.code
}

/** By each reward's goal. A code that another board has given is not left. */
export async function countCodesLeft(sql: Sql, board: string): Promise<Map<number, number>> {
  const rows = await sql
    .selectFrom('stock')
    .select(({ fn }) => ['goal', fn.countAll<number>().as('codes')])
    .where('board', '=', board)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('grants')
            .select('code')
            .where(GIVEN_CODE, '=', folded(fragment.ref('stock.code'))),
        ),
      ),
    )
    .groupBy('goal')
    .execute()
  return new Map(rows.map(({ goal, codes }) => [goal, codes]))
}
