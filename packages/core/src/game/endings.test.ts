import { describe, expect, test } from 'vitest'
import { presets } from '../index'
import { ACTIONS, I_DOWN_THE_RIGHT, lineMill, picture, play, shaft } from '../testing/play'

const low = (mode, board, queue, changes) => play({ ...presets[mode]({ height: 4 }), ...changes }, { board, queue })

describe('block-out', () => {
  test('reports the overlapped cells, and keeps the piece in the picture', () => {
    const game = low('handheld', '...G...... ...G......', 'OT').run('left 200 hardDrop')
    expect(game.snapshot()).toMatchObject({
      status: 'over',
      over: {
        reason: 'block-out',
        cells: [
          { x: 3, y: 2 },
          { x: 4, y: 2 },
          { x: 4, y: 3 },
        ],
      },
      active: { kind: 'T' },
      ghost: null,
      canHold: false,
    })
    expect(game.events.at(-1)).toEqual({ type: 'gameOver', timeMs: 200, reason: 'block-out' })
  })

  test('can come from hold', () => {
    expect(low('handheld', '...G...... '.repeat(3), 'OT').run('hold').snapshot().over.reason).toBe('block-out')
  })

  test('can come from the starting board', () => {
    expect(low('handheld', '....G..... '.repeat(4), 'T').snapshot().over.reason).toBe('block-out')
  })
})

describe('lock-out', () => {
  test.each(['handheld', 'rush'])('never comes in %s', (mode) => {
    const game = low(mode, shaft(1), 'I').run(`rotateCw left*9 200 hardDrop`)
    expect([game.stack().length, game.snapshot().status]).toEqual([5, 'playing'])
  })

  test('comes in Practice when any cell is left above the top', () => {
    const game = low('practice', shaft(1), 'I').run('rotateCw left*9 hardDrop')
    expect(game.snapshot().over).toEqual({ reason: 'lock-out', cells: [{ x: 0, y: 4 }] })
  })

  test('waits for the clear, which brings the cells down with none lost', () => {
    const board = `
      GGGGGGGGG.
      .GGGGGGGGG`
    const game = low('practice', board, 'IO').run(I_DOWN_THE_RIGHT)
    expect(game.last('lock').cells.at(-1)).toEqual({ x: 9, y: 4 })
    expect(game.snapshot().status).toBe('playing')
    expect(game.stack()).toEqual(
      picture(`
      .........I
      .........I
      .........I
      .GGGGGGGGG`),
    )
  })

  const ONTO_THE_TOWER = 'right*3 hardDrop'

  test('comes under the modern rules when a piece locks wholly above the top', () => {
    const game = low('zen', '.....GGGG. '.repeat(4), 'O').run(ONTO_THE_TOWER)
    expect(game.snapshot().over).toEqual({ reason: 'lock-out', cells: game.last('lock').cells })
  })

  test('does not come there while one cell is inside', () => {
    const game = low('zen', '.......GG. '.repeat(3), 'O').run(ONTO_THE_TOWER)
    expect([game.stack().length, game.snapshot().status]).toEqual([5, 'playing'])
  })

  test('does not come there when that piece clears', () => {
    const game = play(presets.zen({ width: 4, height: 4 }), { board: 'G... '.repeat(4), queue: 'II' }).run('hardDrop')
    expect(game.last('clear').rows).toEqual([4])
    expect(game.snapshot().status).toBe('playing')
  })
})

describe('goals and clocks', () => {
  test.each([
    ['sprint', 40],
    ['marathon', 150],
  ])('%s is finished at %i lines', (mode, goal) => {
    const game = lineMill(presets[mode]())
    expect(game.clear(goal - 1).snapshot()).toMatchObject({ status: 'playing', linesLeft: 1 })
    expect(game.clear(1).snapshot()).toMatchObject({ linesLeft: 0, over: { reason: 'finished', cells: [] } })
  })

  test('a goal is finished once its clear has settled, and may be passed', () => {
    const game = play({ ...presets.marathon(), goalLines: 1 }, { board: shaft(4), queue: 'I' }).run(I_DOWN_THE_RIGHT)
    expect(game.snapshot()).toMatchObject({ status: 'playing', lines: 4, linesLeft: 0 })
    expect(game.run('1000').last('gameOver').timeMs).toBe(600)
  })

  test.each([
    ['endless Marathon', presets.marathon({ endless: true })],
    ['Handheld', presets.handheld()],
    ['Zen', presets.zen()],
  ])('%s has no goal', (_name, rules) => {
    expect(lineMill(rules).clear(200).snapshot()).toMatchObject({
      status: 'playing',
      lines: 200,
      linesLeft: null,
      timeLeftMs: null,
    })
  })

  test('Ultra warns once, at 9,999 ms left, and ends at 120 seconds', () => {
    const game = play(presets.ultra()).run('500000')
    expect(game.eventsOf('timeWarning')).toEqual([{ type: 'timeWarning', timeMs: 110_001, timeLeftMs: 9999 }])
    expect(game.snapshot()).toMatchObject({ timeMs: 120_000, timeLeftMs: 0, over: { reason: 'time-up' } })
  })

  test('a lock-out comes before the goal', () => {
    const board = `GGGGGGGGG. ${'.GGGGGGGGG '.repeat(3)}`
    const game = low('practice', board, 'I', { goalLines: 1, entry: 'above', kicks: [[0, 2]] }).run(I_DOWN_THE_RIGHT)
    expect(game.snapshot()).toMatchObject({ lines: 1, over: { reason: 'lock-out' } })
  })

  test('the goal comes before the stage', () => {
    const game = lineMill({ ...presets.rush(), goalLines: 3 }).clear(3)
    expect([game.snapshot().over.reason, game.eventsOf('stageComplete')]).toEqual(['finished', []])
  })
})

describe('end()', () => {
  test.each([
    ['before the start', () => {}],
    ['in play', (game) => game.run('+left 100')],
    ['in a pause', (game) => game.run().pause()],
    ['in a clear', (game) => game.run('200 hardDrop 100')],
  ])('freezes the game as it stands %s', (_name, prepare) => {
    const game = play(presets.handheld(), { queue: 'I', board: 'GGG....GGG' })
    prepare(game)
    const before = game.snapshot()
    game.end()
    const ended = game.snapshot()
    expect(ended).toEqual({
      ...before,
      status: 'over',
      over: { reason: 'ended', cells: [] },
      ghost: null,
      canHold: false,
    })

    const told = game.events.length
    for (const action of ACTIONS) expect([game.act(action), game.press(action)]).toEqual([false, false])
    for (const call of ['start', 'pause', 'resume', 'end']) game[call]()
    game.advance(60_000)
    expect(game.snapshot()).toBe(ended)
    expect([game.events.length, game.dueIn()]).toEqual([told, null])
  })
})
