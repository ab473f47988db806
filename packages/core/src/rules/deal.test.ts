import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createGame, normalizeSeed, presets } from '../index'
import { dealOf } from '../testing/deal'
import GOLDEN from '../testing/fixtures/deals.json'
import { MODES, play, range } from '../testing/play'

const FIVE = { pieces: 'pentominoes' }
const forSeeds = (check) => fc.assert(fc.property(fc.string(), check), { seed: 1, numRuns: 100 })
const gapsOf = (rules, seed) =>
  play(rules, { seed })
    .stack()
    .reverse()
    .map((row) => row.indexOf('.'))

// Shared links and saved replays rest on these. If this fails, the engine is wrong: never change the fixture.
test.each(GOLDEN)('the seed $seed deals what it always has', (golden) => {
  const { seed } = golden
  expect({
    seed,
    bag: dealOf(presets.zen(), seed, 70),
    uniform: dealOf(presets.rush(), seed, 70),
    pentominoBag: dealOf(presets.zen(FIVE), seed, 54),
    pentominoUniform: dealOf(presets.rush(FIVE), seed, 54),
    garbageGaps: gapsOf(presets.zen({ garbageRows: 16 }), seed).join(''),
  }).toEqual(golden)
})

describe('a bag', () => {
  test.each([
    [{}, 'IJLOSTZ'],
    [FIVE, 'EFIJLMNPQRSTUVWXYZ'],
  ])('holds each shape once: %j', (options, kinds) => {
    forSeeds((seed) => {
      const bags = dealOf(presets.zen(options), seed, 3 * kinds.length).match(new RegExp(`.{${kinds.length}}`, 'g'))
      expect(bags.map((bag) => [...bag].sort().join(''))).toEqual([kinds, kinds, kinds])
    })
  })

  test('deals at most 2 alike in a row, and at most 12 pieces between two alike', () => {
    forSeeds((seed) => {
      const deal = dealOf(presets.handheld(), seed, 70)
      expect(deal).not.toMatch(/(.)\1\1/)
      expect(deal).not.toMatch(/(.)(?:(?!\1).){13}/)
    })
  })
})

describe('there is no bias', () => {
  const chiSquared = (samples, kinds) => {
    const counts = new Map()
    for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1)
    const expected = samples.length / kinds
    expect(counts.size).toBe(kinds)
    return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)
  }
  const openings = (rules) =>
    range(1, 5000)
      .map((seed) => createGame({ rules, seed }).snapshot())
      .map(({ active, next }) => active.kind + next[0])

  // Each bound is the value that a fair deal stays under 999 times in 1000.
  test('in the first two pieces of a bag, over seeds that count up', () => {
    expect(chiSquared(openings(presets.zen()), 42)).toBeLessThan(74.7)
  })

  test('in a uniform deal, where a piece may follow itself', () => {
    expect(chiSquared(openings(presets.rush()), 49)).toBeLessThan(84)
  })

  test('in the gaps of garbage', () => {
    expect(
      chiSquared(
        range(1, 200).flatMap((seed) => gapsOf(presets.zen({ garbageRows: 16 }), seed)),
        10,
      ),
    ).toBeLessThan(27.9)
  })
})

describe('a seed', () => {
  test.each([
    [42, '42'],
    ['  Tuesday\r\n', 'tuesday'],
    ['E\u0301', '\u00e9'],
  ])('%j is the same as %j', (seed, plain) => {
    expect(dealOf(presets.zen(), seed, 21)).toBe(dealOf(presets.zen(), plain, 21))
    expect(normalizeSeed(seed)).toBe(plain)
    expect(createGame({ seed }).snapshot().seed).toBe(String(seed))
  })

  test('counts to its last character', () => {
    const [one, other] = ['a', 'b'].map((last) => dealOf(presets.zen(), '🙂'.repeat(255) + last, 21))
    expect(one).not.toBe(other)
  })

  test('is fresh and easy to read aloud when none is given, and gives the same game again', () => {
    const games = range(1, 5).map(() => createGame().snapshot())
    expect(new Set(games.map(({ seed }) => seed)).size).toBeGreaterThan(1)
    expect(games[0].seed).toMatch(/^[a-z-]{4,12}$/)
    expect(createGame({ seed: games[0].seed }).snapshot()).toEqual(games[0])
  })

  test.each(MODES.filter((mode) => presets[mode]().deal === 'bag'))(
    'deals the same bags in %s, whatever the previews',
    (mode) => {
      expect(dealOf({ ...presets[mode](), previews: 0 }, 'tuesday', 70)).toBe(GOLDEN[0].bag)
    },
  )
})

test("a queue comes first, and the seed's deal follows from its start", () => {
  expect(dealOf(presets.zen(), 'tuesday', 17, 'TTO')).toBe(`TTO${GOLDEN[0].bag.slice(0, 14)}`)
})

test('rows of garbage have one gap each, and leave the deal alone', () => {
  const rules = presets.zen({ garbageRows: 6 })
  expect(
    play(rules)
      .stack()
      .map((row) => [...row].sort().join('')),
  ).toEqual(Array(6).fill('.GGGGGGGGG'))
  expect(dealOf(rules, 'tuesday', 21)).toBe(GOLDEN[0].bag.slice(0, 21))
})
