import { describe, expect, test } from 'vitest'
import { presets } from '../index'
import { ACTIONS, MODES, play } from '../testing/play'

const wide = (script, handling) => play(presets.zen({ width: 24 }), { queue: 'TT', handling }).run(script)
const handheld = (script, options) => play(presets.handheld(), { queue: 'TT', ...options }).run(script)

/** Each move as its direction and time, such as `←170`. */
const moves = (game) =>
  game
    .eventsOf('move')
    .map(({ dx, dy, timeMs }) => (dy ? '↓' : dx < 0 ? '←' : '→') + timeMs)
    .join(' ')

describe('a held direction', () => {
  test('moves at once, after 170 ms, then every 40 ms, until it is released', () => {
    const game = wide('+left 260 -left 500')
    expect(moves(game)).toBe('←0 ←170 ←210 ←250')
    expect(game.eventsOf('move').map(({ cause }) => cause)).toEqual(['input', 'repeat', 'repeat', 'repeat'])
  })

  test('follows the handling', () => {
    expect(moves(wide('5 +right 125', { dasMs: 100, arrMs: 10 }))).toBe('→5 →105 →115 →125')
  })

  test('waits 1 ms when dasMs is 0', () => {
    expect(moves(wide('+right 41', { dasMs: 0 }))).toBe('→0 →1 →41')
  })

  test('crosses a well 24 wide in one millisecond when arrMs is 0', () => {
    const game = wide('left*10 +right 169', { arrMs: 0 })
    expect(game.x()).toBe(1)
    expect(game.run('1').x()).toBe(21)
  })

  test('with arrMs 0 takes the next piece to the wall in the millisecond after it enters', () => {
    const game = wide('+left 200 hardDrop', { arrMs: 0 })
    expect(game.x()).toBe(10)
    expect(game.run('1').x()).toBe(0)
  })

  test('ignores a second press', () => {
    expect(moves(wide('+left 100 +left 70'))).toBe('←0 ←170')
  })

  test('gives way to a tap the other way, then carries on, charged', () => {
    expect(moves(wide('+left 180 +right 50 -right 60'))).toBe('←0 ←170 →180 ←250 ←290')
  })

  test('loses to the later one, which has its own timer', () => {
    expect(moves(wide('+left 100 +right 220 -left 30'))).toBe('←0 →100 →270 →310 →350')
  })

  test('keeps its pace through a turn', () => {
    expect(moves(wide('+left 190 +rotateCw -rotateCw 100'))).toBe(moves(wide('+left 290')))
  })

  test('is not reported as refused at the wall', () => {
    const game = wide('+left 5000')
    expect([game.x(), game.eventsOf('refused')]).toEqual([0, []])
  })

  test('charges through a clear, and the repeats due in it are lost', () => {
    const game = handheld('200 hardDrop 10 +left 290', { queue: 'IT', board: 'GGG....GGG' })
    expect(moves(game)).toBe('←460 ←500')
  })

  test('does not come from act', () => {
    expect(moves(wide('left 1000'))).toBe('←0')
  })
})

describe('a held soft drop', () => {
  test('repeats every 35 ms, and each row pays', () => {
    const game = wide('+softDrop 110 -softDrop 100')
    expect([moves(game), game.snapshot().score]).toEqual(['↓0 ↓35 ↓70 ↓105', 4])
  })

  test('is never slower than gravity', () => {
    const game = play(presets.marathon({ startLevel: 15 })).run('+softDrop 21')
    expect([moves(game), game.snapshot().score]).toEqual(['↓0 ↓7 ↓14 ↓21', 4])
  })

  test('with softDropMs 0 reaches the floor in the next millisecond, without locking', () => {
    const game = handheld('+softDrop 1', { handling: { softDropMs: 0 } })
    expect(game.y()).toBe(0)
    expect(game.snapshot()).toMatchObject({ score: 18, pieces: 0 })
    expect(game.run('500').last('lock').timeMs).toBe(501)
  })
})

test.each([
  ['rotateCw', 'rotate'],
  ['rotateCcw', 'rotate'],
  ['hardDrop', 'lock'],
  ['hold', 'hold'],
])('%s never repeats', (action, type) => {
  const game = wide(`+${action} 2000 +${action} 2000`)
  expect([game.eventsOf(type).length, game.eventsOf('refused').length]).toEqual([1, 0])
})

describe('slam', () => {
  const TAP = '+right -right'

  test('a second tap within 180 ms sends the piece to the wall', () => {
    const game = handheld(`${TAP} 180 ${TAP}`)
    expect(game.x()).toBe(7)
    expect(game.eventsOf('move').map(({ cause }) => cause)).toEqual(['input', 'slam', 'slam', 'slam'])
  })

  test('it stops at the stack', () => {
    expect(handheld(`land ${TAP} ${TAP}`, { board: '.........G' }).x()).toBe(6)
  })

  test.each([
    ['a tap after 181 ms', `${TAP} 181 ${TAP}`, 5],
    ['an opposite press between', `${TAP} +left -left ${TAP}`, 4],
    ['a new piece between', `200 ${TAP} hardDrop ${TAP}`, 4],
    ['a hold between', `${TAP} hold ${TAP}`, 4],
    ['act', 'right right', 5],
  ])('there is none with %s', (_name, script, x) => {
    expect(handheld(script).x()).toBe(x)
  })

  test('a pause forgets the last tap', () => {
    const game = handheld(TAP)
    game.pause()
    game.resume()
    expect(game.run(TAP).x()).toBe(5)
  })

  test('each cell travelled spends a reset', () => {
    // Four to the wall and four single steps back are all eight.
    expect(handheld(`land ${TAP} ${TAP} left*4 400 left 100`).last('lock').timeMs).toBe(500)
  })

  test.each(MODES.filter((mode) => mode !== 'handheld'))('it is off in %s unless the handling asks', (mode) => {
    const after = (handling) => play(presets[mode](), { queue: 'T', handling }).run(`${TAP} ${TAP}`).x()
    expect([after(), after({ slamMs: 100 })]).toEqual([play(presets[mode](), { queue: 'T' }).x() + 2, 7])
  })
})

describe('a hard drop just after a piece locked by itself', () => {
  const after = (script) => play(presets.sprint()).run(script)

  test('is refused from a key for 100 ms', () => {
    const game = after('land 599')
    expect([game.press('hardDrop'), game.last('refused').reason]).toEqual([false, 'too-soon'])
    expect(after('land 600').press('hardDrop')).toBe(true)
  })

  test('is carried out by act', () => {
    expect(after('land 500').act('hardDrop')).toBe(true)
  })

  test('needs no wait after another hard drop', () => {
    expect(after('+hardDrop -hardDrop').press('hardDrop')).toBe(true)
  })
})

describe('a pause', () => {
  test('releases every key', () => {
    const game = wide('+left +softDrop')
    game.pause()
    game.resume()
    expect(moves(game.run('1000 +left'))).toBe('←0 ↓0 ←1000')
  })

  test('lets neither keys nor time through', () => {
    const game = handheld('300')
    game.pause()
    const paused = game.snapshot()
    for (const action of ACTIONS) expect([game.act(action), game.press(action)]).toEqual([false, false])
    game.advance(60_000)
    expect(game.snapshot()).toBe(paused)
    game.resume()
    expect(moves(game.run('500'))).toBe('↓800')
  })
})

describe('within one millisecond', () => {
  test('the sideways repeat comes before the soft drop repeat, which restarts gravity', () => {
    const game = handheld('765 +softDrop +left 35', { handling: { dasMs: 35 } })
    expect(moves(game)).toBe('↓765 ←765 ←800 ↓800')
    expect(game.last('move').cause).toBe('repeat')
  })

  test('a repeat comes before the lock, and so resets it', () => {
    expect(handheld('land +left 500 -left 500', { handling: { dasMs: 500 } }).last('lock').timeMs).toBe(1000)
  })

  test('gravity comes before the lock', () => {
    const rules = { ...presets.handheld({ height: 4 }), lock: { delayMs: 0, resets: 0, refill: false } }
    expect(play(rules, { queue: 'T' }).run('1600').events.slice(1, 3)).toMatchObject([
      { type: 'move', timeMs: 1600 },
      { type: 'lock', timeMs: 1600 },
    ])
  })

  test("the lock comes before the mode's clock", () => {
    const game = play({ ...presets.ultra(), timeLimitMs: 500 }).run('land 500')
    expect(game.events.slice(-3).map(({ type }) => type)).toEqual(['lock', 'spawn', 'gameOver'])
  })

  test('a piece that enters is first touched in the next', () => {
    const game = play(presets.sprint(), { queue: 'TT', handling: { arrMs: 0 } }).run('left*3 land +left 500')
    expect([game.snapshot().pieces, game.x()]).toEqual([1, 3])
    expect(game.run('1').x()).toBe(0)
  })
})
