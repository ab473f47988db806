import { createHash } from 'node:crypto'
import { importBundled } from '../import-bundled.mjs'
import { fromServer } from './dependencies.mjs'

const { bandOf } = await importBundled('../../packages/server/src/leaderboards/bands')

const TOKENS = 100

async function connect({ DATABASE_URL, BLOCKS_DATA }) {
  if (DATABASE_URL) {
    const client = new (fromServer('pg').Client)(DATABASE_URL)
    await client.connect()
    // What PostgreSQL would have done by itself while so many players came.
    const close = () =>
      client
        .query('vacuum analyze')
        .then(() => client.query('checkpoint'))
        .then(() => client.end())
    return { run: async (text) => (await client.query(text)).rows, close }
  }
  const file = new (fromServer('libsql'))(`${BLOCKS_DATA}/blocks.sqlite`)
  file.exec('pragma busy_timeout = 10000; pragma cache_size = -500000')
  return {
    run: async (text) => (text.startsWith('select') ? file.prepare(text).all() : file.exec(text)),
    close: () => file.exec('pragma wal_checkpoint(truncate)'),
  }
}

/**
 * Grows today's table from `before` to `players`, each with one run and no replay, and every fourth with a contact. Most scores are low and a few are high,
 * up to 100,000. Gives the tokens of some, from all over the table.
 */
export async function populate(env, before, players) {
  const { run, close } = await connect(env)
  const [{ id: contest }] = await run(`select id from contests where board = 'daily'`)
  await run(`create temporary table made as
    with recursive numbers (n) as (select cast(${before + 1} as bigint) union all select n + 1 from numbers where n < ${players})
    select 'p' || (10000000 + n) as id, n, (n * 7919 % 1009) * (n * 104729 % 997) / 10 as score from numbers`)
  await run(`insert into players (id, name, name_key, kind, created_at)
    select id, 'Player ' || n, 'player ' || n, 'guest', 0 from made`)
  await run(`insert into runs
    (id, player_id, contest_id, seed, issued_at, finished_at, score, lines, time_ms, sort_key, rank, replay, marks)
    select id, id, '${contest}', '', 0, n, score, 0, 120000, -score, 1, '', '' from made`)
  await run(`insert into contacts select 'daily', id, id || '@example.com', 'Yes', 0 from made where n % 4 = 0`)
  await run(`insert into bests select id, '${contest}', -score, n, id from made`)

  const bands = new Map()
  for (const { score, count } of await run('select score, count(*) as count from made group by score')) {
    bands.set(bandOf(-score), (bands.get(bandOf(-score)) ?? 0) + Number(count))
  }
  await run(`insert into bands values ${[...bands].map(([band, count]) => `('${contest}', ${band}, ${count})`)}
    on conflict (contest_id, band) do update set players = bands.players + excluded.players`)

  const tokens = Array.from({ length: TOKENS }, (_, index) => `p${10_000_001 + Math.floor((players * index) / TOKENS)}`)
  const hashOf = (token) => createHash('sha256').update(token).digest('hex')
  await run(
    `insert into tokens values ${tokens.map((token) => `('${hashOf(token)}', '${token}', 0)`)} on conflict do nothing`,
  )
  await close()
  return tokens
}
