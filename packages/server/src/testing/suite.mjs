import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest'
import { shortGame } from './games.mjs'
import { startProgram } from './program.mjs'
import { openPostgresAndRedis, openSqlite } from './stores.mjs'

export const NO_LIMITS = { requestsPerMinute: 1e9, newPlayersPerHour: 1e9 }

const SQLITE = { name: 'SQLite', open: openSqlite }
const POSTGRES = { name: 'PostgreSQL and Redis', open: openPostgresAndRedis }

/** `npm test` has the quick half, on SQLite. `npm run test:all` adds the slow half, which is all that is left. */
function storesToTest() {
  const half = process.env.BLOCKS_HALF
  if (half === 'quick') return [SQLITE]
  return half === 'slow' && !expect.getState().testPath.includes('.slow.') ? [POSTGRES] : [SQLITE, POSTGRES]
}

/** Runs a suite on each kind of store. `store.fresh()` gives the variables of an empty one. */
export function onEachStore(suite) {
  describe.each(storesToTest())('on $name', ({ open }) => {
    const store = {}
    beforeAll(async () => void Object.assign(store, await open()), 60_000)
    afterAll(() => store.close?.(), 60_000)
    suite(store)
  })
}

/** A program that ends with the test. */
export async function programForTest(options) {
  const program = await startProgram(options)
  onTestFinished(program.kill)
  return program
}

/** A program for all the tests of a suite. */
export function programForSuite(store, { env, config }) {
  const program = {}
  beforeAll(async () => {
    Object.assign(program, await startProgram({ env: { ...(await store.fresh()), ...env }, config }))
  }, 60_000)
  afterAll(() => program.kill?.())
  return program
}

/** What a player does. `on(other)` is the same player at another process. */
export function playerAt(program, { id, token }) {
  const ask = (method, path, body) => program.ask(method, path, { token, body })
  const player = {
    id,
    token,
    ask,
    on: (other) => playerAt(other, { id, token }),
    issue: (board) => ask('POST', `/api/boards/${board}/runs`),
    begin: async (board) => (await player.issue(board)).body,
    send: (run, replay = shortGame(run)) => ask('POST', `/api/runs/${run.id}`, { replay }),
    table: async (board) => (await ask('GET', `/api/boards/${board}`)).body,
    watch: (runId) => ask('GET', `/api/runs/${runId}/replay`),
    async play(board, lessPoints) {
      const run = await player.begin(board)
      const { status, body } = await player.send(run, shortGame(run, lessPoints))
      expect(status, JSON.stringify(body)).toBe(200)
      return { ...body, runId: run.id }
    },
  }
  return player
}

export async function join(program, name = 'Player') {
  const { status, body } = await program.ask('POST', '/api/players', { body: { name } })
  expect(status, JSON.stringify(body)).toBe(201)
  return playerAt(program, body)
}

export const refused = (status, code, message = /./) => ({
  status,
  body: { error: { code, message: expect.stringMatching(message) } },
})

export const namesIn = ({ entries }) => entries.map(({ name }) => name)

/** Boards of one kind under several names, so that tests which share a program do not share a table. */
export const boardsNamed = (names, board) => Object.fromEntries(names.split(' ').map((name) => [name, board]))

/** Does something many times at once. */
export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)))
