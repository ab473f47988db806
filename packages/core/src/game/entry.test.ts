import { describe, expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { lineMill, outline, play } from '../testing/play'

const instant = (options) => ({ ...presets.sprint(options), gravityMs: [0] })

describe('the entry delay', () => {
  const rules = presets.sprint({ entryDelayMs: 200, lineClearDelayMs: 100 })

  test('keeps the next piece waiting, and refuses controls', () => {
    const game = play(rules).run('hardDrop 199')
    expect(game.snapshot()).toMatchObject({ phase: 'entering', active: null, canHold: false })
    expect(game.act('left')).toBe(false)
    expect(game.run('1').snapshot().phase).toBe('falling')
  })

  test('follows the clear delay', () => {
    expect(lineMill(rules).clear(1).last('spawn').timeMs).toBe(300)
  })

  test('charges a held key', () => {
    expect(play(rules, { queue: 'TT' }).run('hardDrop +left 210').x()).toBe(2)
  })

  test('does not follow a hold, a break or the last piece', () => {
    expect(play(rules).run('hold').snapshot().phase).toBe('falling')
    expect(
      lineMill(presets.rush({ entryDelayMs: 200 }))
        .clear(3)
        .run('1500')
        .snapshot().phase,
    ).toBe('falling')
    const last = play({ ...rules, queueOnly: true }, { queue: 'T' }).run('hardDrop')
    expect(last.snapshot().over.reason).toBe('out-of-pieces')
  })
})

describe('instant gravity', () => {
  test('drops the first piece, a held one and the next, and pays nothing', () => {
    const game = play(instant(), { queue: 'OOO' })
    expect([game.y(), game.run('hold').y(), game.run('500').y(), game.snapshot().score]).toEqual([0, 0, 2, 0])
  })

  test('drops the piece after each cell, so that a slide cannot cross a pit', () => {
    const game = play(instant(), { board: 'G..GGGGGGG', queue: 'O', handling: { dasMs: 0, arrMs: 0 } })
    expect(game.run('+left 1').cells()[0]).toEqual({ x: 1, y: 0 })
  })

  test('drops the piece after a turn', () => {
    expect(
      play(instant(), { board: 'GGGGG.GGGG '.repeat(4), queue: 'I' })
        .run('rotateCw')
        .y(),
    ).toBe(0)
  })

  test('begins at its level', () => {
    const game = lineMill({ ...presets.sprint(), gravityMs: [1000, 0], levels: { lines: 1, max: null } })
    expect([game.y(), game.clear(1).y()]).toEqual([19, 1])
  })

  test('is refused with step locking', () => {
    expect(() => createGame({ rules: { ...instant(), lock: 'step' } })).toThrow(
      /rules\.gravityMs\[0\] .* while lock is "step"/,
    )
  })
})

describe('early turns', () => {
  const entered = (keys, rules = presets.sprint({ earlyTurns: true, entryDelayMs: 100 })) =>
    play(rules, { queue: 'OTL' }).run(`hardDrop ${keys} 100`).snapshot()

  test.each([
    ['', 'T', 0],
    ['+rotateCw', 'T', 1],
    ['+rotateCw +rotateCcw', 'T', 3],
    ['+rotateCw +rotateCcw -rotateCcw', 'T', 1],
    ['+rotateCw -rotateCw', 'T', 0],
    ['+rotateCcw +hold', 'L', 3],
  ])('after %j the piece is %s in rotation %i', (keys, kind, rotation) => {
    expect(entered(keys).active).toMatchObject({ kind, rotation })
  })

  test('are off by default', () => {
    expect(entered('+rotateCw +hold', presets.sprint({ entryDelayMs: 100 })).active).toMatchObject({
      kind: 'T',
      rotation: 0,
    })
  })

  test('come before an instant fall', () => {
    const rules = { ...instant({ earlyTurns: true }), kicks: [] }
    const game = play(rules, { queue: 'OI' }).run('left*4 +rotateCw hardDrop')
    expect(outline(game.cells())).toBe('# # # #')
  })
})
