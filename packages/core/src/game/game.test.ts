import { describe, expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { play } from '../testing/play'

const handheld = (script, options) => play(presets.handheld(), { queue: 'TIOSZ', ...options }).run(script)

describe('a snapshot', () => {
  test('holds the whole of a new game', () => {
    const cells = (y) => [3, 4, 5, 6].map((x) => ({ x, y }))
    expect(createGame({ seed: ' Monday', queue: 'ITOS' }).snapshot()).toStrictEqual({
      status: 'ready',
      phase: 'falling',
      seed: ' Monday',
      width: 10,
      height: 20,
      rows: Array(40).fill('..........'),
      clearing: [],
      active: { kind: 'I', rotation: 0, cells: cells(19) },
      ghost: cells(0),
      next: ['T', 'O', 'S'],
      hold: null,
      canHold: true,
      score: 0,
      lines: 0,
      level: 1,
      combo: 0,
      bestCombo: 0,
      quads: 0,
      backToBack: false,
      linesLeft: null,
      pieces: 0,
      timeMs: 0,
      timeLeftMs: null,
      stage: null,
      over: null,
    })
  })

  test('is the same object until something changes', () => {
    const game = handheld('left*3')
    const before = game.snapshot()
    game.run('left +left -left hardDrop 0 0.4').resume()
    expect(game.snapshot()).toBe(before)
  })

  test.each([
    ['time', '5', ['timeMs', 'timeLeftMs']],
    ['a move', 'left', ['active', 'ghost']],
    ['a turn', 'rotateCw', ['active', 'ghost']],
    ['a fall', '800', ['active', 'timeMs', 'timeLeftMs']],
    ['a move there and back', 'left right', []],
    ['a lock', 'hardDrop', ['rows', 'active', 'ghost', 'next', 'pieces']],
  ])('keeps the identity of every part that %s leaves alone', (_name, script, changed) => {
    const game = play(presets.rush(), { queue: 'TIO' }).run()
    const before = game.snapshot()
    const after = game.run(script).snapshot()
    expect(
      Object.keys(after)
        .filter((key) => after[key] !== before[key])
        .sort(),
    ).toEqual(changed.sort())
  })
})

describe('rules', () => {
  test('are a frozen copy, which later changes to the original do not reach', () => {
    const rules = presets.handheld()
    const game = createGame({ rules })
    rules.kicks[0][0] = 4
    expect(game.rules).toEqual(presets.handheld())
    for (const part of [game.rules, game.rules.kicks[0], game.rules.scoring.rows])
      expect(Object.isFrozen(part)).toBe(true)
  })

  test('have one canonical JSON, whatever the order of their fields', () => {
    const backwards = (object) => Object.fromEntries(Object.entries(object).reverse())
    const rules = presets.rush()
    const shuffled = backwards({ ...rules, scoring: backwards(rules.scoring) })
    expect(JSON.stringify(createGame({ rules: shuffled }).rules)).toBe(JSON.stringify(createGame({ rules }).rules))
  })

  test('make a new mode from data alone', () => {
    const rules = {
      ...presets.zen({ width: 4 }),
      goalLines: 2,
      scoring: { ...presets.zen().scoring, rows: [7], combo: 1, perfect: [] },
      hardDrop: { points: 0, waitMs: 0 },
    }
    expect(play(rules, { queue: 'II' }).run('hardDrop*2').snapshot()).toMatchObject({
      score: 15,
      over: { reason: 'finished' },
    })
  })
})

describe('advance', () => {
  test('carries fractions of a millisecond over', () => {
    const game = handheld('0.1*9')
    expect(game.snapshot().timeMs).toBe(0)
    expect(game.run('0.1').snapshot().timeMs).toBe(1)
  })

  test.each([30, 60, 144])('gives the same speed at %i frames a second', (rate) => {
    const game = handheld(`${1000 / rate}*${5 * rate}`)
    expect(game.eventsOf('move').map(({ timeMs }) => timeMs)).toEqual([800, 1600, 2400, 3200, 4000, 4800])
  })

  test('jumps over time in which nothing happens, even with keys held', () => {
    const game = play(presets.zen()).run('+left +softDrop 1000000000000')
    expect(game.snapshot()).toMatchObject({ status: 'playing', timeMs: 1e12 })
    game.advance(Number.MAX_VALUE)
    expect([Number.isSafeInteger(game.snapshot().timeMs), game.act('hardDrop')]).toEqual([true, true])
  })
})

describe('dueIn', () => {
  test.each([
    ['gravity', '300', 500],
    ['gravity, less a carried fraction', '300.25', 499.75],
    ['a repeat', '+left 100', 70],
    ['gravity, when the held key is at the wall', 'left*3 +left', 800],
    ['a soft drop repeat', '+softDrop 5', 30],
    ['the lock', 'land 100', 400],
  ])('counts to %s', (_name, script, ms) => {
    expect(handheld(script).dueIn()).toBe(ms)
  })

  test('counts to the end of a clear', () => {
    expect(handheld('200 hardDrop 50', { board: 'GGG...GGGG' }).dueIn()).toBe(200)
  })

  test('counts to the warning, then to the end of the clock', () => {
    const game = play({ ...presets.zen(), timeLimitMs: 12_000 }).run()
    expect([game.dueIn(), game.run('2001').dueIn()]).toEqual([2001, 9999])
  })

  test('is null when ready or paused', () => {
    const game = play(presets.handheld())
    expect(game.dueIn()).toBeNull()
    game.run().pause()
    expect(game.dueIn()).toBeNull()
  })
})

test.each([
  ['pause resume', 'ready'],
  ['start start resume', 'playing'],
  ['start pause pause start', 'paused'],
  ['start pause resume', 'playing'],
  ['end start resume', 'over'],
])('%s leaves a game %s', (calls, status) => {
  const game = createGame()
  for (const call of calls.split(' ')) game[call]()
  expect(game.snapshot().status).toBe(status)
})

describe('a clone', () => {
  test('is independent both ways', () => {
    const game = handheld('200')
    const copy = game.clone()
    const before = game.snapshot()
    copy.act('hardDrop')
    expect(game.snapshot()).toBe(before)
    const dropped = structuredClone(copy.snapshot())
    game.run('hold 200 left hardDrop')
    expect(copy.clone().snapshot()).toEqual(dropped)
  })

  test('has none of the listeners', () => {
    const game = handheld('')
    let changes = 0
    game.subscribe(() => changes++)
    game.clone().act('left')
    expect([game.events, changes]).toEqual([[], 0])
  })
})
