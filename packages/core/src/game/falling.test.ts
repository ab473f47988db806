import { describe, expect, test } from 'vitest'
import { presets } from '../index'
import { MODES, picture, play } from '../testing/play'

const handheld = (script, options) => play(presets.handheld(), { queue: 'TT', ...options }).run(script)
const sprint = (script, options) => play(presets.sprint(), { queue: 'TT', ...options }).run(script)

/** Waits for the next lock, and gives its time. */
function lockTime(game) {
  while (!game.last('lock')) game.advance(game.dueIn())
  return game.last('lock').timeMs
}

describe('the start', () => {
  test('a new game is ready with its first piece in place, and time does not touch it', () => {
    const game = play(presets.handheld(), { queue: 'T' })
    game.advance(60_000)
    expect(game.snapshot()).toMatchObject({ status: 'ready', phase: 'falling', timeMs: 0, active: { kind: 'T' } })
    expect(game.events).toEqual([])
  })

  test.each(['act', 'press'])('a control by %s starts it and counts as a move', (call) => {
    const game = play(presets.handheld(), { queue: 'T' })
    expect(game[call]('left')).toBe(true)
    expect([game.snapshot().status, game.x()]).toEqual(['playing', 2])
  })

  test('a first hard drop starts Handheld and is refused as too soon', () => {
    const game = play(presets.handheld())
    expect(game.press('hardDrop')).toBe(false)
    expect([game.snapshot().status, game.last('refused').reason]).toEqual(['playing', 'too-soon'])
  })
})

describe('moving', () => {
  test.each([
    ['left', 0],
    ['right', 7],
  ])('the %s wall blocks a piece', (action, x) => {
    const game = handheld(`${action}*5`)
    expect(game.x()).toBe(x)
    expect(game.last('refused')).toMatchObject({ action, reason: 'blocked' })
  })

  test('a piece slides under an overhang, and the stack blocks it', () => {
    const board = `
      GGG.......
      G.........`
    expect(sprint('land left*3 hardDrop', { board, queue: 'I' }).stack()).toEqual(
      picture(`
      GGG.......
      GIIII.....`),
    )
  })

  test('there are 20 hidden rows above the well', () => {
    expect(play(presets.zen({ height: 7 })).snapshot().rows).toEqual(Array(27).fill('..........'))
  })

  test('above those it is solid', () => {
    // Each turn against the wall kicks the I four rows up, for as long as there is room.
    const game = play({ ...presets.zen(), kicks: [[2, 4]] }, { queue: 'I' })
    game.run('rotateCw left*9 rotateCcw '.repeat(5))
    expect([game.y(), game.act('rotateCw')]).toEqual([39, false])
  })

  test('the ghost is where a hard drop lands', () => {
    const game = sprint('', { board: '....G.....' })
    const { ghost } = game.snapshot()
    expect(ghost[0]).toEqual({ x: 3, y: 1 })
    expect(game.run('hardDrop').last('lock')).toEqual({
      type: 'lock',
      timeMs: 0,
      kind: 'T',
      cells: ghost,
      spin: 'none',
      dropped: 18,
    })
  })
})

describe('gravity', () => {
  const falls = (game) =>
    game
      .eventsOf('move')
      .filter(({ cause }) => cause === 'gravity')
      .map(({ timeMs }) => timeMs)

  test('moving and turning do not restart it', () => {
    expect(falls(handheld('500 left rotateCw 1100'))).toEqual([800, 1600])
  })

  test('a soft drop restarts it', () => {
    expect(falls(handheld('500 softDrop 1100'))).toEqual([1300])
  })

  test('it starts when a piece enters', () => {
    expect(falls(handheld('300 hardDrop 1000'))).toEqual([1100])
  })

  test('it keeps cycling while the piece rests', () => {
    expect(falls(handheld('land 400 left 450 left 50 left 750', { board: '...GGG....' }))).toEqual([1600])
  })

  test('it pays nothing', () => {
    expect(handheld('5000').snapshot().score).toBe(0)
  })
})

describe("Handheld's hard drop", () => {
  test.each([
    ['the first piece', ''],
    ['a later piece', '200 hardDrop'],
    ['a piece from hold', '500 hold'],
  ])('waits until %s has been in for 200 ms', (_name, script) => {
    const game = handheld(`${script} 199`)
    expect(game.act('hardDrop')).toBe(false)
    expect(game.last('refused').reason).toBe('too-soon')
    expect(game.run('1').act('hardDrop')).toBe(true)
  })
})

describe('step locking', () => {
  test.each([
    ['practice', 'land', 600],
    ['rush', '14400', 15_200],
  ])('%s locks on the step that finds no room', (mode, down, time) => {
    expect(lockTime(play(presets[mode](), { queue: 'T' }).run(`${down} 300 left right`))).toBe(time)
  })
})

describe('delay locking', () => {
  test.each(['handheld', 'marathon', 'sprint', 'ultra'])('%s locks after 500 ms of rest', (mode) => {
    expect(lockTime(play(presets[mode]()).run('100 land'))).toBe(600)
  })

  test.each([
    ['a move', 'T', 'left'],
    ['a turn of O', 'O', 'rotateCw'],
  ])('%s at rest zeroes the timer', (_name, queue, action) => {
    expect(lockTime(handheld(`land 400 ${action}`, { queue }))).toBe(900)
  })

  test('a refused move changes nothing', () => {
    expect(lockTime(handheld('left*3 land 400 left softDrop'))).toBe(500)
  })

  test.each([
    ['handheld', 8],
    ['sprint', 15],
  ])('%s has %i resets; then the piece still moves and the timer runs on', (mode, resets) => {
    const game = play(presets[mode](), { queue: 'O' }).run(`land ${'100 rotateCw '.repeat(resets)} 100`)
    expect(game.act('left')).toBe(true)
    expect(lockTime(game)).toBe(resets * 100 + 500)
  })

  test('a new piece has all its resets', () => {
    expect(lockTime(handheld('land rotateCw*8 hold land 400 left', { queue: 'OO' }))).toBe(900)
  })

  test('moves in the air spend no reset', () => {
    expect(lockTime(handheld('rotateCw*20 land 400 left', { queue: 'O' }))).toBe(900)
  })

  test('the timer counts only at rest', () => {
    // The resets are spent; then the T is kicked up and turned flat, a row above the floor.
    expect(lockTime(handheld(`land ${'left right '.repeat(4)} 300 rotateCw rotateCcw 400 softDrop`))).toBe(900)
  })

  const OFF_A_LEDGE = 'land rotateCw*15 300 left*2 softDrop'
  const ledge = { queue: 'O', board: '....GG....' }

  test('a new low zeroes the timer, but gives Handheld no resets back', () => {
    expect(lockTime(handheld(`${OFF_A_LEDGE} 400 left`, ledge))).toBe(800)
  })

  test('a new low gives all 15 back under the modern rules', () => {
    expect(lockTime(sprint(`${OFF_A_LEDGE} ${'100 rotateCw '.repeat(16)}`, ledge))).toBe(300 + 1500 + 500)
  })

  test('a turn that reaches a new low is paid for before the refill', () => {
    const spun = sprint(`land rotateCw ${'100 rotateCw 100 rotateCcw '.repeat(8)}`, { board: 'GGGG.GGGG.' })
    expect(lockTime(spun)).toBe(1500 + 500)
  })

  test.each(MODES.filter((mode) => mode !== 'zen'))('endless turning and shuffling still locks in %s', (mode) => {
    for (const queue of 'IJLOSTZ') {
      const game = play(presets[mode]({ height: 4 }), { queue })
      game.run('left 50 rotateCw 50 right 50 rotateCw 50 '.repeat(150))
      expect(game.snapshot().pieces).toBeGreaterThan(0)
    }
  })
})

test('in Zen only a hard drop locks', () => {
  const game = play(presets.zen(), { queue: 'T' }).run('3600000')
  expect([game.y(), game.dueIn()]).toEqual([19, null])
  expect(game.run('land 3600000').snapshot().pieces).toBe(0)
  expect(game.run('hardDrop').snapshot().pieces).toBe(1)
})

describe('hold', () => {
  const kinds = (game) => [game.snapshot().active.kind, game.snapshot().hold, game.snapshot().next[0]].join('')

  test('the first takes the next piece, and later ones swap', () => {
    const game = sprint('hold', { queue: 'TIOSZ' })
    expect(kinds(game)).toBe('ITO')
    expect(game.events).toMatchObject([
      { type: 'hold', kind: 'T' },
      { type: 'spawn', kind: 'I' },
    ])
    expect(kinds(game.run('hardDrop hold'))).toBe('TOS')
  })

  test('it works once for each lock', () => {
    const game = handheld('hold')
    expect([game.snapshot().canHold, game.act('hold'), game.last('refused').reason]).toEqual([
      false,
      false,
      'hold-used',
    ])
    expect(game.run('200 hardDrop').snapshot().canHold).toBe(true)
  })

  test('the piece comes back as a new one: unturned, at the top, with fresh timers', () => {
    const game = handheld('left softDrop*3 rotateCw hold 200 hardDrop 700 hold', { queue: 'TIO' })
    expect(game.snapshot().active).toEqual(handheld('').snapshot().active)
    expect(game.dueIn()).toBe(800)
  })
})
