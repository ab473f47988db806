// The entries that build on a game, under any rules. The engine's own properties are in `game`.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createGame, presets, shapesOf } from '.'
import { botDriver, placements } from './bot'
import { encodeMatch, openMatch, verifyMatch, versusRules } from './match'
import { lively, masher, seated } from './match/testing/matches'
import { createNetwork } from './online/testing/network'
import { createPuzzle, decodePuzzle, encodePuzzle, solve } from './puzzle'
import { analyzeReplay, encodeReplay, openReplay, verifyReplay } from './replay'
import { anyRules, anyShapes, calls } from './testing/arbitraries'

const check = (numRuns, ...rest) => fc.assert(fc.property(...rest), { seed: 1, numRuns })
const seeds = fc.nat().map(String)

/** Wide enough for any shape. */
const roomy = anyRules.map((rules) => ({ ...rules, width: Math.max(5, rules.width) }))

test('a game is verified, watched and analysed as it was played', () => {
  let pieces = 0
  check(80, roomy, seeds, calls, (rules, seed, steps) => {
    const game = createGame({ rules, seed, record: true })
    for (const [method, argument] of steps) game[method](argument)
    game.end()
    const text = encodeReplay(game)
    expect(verifyReplay(text, { rules, seed })).toEqual(game.snapshot())
    expect(openReplay(text).atTime(Infinity).snapshot()).toEqual(game.snapshot())
    expect(analyzeReplay(text).pieces).toBe(game.snapshot().pieces)
    pieces += game.snapshot().pieces
  })
  expect(pieces).toBeGreaterThan(100)
})

test('a match with the bot in it is verified and watched as it was played', () => {
  let pieces = 0
  check(60, roomy, seeds, (own, seed) => {
    const rules = { ...own, attack: lively().attack }
    const match = seated([{ driver: botDriver({ level: 4 }) }, { driver: masher }], { rules, seed })
    match.advance(8000)
    const text = encodeMatch(match)
    expect(verifyMatch(text, { rules })).toEqual(match.snapshot())
    const watched = openMatch(text).seats.map((seat) => seat.atTime(Infinity).snapshot())
    expect(watched).toEqual(match.games.map((game) => game.snapshot()))
    pieces += match.games[0].snapshot().pieces
  })
  expect(pieces).toBeGreaterThan(50)
})

test.each([
  { pieces: { A: 'X', C: 'XX/X.', K: ['X./.X', '.X/X.'] }, entryDelayMs: 150, earlyTurns: true, hiddenStack: true },
  { goalScore: 200 },
  { timeLimitMs: 3000 },
])('a room plays a round to its end with %j', (options) => {
  const rules = versusRules({ width: 5, height: 8, ...options })
  const network = createNetwork({ rules })
  const people = [30, 120, 300].map((delayMs) => network.addPerson(`key ${delayMs}`, { delayMs }))
  network.begin()
  for (const person of people) person.isPlaying = true
  for (let seconds = 0; seconds < 300 && !network.results.length; seconds++) network.run(1000)
  network.run(2000)
  const [{ replay, places, forfeits }] = network.results
  expect([verifyMatch(replay, { rules }).places, forfeits]).toEqual([places, []])
  const stacks = openMatch(replay).seats.map((seat) => seat.atTime(Infinity).snapshot())
  for (const person of people) expect(person.view().round.games.map((game) => game.snapshot())).toEqual(stacks)
})

test('in a room, the first to meet a goal wins, and the others share the next place whatever their lag', () => {
  const rules = versusRules({ goalScore: 10 })
  const network = createNetwork({ rules })
  const people = [30, 120, 300].map((delayMs) => network.addPerson(`key ${delayMs}`, { delayMs }))
  network.begin()
  people[1].game().act('hardDrop')
  network.run(3000)
  expect(network.results).toMatchObject([{ winner: 1, places: [2, 1, 2] }])
  const reasons = people[0].view().round.games.map((game) => game.snapshot().over.reason)
  expect(reasons).toEqual(['ended', 'finished', 'ended'])
})

test('a puzzle of own shapes keeps its text, and is solved just when some placements solve it', () => {
  const solves = (game) =>
    game.snapshot().over?.reason === 'finished' ||
    placements(game).some(({ actions }) => {
      const next = game.clone()
      actions.forEach(next.act)
      next.advance(100)
      return solves(next)
    })
  const answers = new Set()
  check(40, anyShapes, fc.constantFrom('GG..G', 'G.G.G', '.GGGG\nGG.G.'), (pieces, board) => {
    const queue = shapesOf({ pieces }).map(({ kind }) => kind)
    const puzzle = {
      board,
      queue: queue[0] + queue.at(-1),
      goal: { lines: 1 },
      options: { pieces, height: 8, hold: false, entryDelayMs: 50 },
    }
    const game = createPuzzle(encodePuzzle(puzzle))
    expect(game.rules).toEqual(createPuzzle(puzzle).rules)
    const { status } = solve(decodePuzzle(encodePuzzle(puzzle)))
    expect(status).toBe(solves(game) ? 'solved' : 'impossible')
    answers.add(status)
  })
  expect(answers.size).toBe(2)
})

test('the drought counts the pieces since the last I, under a deal with a history alone', () => {
  const game = createGame({ rules: presets.classic({ entryDelayMs: 0 }), queue: 'OTIOO' })
  const droughts = Array.from({ length: 4 }, () => game.act('hardDrop') && game.clone().snapshot().drought)
  expect(droughts).toEqual([1, 0, 0, 1])
  expect(createGame().snapshot()).not.toHaveProperty('drought')
})
