import { describe, expect, test, vi } from 'vitest'
import { createGame, presets } from '../index'
import { play } from '../testing/play'

const sprint = (options) => play(presets.sprint(), { queue: 'ITOSZ', ...options }).run()
const types = (events) => events.map(({ type }) => type)
const failure = new Error('from a listener')
const fail = () => {
  throw failure
}

describe('on', () => {
  test('delivers events once the input is complete', () => {
    const game = sprint({ board: 'GGG....GGG' })
    const seen = []
    game.on(({ type }) => seen.push([type, game.snapshot().lines, game.snapshot().active.kind]))
    game.act('hardDrop')
    expect(seen).toEqual([
      ['lock', 1, 'T'],
      ['clear', 1, 'T'],
      ['spawn', 1, 'T'],
    ])
  })

  test('delivers them before more time passes', () => {
    const game = sprint()
    const times = []
    game.on(() => times.push(game.snapshot().timeMs))
    game.advance(3500)
    expect(times).toEqual([1000, 2000, 3000])
  })

  test('a listener may pause, and the rest of that time is dropped', () => {
    const game = sprint()
    game.on(game.pause)
    game.advance(5000.5)
    expect(game.snapshot()).toMatchObject({ status: 'paused', timeMs: 1000 })
  })

  test('a listener may play, and every listener hears the same order', () => {
    const game = sprint()
    const later = []
    game.on(({ type }) => type === 'lock' && game.act('left'))
    game.on((event) => later.push(event))
    game.act('hardDrop')
    expect(types(later)).toEqual(['lock', 'spawn', 'move'])
    expect(game.events).toEqual(later)
  })

  test('a listener may let time pass', () => {
    const game = sprint()
    const stop = game.on(() => {
      stop()
      game.advance(2500)
    })
    game.advance(1500)
    expect(game.events).toEqual(sprint().run('4000').events)
    expect(game.snapshot().timeMs).toBe(4000)
  })

  test('a listener may play a long game without the stack growing', () => {
    const game = createGame({ rules: presets.zen({ width: 4 }), queue: 'I'.repeat(20_000) })
    game.on(({ type }) => type === 'spawn' && game.snapshot().pieces < 20_000 && game.act('hardDrop'))
    game.act('hardDrop')
    expect(game.snapshot().lines).toBe(20_000)
  })

  test('a listener that throws stops neither the others nor the call, which then throws', () => {
    const game = sprint()
    const [later, changed] = [vi.fn(), vi.fn()]
    const stop = game.on(fail)
    game.on(later)
    game.subscribe(changed)
    expect(() => game.advance(3500)).toThrow(failure)
    expect([later.mock.calls.length, changed.mock.calls.length]).toEqual([3, 1])
    stop()
    expect(game.run('hardDrop').snapshot()).toEqual(sprint().run('3500 hardDrop').snapshot())
  })

  test('a listener that is stopped hears no more, even of the event being delivered', () => {
    const game = sprint()
    const listener = vi.fn()
    game.on(() => stop())
    const stop = game.on(listener)
    game.run('hardDrop left')
    expect(listener).not.toHaveBeenCalled()
    expect(types(game.events)).toEqual(['lock', 'spawn', 'move'])
  })

  test('a listener hears nothing from before it came', () => {
    const game = createGame()
    game.act('left')
    const listener = vi.fn()
    game.on(listener)
    game.act('right')
    expect(listener.mock.calls).toEqual([[{ type: 'move', timeMs: 0, dx: 1, dy: 0, cause: 'input' }]])
  })
})

describe.each(['on', 'subscribe'])('%s', (method) => {
  test('keeps two uses of one function apart, and stopping twice is harmless', () => {
    const game = sprint()
    const listener = vi.fn()
    const stop = game[method](listener)
    game[method](listener)
    stop()
    stop()
    game.act('left')
    expect(listener).toHaveBeenCalledTimes(1)
  })
})

describe('subscribe', () => {
  test.each([
    ['a move', (game) => game.act('left'), 1],
    ['a long advance', (game) => game.advance(30_000), 1],
    ['a millisecond', (game) => game.advance(1), 1],
    ['a pause', (game) => game.pause(), 1],
    ['the end', (game) => game.end(), 1],
    ['a refused control', (game) => game.act('right'), 0],
    ['a fraction of a millisecond', (game) => game.advance(0.5), 0],
    ['a release', (game) => game.release('right'), 0],
    ['a needless start', (game) => game.start(), 0],
  ])('after %s', (_name, call, times) => {
    const game = sprint().run('right*2 +right')
    const listener = vi.fn()
    game.subscribe(listener)
    call(game)
    expect(listener).toHaveBeenCalledTimes(times)
  })

  test('is told when a refused control starts the game', () => {
    const game = createGame()
    const listener = vi.fn()
    game.subscribe(listener)
    game.act('hardDrop')
    expect(listener).toHaveBeenCalledTimes(1)
  })

  test('is told again of a change that it made itself', () => {
    const game = sprint()
    const seen = []
    game.subscribe(() => seen.push(game.snapshot().status))
    game.subscribe(game.pause)
    game.act('left')
    expect(seen).toEqual(['playing', 'paused'])
  })

  test('a listener that throws does not stop the others', () => {
    const game = sprint()
    const later = vi.fn()
    game.subscribe(fail)
    game.subscribe(later)
    expect(() => game.act('left')).toThrow(failure)
    expect([game.x(), later.mock.calls.length]).toEqual([2, 1])
  })
})
