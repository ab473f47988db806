import { randomUUID } from 'node:crypto'
import type { Sql } from './database'
import type { Schema } from './schema'

type Key = Schema['settings']['key']

/** A change that one process makes reaches the others within this time. */
const FRESH_MS = 1000

export const readSetting = async (sql: Sql, key: Key) =>
  (await sql.selectFrom('settings').select('value').where('key', '=', key).executeTakeFirst())?.value

export async function writeSetting(sql: Sql, key: Key, value: string) {
  await sql
    .insertInto('settings')
    .values({ key, value })
    .onConflict((conflict) => conflict.column('key').doUpdateSet((row) => ({ value: row.ref('excluded.value') })))
    .execute()
}

/** Has every process load again what it keeps under this key. Another transaction that does so waits for this one. */
export const announceChange = (sql: Sql, key: Key) => writeSetting(sql, key, randomUUID())

export interface Followed<Value> {
  /** As it was last loaded. */
  known(): Value
  /** At most a second old. */
  recent(): Promise<Value>
  /** As the database has it now. */
  latest(): Promise<Value>
}

/** Keeps a value in memory, and loads it again whenever a setting has changed. */
export async function followSetting<Value>(
  sql: Sql,
  key: Key,
  load: (setting: string | undefined) => Promise<Value> | Value,
): Promise<Followed<Value>> {
  const first = await readSetting(sql, key)
  let kept = { setting: first, value: await load(first), askedAt: performance.now() }
  let asking: Promise<Value> | undefined

  async function latest() {
    const askedAt = performance.now()
    const setting = await readSetting(sql, key)
    const value = setting === kept.setting ? kept.value : await load(setting)
    if (askedAt > kept.askedAt) kept = { setting, value, askedAt }
    return kept.value
  }

  async function recent() {
    if (performance.now() < kept.askedAt + FRESH_MS) return kept.value
    return (asking ??= latest().finally(() => (asking = undefined)))
  }
  return { known: () => kept.value, recent, latest }
}
