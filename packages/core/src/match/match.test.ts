import { describe, expect, test, vi } from 'vitest'
import { presets } from '..'
import { encodeReplay, restoreGame, verifyReplay } from '../replay'
import { expectRefusal } from '../testing/refusal'
import { createMatch, encodeMatch, restoreMatch, roundSeed, versusRules } from '.'
import { createDispatcher } from './dispatcher'
import { attackOnce, everything, lively, seated, tapper } from './testing/matches'

const statuses = (match) => everything(match).map(({ status }) => status)
const pendingOf = (game) => game.snapshot().garbage.pending.map(({ rows }) => rows)

test('versusRules is Sprint with no goal, half turns, SRS+, attack and a level every 30 lines', () => {
  const { attack, ...rest } = versusRules()
  const changes = { goalLines: null, halfTurns: true, kicks: 'srs+', levels: { lines: 30, max: 15 } }
  expect(rest).toEqual({ ...presets.sprint(), ...changes })
  expect(attack).toMatchObject({ rows: [0, 1, 2, 4], perfect: 10, delayMs: 500, cap: 8 })
  expect(versusRules({ halfTurns: false })).not.toHaveProperty('halfTurns')
})

describe('a new match', () => {
  test('is ready, and deals everyone the same pieces', () => {
    const match = createMatch({ players: [{ name: 'Left' }, {}, {}] })
    expect(match.snapshot()).toEqual({ status: 'ready', timeMs: 0, winner: null, places: [null, null, null] })
    expect(match.names).toEqual(['Left', '', ''])
    for (const game of match.games) expect(game.snapshot()).toEqual(match.games[0].snapshot())
  })

  test.each([
    [undefined, 'invalid-option', 'createMatch options'],
    [{}, 'invalid-option', 'players', '2 to 4'],
    [{ players: [{}] }, 'invalid-option', 'players', '2 to 4'],
    [{ players: Array(5).fill({}) }, 'invalid-option', 'players', '2 to 4'],
    [{ players: [{}, { name: 5 }] }, 'invalid-option', 'players[1].name'],
    [{ players: [{}, { driver: 'bot' }] }, 'invalid-option', 'players[1].driver'],
    [{ players: [{}, { level: 5 }] }, 'invalid-option', '"level"'],
    [{ players: [{}, { handling: { dasMs: -1 } }] }, 'invalid-handling', 'dasMs'],
    [{ players: [{}, {}], rules: presets.sprint() }, 'invalid-rules', 'attack', 'versusRules'],
    [{ players: [{}, {}], seed: NaN }, 'invalid-seed', 'seed'],
  ])('is refused for %j', (options, ...expected) => expectRefusal(() => createMatch(options), ...expected))
})

describe('one clock', () => {
  test("any player's control starts, pauses and resumes all", () => {
    const match = createMatch({ players: [{}, {}] })
    match.games[1].press('left')
    expect(statuses(match)).toEqual(['playing', 'playing', 'playing'])
    match.advance(100)
    match.games[1].pause()
    match.advance(100)
    expect(statuses(match)).toEqual(['paused', 'paused', 'paused'])
    expect(match.dueIn()).toBe(null)
    match.resume()
    match.advance(0.5)
    expect(match.dueIn()).toBe(899.5)
    expect(everything(match).map(({ timeMs }) => timeMs)).toEqual([100, 100, 100])
  })

  test('a game cannot run ahead by itself, and bad time is refused', () => {
    const match = seated(2)
    expectRefusal(() => match.games[0].advance(1), 'invalid-argument', 'advance on the match')
    expectRefusal(() => match.advance(-1), 'invalid-time', 'ms')
  })

  test('subscribers hear once of a call that changed the match or a game, and never of one that did not', () => {
    const match = seated([{}, { driver: tapper() }])
    const [ofMatch, ofGame] = [vi.fn(), vi.fn()]
    match.subscribe(ofMatch)
    match.games[1].subscribe(ofGame)
    const before = match.snapshot()
    match.games[0].release('left')
    match.games[0].act('left')
    expect(match.snapshot()).toBe(before)
    match.advance(3000)
    expect([ofMatch.mock.calls.length, ofGame.mock.calls.length]).toEqual([2, 1])
  })

  test("a game's listener runs only when every game has completed the millisecond", () => {
    const match = seated(2)
    const seen = []
    match.games[0].on(() => seen.push(match.games[1].snapshot().timeMs))
    match.advance(2500)
    expect(seen).toEqual([1000, 2000])
  })

  test('an error from a listener comes out after the call is complete', () => {
    const match = seated([{}, { driver: tapper() }])
    const stop = match.games[1].on(() => expect.unreachable('from the listener'))
    expect(() => match.advance(2000)).toThrow('from the listener')
    stop()
    const { pieces } = match.games[1].snapshot()
    match.advance(2000)
    expect(match.snapshot().timeMs).toBe(4000)
    expect(match.games[1].snapshot().pieces).toBeGreaterThan(pieces)
  })
})

describe('an attack', () => {
  test("from an input is delivered at once, and is the match's event", () => {
    const match = seated(2, { rules: lively() })
    attackOnce(match.games[1])
    const { sent } = match.games[1].snapshot().garbage
    expect(pendingOf(match.games[0])).toEqual([sent])
    expect(match.events).toEqual([{ type: 'attack', timeMs: 0, from: 1, to: 0, rows: sent }])
  })

  test('goes to the next living player after the last target', () => {
    const dispatcher = createDispatcher(versusRules(), 'test', 4)
    const targets = (count) => Array.from({ length: count }, () => dispatcher.attack(1, 1)?.to)
    expect(targets(4)).toEqual([2, 3, 0, 2])
    dispatcher.out(3)
    expect(targets(3)).toEqual([0, 2, 0])
    dispatcher.out(2)
    expect(targets(2)).toEqual([0, 0])
    dispatcher.out(0)
    expect(targets(1)).toEqual([undefined])
  })

  test('of over 40 rows is several batches', () => {
    const match = seated(2, { rules: lively({ rows: [90], miniSpin: [], fullSpin: [] }) })
    attackOnce(match.games[0])
    expect(pendingOf(match.games[1])).toEqual([40, 40, 10])
  })

  test('has its hole in any column, as the seed decides', () => {
    const holes = (seed) => {
      const dispatcher = createDispatcher(versusRules(), seed, 2)
      return Array.from({ length: 100 }, () => dispatcher.attack(0, 1).batches[0].hole)
    }
    expect([...new Set(holes('a'))].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])
    expect(holes(' A ')).toEqual(holes('a'))
    expect(holes('b')).not.toEqual(holes('a'))
  })
})

describe('the ending', () => {
  test('the last player living wins, and players out in one millisecond share a place', () => {
    const match = seated(4)
    match.advance(10)
    match.games[3].end()
    match.games[0].end()
    expect(match.snapshot()).toMatchObject({ status: 'playing', winner: null, places: [3, null, null, 3] })
    match.advance(10)
    match.games[1].end()
    expect(match.snapshot()).toEqual({ status: 'over', timeMs: 20, winner: 2, places: [3, 2, 1, 3] })
    expect(match.games[2].snapshot().over.reason).toBe('finished')
    expect(match.events.slice(2)).toEqual([
      { type: 'out', timeMs: 20, seat: 1, place: 2 },
      { type: 'matchOver', timeMs: 20, winner: 2, places: [3, 2, 1, 3] },
    ])
  })

  test('two who do nothing draw', () => {
    const match = seated(2)
    match.advance(3_600_000)
    expect(match.snapshot()).toMatchObject({ status: 'over', winner: null, places: [1, 1] })
    expect(match.snapshot().timeMs).toBe(match.games[0].snapshot().timeMs)
  })

  test('under rules with a goal, the first to meet it wins', () => {
    const match = seated(3, { rules: { ...lively(), goalLines: 1 } })
    attackOnce(match.games[1])
    expect(match.snapshot()).toMatchObject({ status: 'over', winner: 1, places: [2, 1, 2] })
  })

  test("the winner's own replay opens, but never passes for a race that was finished", () => {
    for (const rules of [versusRules(), { ...versusRules(), goalLines: 40 }]) {
      const match = seated(2, { rules })
      match.games[0].end()
      const text = encodeReplay(match.games[1])
      expect(restoreGame(text).snapshot()).toEqual(match.games[1].snapshot())
      if (rules.goalLines) expectRefusal(() => verifyReplay(text, { rules }), 'replay-mismatch', 'verifyMatch')
      else expect(verifyReplay(text, { rules }).over.reason).toBe('finished')
    }
  })
})

describe('a driver', () => {
  const driverOf = (pilot) => ({ sit: () => pilot })

  test('has its turns at the times that it asks for, and leaves when its game is over', () => {
    const times = []
    const waits = [10, 0, 2.5, Infinity]
    const pilot = { play: () => waits[times.push(match.snapshot().timeMs) - 1], leave: vi.fn() }
    const match = seated([{}, { driver: driverOf(pilot) }])
    expect(match.dueIn()).toBe(1)
    match.advance(500)
    expect(times).toEqual([1, 11, 12, 15])
    match.games[0].end()
    match.games[1].act('left')
    expect(pilot.leave).toHaveBeenCalledOnce()
  })

  test('thinks only when the match is asked to', () => {
    const think = vi.fn().mockReturnValueOnce(true).mockReturnValue(false)
    const match = seated([{}, { driver: driverOf({ play: () => 5, think }) }])
    match.advance(100)
    expect([match.think(), match.think(), think.mock.calls.length]).toEqual([true, false, 2])
  })

  /** The same play as another driver's, but each turn must first be waited for. */
  const slowly = (driver) => ({
    sit(seat) {
      const pilot = driver.sit(seat)
      let turns = 0
      return { play: () => (++turns % 2 ? Promise.resolve() : pilot.play()) }
    },
  })

  test('that waits holds up the clock, and changes no result', async () => {
    const [quick, slow] = [(driver) => driver, slowly].map((speed) =>
      seated([{ driver: speed(tapper()) }, { driver: tapper() }], { rules: lively() }),
    )
    slow.advance(100)
    expect(slow.snapshot().timeMs).toBe(1)
    await slow.advanceAsync(4999)
    quick.advance(5000)
    expect(encodeMatch(slow)).toBe(encodeMatch(quick))
  })

  test.each([
    ['throws', () => expect.unreachable('broken'), 'broken'],
    ['is rejected', () => Promise.reject(new Error('broken')), 'broken'],
    ['returns no time', () => {}, 'milliseconds or a promise'],
  ])('that %s has its error thrown, and the match goes on without it', async (_, play, message) => {
    const match = seated([{}, { driver: driverOf({ play }) }])
    await expect(match.advanceAsync(10)).rejects.toThrow(message)
    const { timeMs } = match.snapshot()
    match.advance(10)
    expect(match.snapshot().timeMs).toBe(timeMs + 10)
  })

  test('takes over its seat in a restored match', () => {
    const match = seated([{}, { driver: tapper() }])
    match.advance(2000)
    match.pause()
    const restored = restoreMatch(encodeMatch(match), { drivers: [null, tapper()] })
    expect(everything(restored)).toEqual(everything(match))
    restored.resume()
    restored.advance(2000)
    expect(restored.games[1].snapshot().pieces).toBeGreaterThan(match.games[1].snapshot().pieces)
    expect(everything(restoreMatch(encodeMatch(restored)))).toEqual(everything(restored))
    expectRefusal(() => restoreMatch(encodeMatch(match), { drivers: [null, 5] }), 'invalid-option', 'drivers[1]')
  })
})

test("a round's seed follows from the seed and its number", () => {
  const seeds = [1, 2, 3, 4].map((round) => roundSeed('Tuesday', round))
  expect(seeds).toMatchInlineSnapshot(`
    [
      "Tuesday",
      "zudi-fodu",
      "nima-lelu",
      "dofe-tutu",
    ]
  `)
  expect(roundSeed(' tuesday ', 3)).toBe(seeds[2])
  expect(roundSeed(42, 2)).toBe(roundSeed('42', 2))
  expectRefusal(() => roundSeed('a', 0), 'invalid-argument', 'round')
})
