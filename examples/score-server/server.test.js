import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { presets } from '@blocks/core'
import { beforeEach, expect, it, onTestFinished } from 'vitest'
import { createContest } from './contest.js'
import { play, startServer } from './testing.js'

let origin, seed

async function ask(path, init) {
  const response = await fetch(origin + path, init)
  return { status: response.status, body: await response.json() }
}
const newSeed = async () => (await ask('/seeds', { method: 'POST' })).body.seed
const post = (entry) => ask('/scores', { method: 'POST', body: JSON.stringify({ name: 'Player', seed, ...entry }) })
const table = async () => (await ask('/scores')).body
const refused = (status, cause) => ({ status, body: { error: expect.stringMatching(cause) } })

beforeEach(async () => {
  origin = await startServer()
  seed = await newSeed()
})

it('enters the score that the replay gives, not the one that was sent', async () => {
  const { replay, snapshot } = play(seed, { finish: (game) => game.advance(120_000) })
  expect(snapshot).toMatchObject({ score: 5, status: 'over' })
  const entry = { name: 'Player', score: 5, lines: 0 }
  expect(await post({ replay, score: 999_999 })).toEqual({ status: 201, body: { ...entry, rank: 1 } })
  expect(await table()).toEqual([entry])
})

it('keeps the ten best, and the earlier of two that are equal', async () => {
  const ranks = []
  for (const [index, points] of [3, 12, 2, 5, 4, 11, 6, 7, 10, 9, 8, 3].entries()) {
    seed = await newSeed()
    ranks.push((await post({ name: `#${index}`, replay: play(seed, { points }).replay })).body.rank)
  }
  expect((await table()).map(({ score }) => score)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3])
  expect((await table()).at(-1).name).toBe('#0')
  expect(ranks).toEqual([1, 1, 3, 2, 3, 2, 3, 3, 3, 4, 5, null])
})

it('counts a game once, however it is spelled or padded', async () => {
  const { replay } = play(seed)
  const twice = await Promise.all([post({ replay }), post({ replay })])
  expect(twice.map(({ status }) => status).sort()).toEqual([201, 409])

  const respelled = ` ${seed.toUpperCase()} `
  const idle = (game) => [game.pause(), game.resume(), game.end()]
  for (const again of [
    { replay, name: 'Other' },
    { replay: `"https://example.com/#replay=${replay}"\n` },
    { replay: play(respelled).replay, seed: respelled },
    { replay: play(seed, { finish: idle }).replay },
    { replay: play(seed, { handling: { dasMs: 171 } }).replay },
  ]) {
    expect(await post(again)).toEqual(refused(409, /already has its score/))
  }
  expect(await post({ replay, seed: await newSeed() })).toEqual(refused(422, /with the seed/))
  expect(await table()).toHaveLength(1)
})

it.each([
  ['a seed of their own', () => ({ seed: 'mine', replay: play('mine').replay }), 403, /not handed out/],
  ['other rules', () => play(seed, { rules: presets.ultra({ width: 4 }) }), 422, /other rules.*width/],
  ['a board', () => play(seed, { board: 'GGGGGGGGG.' }), 422, /starting board/],
  ['a queue', () => play(seed, { queue: 'IIII' }), 422, /chosen queue/],
  ['an unfinished game', () => play(seed, { finish() {} }), 422, /not over/],
  ['a game of 0 ms', () => play(seed, { timeMs: 0 }), 422, /0 ms/],
  ['a cut-off replay', () => ({ replay: play(seed).replay.slice(0, -1) }), 422, /cut off/],
  ['no replay', () => ({}), 422, /replay must be text/],
  ['no seed', () => ({ ...play(seed), seed: undefined }), 422, /seed must be/],
  ['a long name', () => ({ ...play(seed), name: 'n'.repeat(25) }), 400, /name must be/],
  ['a name of 25 emoji', () => ({ ...play(seed), name: '😀'.repeat(25) }), 400, /name must be/],
  ['a name that is not text', () => ({ ...play(seed), name: ['n'] }), 400, /name must be/],
  ['a body past the limit', () => ({ replay: play(seed).replay.padEnd(2_000_000) }), 413, /64000 bytes/],
])('refuses %s, and leaves the seed open', async (_, entry, status, cause) => {
  expect(await post(entry())).toEqual(refused(status, cause))
  expect(await table()).toEqual([])
  expect((await post(play(seed))).status).toBe(201)
})

it.each(['😀'.repeat(13), '👩‍👩‍👧‍👦'.repeat(24)])('counts the name %s as a person does', async (name) => {
  expect(await post({ ...play(seed), name })).toMatchObject({ status: 201, body: { name } })
})

it.each(['', '{', 'null'])('refuses the body %j', async (body) => {
  expect(await ask('/scores', { method: 'POST', body })).toEqual(refused(400, /JSON object/))
})

it('forgets the oldest seed once 100,000 are out', () => {
  const contest = createContest()
  const [oldest, second] = Array.from({ length: 100_001 }, contest.newSeed)
  expect(() => contest.enter({ seed: oldest, ...play(oldest) })).toThrow(/expired/)
  expect(contest.enter({ seed: second, ...play(second) })).toMatchObject({ name: 'Anonymous', rank: 1 })
})

it('serves the widget once it is built, and says so until then', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'score-server-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const widgetPath = join(folder, 'blocks-game.js')
  origin = await startServer({ widgetPath })
  expect(await ask('/blocks-game.js')).toEqual(refused(503, /pnpm build/))
  await writeFile(widgetPath, '// built')
  expect(await (await fetch(`${origin}/blocks-game.js`)).text()).toBe('// built')
})

it('serves no other file', async () => {
  expect(await ask('/server.js')).toEqual(refused(404, /GET \/scores/))
})
