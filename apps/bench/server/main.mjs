// The server's leaderboards, on loopback: node server/main.mjs [sqlite|postgres]. Build the server first.
import { fileURLToPath } from 'node:url'
import { startProgram } from '../../../packages/server/src/testing/program.mjs'
import { openPostgresAndRedis, openSqlite } from '../../../packages/server/src/testing/stores.mjs'
import { importBundled } from '../import-bundled.mjs'
import { figure, heading, line, verdict } from '../report.mjs'
import { client, percentile, rateOf, timesOf } from './load.mjs'
import { populate } from './populate.mjs'

const { record, dearestGame, playLikeAPerson } = await importBundled(
  '../../packages/server/src/testing/games.mjs',
  '../../packages/core/src/replay/testing/players',
)

const STORES = { sqlite: openSqlite, postgres: openPostgresAndRedis }
const PLAYERS = 100_000
const GAMES = 1000
/** A day's players get different scores. */
const DIFFERENT_GAMES = 50
const WARM_UP_GAMES = 1500
const PAGES = 300
const OWNER = 'bench'
/** The dearest case: every result earns a code. */
const rewards = [{ score: 1, text: 'A free cup', codes: Array.from({ length: 10_000 }, (_, index) => `CUP-${index}`) }]
const config = {
  limits: { requestsPerMinute: 1e9, newPlayersPerHour: 1e9, codesPerDay: 1e9 },
  boards: { daily: { mode: 'ultra', period: 'day', rewards }, wide: { mode: 'zen', options: { width: 24 } } },
}

let guests = 0

/** Each guest has an address of their own, as a proxy would give it. Nothing is sent there. */
const newAddress = () => `10.0.${++guests >> 8}.${guests & 255}`

async function newRun(ask, board) {
  const { token } = await ask('POST', '/api/players', { name: 'Player' })
  return { token, address: newAddress(), ...(await ask('POST', `/api/boards/${board}/runs`, undefined, token)) }
}

const send = (ask, { id, token, address }, replay) => ask('POST', `/api/runs/${id}`, { replay }, token, address)

/** Runs that were issued two minutes ago. */
async function newRuns(program, count) {
  const ask = client(program.url)
  const runs = []
  await rateOf(Array(count).fill(), async () => runs.push(await newRun(ask, 'daily')))
  await program.skip(120_000)
  return runs
}

/** Sends the replays in turn, one for each run, and gives the games a second. */
const rateOfGames = (ask, runs, replays) =>
  rateOf([...runs.entries()], ([index, run]) => send(ask, run, replays[index % replays.length]))

async function measureGames(program, ask, constant, replays) {
  const runs = await newRuns(program, GAMES)
  await rateOfGames(constant, runs, replays)
  line('a constant answer', `${figure(await rateOfGames(constant, runs, replays))} a second`)
  const rate = await rateOfGames(ask, runs, replays)
  verdict('verified Ultra games', `${figure(rate)} a second, target 300`, rate >= 300)
  // The worst case, in which every result waits for the same row of counts.
  const tied = await rateOfGames(ask, await newRuns(program, GAMES), replays.slice(0, 1))
  line('all with one score', `${figure(tied)} a second`)
  // The codes of one address are counted in one row too.
  const together = (await newRuns(program, GAMES)).map((run) => ({ ...run, address: undefined }))
  line('all from one address', `${figure(await rateOfGames(ask, together, replays))} a second`)
}

async function measurePages(ask, constant, tokens, players) {
  const describe = (times) => `median ${figure(percentile(times, 50))} ms, 99th ${figure(percentile(times, 99))} ms`
  const pagesAt = (to, offsetOf) =>
    timesOf(PAGES, (index) => {
      const path = `/api/boards/daily?limit=20&offset=${offsetOf(index)}`
      return to('GET', path, undefined, tokens[index % tokens.length])
    })
  await pagesAt(ask, () => 0)
  line('a constant answer', describe(await pagesAt(constant, () => 0)))
  const offsets = {
    'top page and own rank': () => 0,
    'any page and own rank': (index) => Math.floor((players * index) / PAGES),
  }
  for (const [label, offsetOf] of Object.entries(offsets)) {
    const times = await pagesAt(ask, offsetOf)
    verdict(label, `${describe(times)}, target 20`, percentile(times, 99) < 20)
  }
}

/** The longest that a page, or another game's result, takes while something heavy is being done. */
async function measureWait(label, program, replay, startHeavy) {
  const ask = client(program.url)
  const runs = await newRuns(program, 250)
  let isDone = false
  const heavy = startHeavy().finally(() => (isDone = true))
  const times = []
  while (!isDone && runs.length) {
    times.push(...(await timesOf(1, () => ask('GET', '/api/boards/daily'))))
    times.push(...(await timesOf(1, () => send(ask, runs.pop(), replay))))
  }
  await heavy
  const worst = Math.max(...times)
  verdict(label, `the slowest of ${times.length} others took ${figure(worst)} ms, target 50`, worst < 50)
}

async function measureOwner(program, replay) {
  const ask = client(program.url)
  const read = (path) => ask('GET', `/api/admin${path}`, undefined, OWNER)
  const paths = {
    'the owner’s table': '/boards/daily/table?offset=500000',
    'a search with one match': '/boards/daily/table?search=er%20765432',
    'a search with many': '/boards/daily/table?search=player',
    'what is wrong': '/status',
    'the first 1,000 as CSV': '/boards/daily.csv?limit=1000',
  }
  for (const [label, path] of Object.entries(paths))
    line(label, `${figure(percentile(await timesOf(3, () => read(path)), 50))} ms`)
  await measureWait('beside a search', program, replay, () => read('/boards/daily/table?search=nobody'))
  const start = performance.now()
  await measureWait('beside an export', program, replay, () => read('/boards/daily.csv'))
  line('the whole export', `${figure((performance.now() - start) / 1000)} s`)
  line('webhooks not delivered', (await read('/status')).webhooks.waiting)
}

async function measure(name) {
  const store = await STORES[name]()
  const peer = await startProgram({ main: fileURLToPath(new URL('constant.mjs', import.meta.url)) })
  const webhook = { BLOCKS_WEBHOOK_URL: `${peer.url}/api/runs/hook`, BLOCKS_WEBHOOK_SECRET: btoa('bench') }
  const env = { ...(await store.fresh()), ...webhook, BLOCKS_ADMIN_TOKEN: OWNER, BLOCKS_PROXY: '1' }
  const program = await startProgram({ env, config })
  try {
    const [ask, constant] = [client(program.url), client(peer.url)]
    await program.setClock('2026-03-02T08:00Z')
    const warmUp = await newRuns(program, WARM_UP_GAMES)
    const replays = Array.from({ length: DIFFERENT_GAMES }, (_, index) =>
      record(warmUp[0], (game) => playLikeAPerson(game, () => false, index + 1)),
    )
    const [replay] = replays
    await rateOfGames(ask, warmUp, replays)

    async function measureAt(before, players) {
      heading(`${name}, ${players.toLocaleString('en')} players; a game is ${replay.length} characters`)
      await measurePages(ask, constant, await populate(env, before, players), players)
      await measureGames(program, ask, constant, replays)
    }
    await measureAt(0, PLAYERS)

    const wide = await newRun(ask, 'wide')
    const dearest = dearestGame(wide, 511_000)
    // It is refused, once it has been played to its end.
    const sendDearest = () =>
      program.ask('POST', `/api/runs/${wide.id}`, { token: wide.token, body: { replay: dearest } })
    await measureWait('beside the dearest replay', program, replay, sendDearest)
    await measureAt(PLAYERS, 10 * PLAYERS)
    await measureOwner(program, replay)
  } finally {
    await Promise.all([program.kill(), peer.kill()])
    await store.close()
  }
}

const [store] = process.argv.slice(2)
for (const name of store ? [store] : Object.keys(STORES)) await measure(name)
