import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { query } from './stores.mjs'

const read = (name) => readFileSync(new URL(`../database/fixtures/release-0.1.0/${name}`, import.meta.url))

/**
 * Fills an empty store with what the server of 0.1.0 left behind: its SQLite file with the log beside it, or a dump of its
 * PostgreSQL. Gives what that server answered about this data.
 */
export async function loadRelease(env) {
  if (env.DATABASE_URL) {
    await query(env, read('postgres.sql').toString())
    return JSON.parse(read('postgres.json'))
  }
  mkdirSync(env.BLOCKS_DATA)
  for (const name of ['blocks.sqlite', 'blocks.sqlite-wal']) {
    writeFileSync(`${env.BLOCKS_DATA}/${name}`, gunzipSync(read(`${name}.gz`)))
  }
  return JSON.parse(read('sqlite.json'))
}
