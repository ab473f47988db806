import { describe, expect, test } from 'vitest'
import { createGame, presets, resolveHandling } from '../index'
import { encodeReplay, restoreGame } from '../replay'
import { play } from '../testing/play'
import { expectRefusal } from '../testing/refusal'

const wide = (handling) => play(presets.zen({ width: 24 }), { queue: 'TTT', handling, record: true })
const moveTimes = (game) => game.eventsOf('move').map(({ timeMs }) => timeMs)

test('resolveHandling fills in the defaults, and checks the rest', () => {
  const defaults = { dasMs: 170, arrMs: 40, softDropMs: 35, slamMs: 180, dasCutMs: 0 }
  expect(resolveHandling(presets.handheld())).toEqual(defaults)
  expect(resolveHandling(presets.zen(), { arrMs: 0, dasMs: undefined })).toEqual({ ...defaults, arrMs: 0, slamMs: 0 })
  expectRefusal(() => resolveHandling(presets.zen(), { dasCutMs: 1001 }), 'invalid-handling', 'dasCutMs', '0 to 1000')
  expectRefusal(() => resolveHandling(undefined), 'invalid-rules', 'slamMs')
})

describe('the DAS cut', () => {
  const handling = { dasMs: 100, arrMs: 20, dasCutMs: 50 }

  test('loses the repeats that fall due too soon after a turn', () => {
    expect(moveTimes(wide(handling).run('+left 110 rotateCw 70'))).toEqual([0, 100, 160, 180])
  })

  test('loses those too soon after a piece enters, and never a press', () => {
    expect(moveTimes(wide(handling).run('+left 111 hardDrop 69'))).toEqual([0, 100, 180])
    expect(moveTimes(wide(handling).run('hardDrop +left'))).toEqual([0])
  })

  test('leaves the text of a replay as it was while it is 0', () => {
    expect(encodeReplay(wide({ dasCutMs: 0 }))).toBe(encodeReplay(wide()))
  })
})

describe('setHandling', () => {
  test('applies at once, to a key that is held too, and gives what is left out its default', () => {
    const game = wide({ dasMs: 100, arrMs: 100 }).run('+left 150')
    game.setHandling({ arrMs: 10 })
    expect(moveTimes(game.run('40'))).toEqual([0, 100, 170, 180, 190])
  })

  test('is saved, restored and replayed, and leaves a clone alone', () => {
    const game = wide().run('+left 200 -left')
    const before = game.clone()
    game.pause()
    game.setHandling({ dasMs: 10, arrMs: 0, dasCutMs: 5 })
    game.resume()
    const restored = restoreGame(encodeReplay(game))
    for (const each of [game, restored, before]) {
      each.press('right')
      each.advance(20)
    }
    expect(game.x()).toBe(21)
    expect(before.snapshot().active.cells[0].x).toBe(9)
    expect(restored.snapshot()).toEqual(game.snapshot())
    expect(restoreGame(encodeReplay(restored)).snapshot()).toEqual(game.snapshot())
  })

  test('starts nothing, and records nothing if it is bad or changes nothing', () => {
    const game = wide()
    const text = encodeReplay(game)
    game.setHandling({})
    expectRefusal(() => game.setHandling({ dasMs: 1, arrMs: -1 }), 'invalid-handling', 'arrMs')
    expect(encodeReplay(game)).toBe(text)
    game.setHandling({ dasMs: 1 })
    expect(restoreGame(encodeReplay(game)).snapshot().status).toBe('ready')
  })
})

describe('charge', () => {
  test.each([
    [0, [0, 170]],
    [100.9, [0, 70, 110, 150]],
    [3000, [0, 1, 41, 81, 121, 161]],
  ])('of %d ms moves once, and repeats that much sooner', (heldMs, times) => {
    const game = wide()
    expect(game.charge('right', heldMs)).toBe(true)
    expect(moveTimes(game.run('180'))).toEqual(times)
    game.run('-right 500')
    expect(moveTimes(game)).toEqual(times)
    expect(restoreGame(encodeReplay(game)).snapshot()).toEqual(game.snapshot())
  })

  test('is no first tap of a slam, and does nothing to a key that is down', () => {
    const game = wide({ slamMs: 500 })
    game.charge('left', 10)
    expect(game.charge('left', 500)).toBe(false)
    expect(moveTimes(game.run('-left +left'))).toEqual([0, 0])
  })

  test('refuses another action or a bad time, and starts nothing', () => {
    const game = createGame()
    expectRefusal(() => game.charge('softDrop', 1), 'invalid-action', 'direction', '"left" or "right"')
    expectRefusal(() => game.charge('left', -1), 'invalid-time', 'heldMs')
    expect(game.snapshot().status).toBe('ready')
  })
})
