import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { createMatch, versusRules } from '../match'
import { encodeReplay, verifyReplay } from '../replay'
import { anyRules, calls } from '../testing/arbitraries'
import { lineMill, MODES, play } from '../testing/play'
import { createDeal, draw } from './deal'

describe('a deal with a history', () => {
  function dealWith(kind, seed, length) {
    const rules = { ...presets.zen(), deal: kind }
    const deal = createDeal(rules, String(seed), '')
    return Array.from({ length }, () => draw(deal, rules).kind)
  }
  const sizes = fc.integer({ min: 1, max: 8 })

  test('is the uniform deal, less the recent shapes that it draws again', () => {
    const holds = (history, tries, seed) => {
      const draws = dealWith('uniform', seed, 60 * tries)
      const expected = []
      while (expected.length < 60) {
        const fresh = draws.slice(0, tries).findIndex((kind) => !expected.slice(-history).includes(kind))
        expected.push(draws.splice(0, fresh < 0 ? tries : fresh + 1).at(-1))
      }
      expect(dealWith({ history, tries }, seed, 60)).toEqual(expected)
    }
    fc.assert(fc.property(sizes, sizes, fc.nat(), holds), { seed: 1, numRuns: 50 })
  })

  test('as in Classic, repeats one piece in 49', () => {
    const kinds = dealWith(presets.classic().deal, 'repeats', 49_000)
    const repeats = kinds.filter((kind, index) => kind === kinds[index - 1]).length
    expect(Math.abs(repeats - 1000)).toBeLessThan(100)
  })

  test('follows a queue from its start', () => {
    const rules = { ...presets.classic(), previews: 7 }
    const [plain, queued] = ['', 'IJ'].map((queue) => createGame({ rules, seed: 1, queue }).snapshot())
    expect(queued.next.slice(1)).toEqual([plain.active.kind, ...plain.next.slice(0, 5)])
  })
})

test('a hidden stack changes nothing of a game but that it has no ghost', () => {
  const holds = (rules, calls) => {
    const [hidden, shown] = [true, false].map((hiddenStack) => play({ ...rules, hiddenStack }))
    for (const [method, argument] of calls) {
      for (const game of [hidden, shown]) game[method](argument)
      expect(hidden.snapshot()).toEqual({ ...shown.snapshot(), ghost: null })
    }
    expect(hidden.events).toEqual(shown.events)
  }
  fc.assert(fc.property(anyRules, calls, holds), { seed: 1, numRuns: 30 })
})

describe('a goal for the score', () => {
  test('is checked once a lock has settled, and until then the clock runs', () => {
    const game = play(presets.ultra({ goalScore: 5 })).run('softDrop*6 100')
    expect(game.snapshot()).toMatchObject({ over: null, timeLeftMs: 119_900 })
    expect(game.run('hardDrop').snapshot().over.reason).toBe('finished')
  })

  test("cannot be claimed by a match's winner", () => {
    const rules = versusRules({ goalScore: 100_000 })
    const { games } = createMatch({ rules, players: [{}, {}], record: true })
    games[0].act('left')
    games[1].end()
    expect(() => verifyReplay(encodeReplay(games[0]), { rules })).toThrow(/claims to have won/)
  })
})

describe('Classic', () => {
  test.each([
    [1, 10],
    [10, 100],
    [16, 100],
    [19, 130],
    [30, 240],
  ])('from level %i first rises at %i lines, and then every ten', (startLevel, first) => {
    const game = lineMill(presets.classic({ startLevel }))
    const levels = [first - 1, 1, 9, 1].map((lines) => game.clear(lines).snapshot().level - startLevel)
    expect(levels).toEqual([0, 1, 1, 2])
  })

  test('pays by the level after a clear, and for nothing else', () => {
    expect(lineMill(presets.classic()).clear(10).snapshot().score).toBe(9 * 40 + 2 * 40)
  })

  test('alone starts above level 15', () => {
    expect(() => presets.classic({ startLevel: 31 })).toThrow(/from 1 to 30/)
    for (const mode of MODES.filter((mode) => mode !== 'classic')) {
      expect(() => presets[mode]({ startLevel: 16 })).toThrow(/from 1 to 15/)
    }
  })
})

test('Survival is endless Marathon with a rising floor', () => {
  const { risingMs, ...rest } = presets.survival()
  expect(rest).toEqual(presets.marathon({ endless: true }))
  expect([risingMs[0], risingMs.at(-1)]).toEqual([8000, 2000])
})

test.each(MODES)('%s takes the mechanics as options, and leaves out those that have their default', (mode) => {
  const options = { entryDelayMs: 50, earlyTurns: true, hiddenStack: true }
  expect(presets[mode](options)).toEqual({ ...presets[mode](), ...options })
  const plain = presets[mode]({ entryDelayMs: 0, earlyTurns: false, hiddenStack: false })
  for (const name of Object.keys(options)) expect(plain).not.toHaveProperty(name)
  for (const ending of [{ timeLimitMs: 90_000 }, { goalScore: 5000 }]) {
    if (mode === 'rush') expect(() => presets.rush(ending)).toThrow(/has no field/)
    else expect(presets[mode](ending)).toEqual({ ...presets[mode](), ...ending })
  }
})
