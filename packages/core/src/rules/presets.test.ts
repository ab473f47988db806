import { describe, expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { lineMill, MODES, play, range } from '../testing/play'

/** The time that the piece in play takes to fall its next row. */
function rowTime(game) {
  const { timeMs } = game.snapshot()
  return game.run(`${game.run().dueIn()}`).last('move').timeMs - timeMs
}

const rowTimeAt = (rules, level) => rowTime(lineMill(rules).clear(10 * (level - 1)))

describe.each([
  ['handheld', 'bag', 3, []],
  ['practice', 'bag', 3, ['rotateCcw']],
  ['rush', 'uniform', 1, ['softDrop', 'rotateCcw', 'hold']],
  ['marathon', 'bag', 5, []],
  ['sprint', 'bag', 5, []],
  ['ultra', 'bag', 5, []],
  ['zen', 'bag', 5, []],
])('%s', (mode, deal, previews, disabled) => {
  test(`has a well of 10 by 20, a ${deal} deal, a ghost and ${previews} previews`, () => {
    const game = play(presets[mode](), { queue: 'IJLOSTZ' })
    expect(game.snapshot()).toMatchObject({ width: 10, height: 20, level: 1, next: [...'JLOST'].slice(0, previews) })
    expect([game.rules.deal, game.snapshot().ghost.length]).toEqual([deal, 4])
  })

  test(`refuses as disabled: ${disabled.join(', ') || 'nothing'}`, () => {
    const game = play(presets[mode]()).run('left right softDrop rotateCw rotateCcw hold 200 hardDrop')
    expect(game.eventsOf('refused')).toMatchObject(disabled.map((action) => ({ action, reason: 'disabled' })))
  })

  test('is plain JSON, made afresh for each call', () => {
    const rules = presets[mode]()
    const saved = JSON.parse(JSON.stringify(rules))
    expect(createGame({ rules: saved }).rules).toEqual(rules)
    rules.scoring.rows[0] = 7
    expect(presets[mode]()).toStrictEqual(saved)
  })

  test('takes every common option', () => {
    const options = {
      width: 12,
      height: 9,
      ghost: false,
      hold: true,
      startLevel: 4,
      garbageRows: 5,
      pieces: 'pentominoes',
      lineGravity: 'sticky',
      lineClearDelayMs: 2000,
      lineGravityDelayMs: 1000,
    }
    const game = play(presets[mode](options))
    expect(game.rules).toMatchObject(options)
    expect(game.snapshot()).toMatchObject({ width: 12, height: 9, ghost: null, canHold: true, level: 4 })
    expect([game.stack().length, game.cells().length]).toEqual([5, 5])
  })

  test('plays without hold when asked', () => {
    const game = play(presets[mode]({ hold: false }))
    expect([game.snapshot().canHold, game.act('hold')]).toEqual([false, false])
  })
})

test('there are ten presets, and Handheld is the default', () => {
  expect(MODES).toEqual([
    'handheld',
    'practice',
    'rush',
    'marathon',
    'sprint',
    'ultra',
    'zen',
    'dig',
    'classic',
    'survival',
  ])
  expect(createGame().rules).toEqual(presets.handheld())
})

test('an option that is undefined is left at its default', () => {
  expect(presets.practice({ speed: undefined, width: undefined })).toEqual(presets.practice({ speed: 'medium' }))
})

describe('levels', () => {
  const levelAfter = (rules, lines) => lineMill(rules).clear(lines).snapshot().level

  test.each([
    ['Handheld', presets.handheld(), 15],
    ['Marathon', presets.marathon({ endless: true }), 15],
    ['Practice', presets.practice(), 31],
  ])('%s goes up one for every ten lines', (_name, rules, afterThreeHundred) => {
    expect([9, 10, 139, 140, 300].map((lines) => levelAfter(rules, lines))).toEqual([1, 2, 14, 15, afterThreeHundred])
  })

  test.each(['sprint', 'ultra', 'zen'])('%s stays at level 1', (mode) => {
    expect(levelAfter(presets[mode](), 39)).toBe(1)
  })

  test('a starting level is a floor, not a head start', () => {
    expect([0, 49, 50].map((lines) => levelAfter(presets.handheld({ startLevel: 5 }), lines))).toEqual([5, 5, 6])
  })
})

describe('milliseconds for a row', () => {
  test.each([
    ['handheld', [800, 717, 633, 550, 467, 383, 300, 250, 200, 167, 133, 117, 100, 83, 67]],
    ['marathon', [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7]],
  ])('in %s, at levels 1 to 15', (mode, times) => {
    expect(range(1, 15).map((level) => rowTimeAt(presets[mode](), level))).toEqual(times)
    expect(range(1, 15).map((startLevel) => rowTime(play(presets[mode]({ startLevel }))))).toEqual(times)
  })

  test.each(Object.entries({ slow: 800, medium: 600, fast: 400, sprint: 250 }))(
    'in %s Practice: %i, then 50 fewer a level, down to 50',
    (speed, first) => {
      const levels = range(1, 20)
      expect(levels.map((level) => rowTimeAt(presets.practice({ speed }), level))).toEqual(
        levels.map((level) => Math.max(50, first - 50 * (level - 1))),
      )
    },
  )

  test.each(['sprint', 'ultra'])('in %s: 1000', (mode) => {
    expect(rowTimeAt(presets[mode](), 3)).toBe(1000)
  })
})
