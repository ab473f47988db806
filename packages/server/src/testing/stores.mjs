import Libsql from 'libsql'
import pg from 'pg'
import { startPostgres } from './postgres.mjs'
import { makeFolder, removeFolder } from './processes.mjs'
import { startRedis } from './redis.mjs'

// A store is where programs keep their data. Each `fresh()` gives the variables of an empty one, for any number of them.
// `takeAway(variables)` takes that database away, and gives the function that brings it back.

export async function openSqlite() {
  const folder = makeFolder('data')
  let count = 0
  return {
    fresh: async () => ({ BLOCKS_DATA: `${folder}/${++count}` }),
    // A file is away while another process locks it.
    async takeAway({ BLOCKS_DATA }) {
      const file = new Libsql(`${BLOCKS_DATA}/blocks.sqlite`)
      file.exec('pragma busy_timeout = 10000; begin exclusive')
      return () => file.exec('rollback')
    },
    close: async () => removeFolder(folder),
  }
}

export async function openPostgresAndRedis() {
  const postgres = await startPostgres()
  const redis = await startRedis().catch(async (error) => {
    await postgres.close()
    throw error
  })
  return {
    postgres,
    redis,
    async fresh() {
      await redis.empty()
      return { DATABASE_URL: await postgres.createDatabase(), REDIS_URL: redis.url }
    },
    takeAway: () => postgres.stop().then(() => postgres.start),
    close: () => Promise.all([postgres.close(), redis.stop()]),
  }
}

/** Runs SQL on a store, behind the server's back. Gives the rows of a `select`. */
export async function query({ DATABASE_URL, BLOCKS_DATA }, text) {
  if (DATABASE_URL) {
    const client = new pg.Client(DATABASE_URL)
    await client.connect()
    return (await client.query(text).finally(() => client.end())).rows
  }
  const file = new Libsql(`${BLOCKS_DATA}/blocks.sqlite`)
  file.exec('pragma busy_timeout = 10000')
  const rows = text.startsWith('select') ? file.prepare(text).all() : void file.exec(text)
  file.close()
  return rows
}
