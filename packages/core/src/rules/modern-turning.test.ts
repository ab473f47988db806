import { describe, expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { pieceOf } from '../piece'
import { MODES, picture, play } from '../testing/play'
import { expectRefusal } from '../testing/refusal'
import { halfKicksFor, kicksFor } from './rotation'

const textOf = (kicks) => kicks.map(([x, y]) => `(${x},${y})`).join(' ')
const [I, T] = ['I', 'T'].map((kind) => pieceOf('tetrominoes', kind))

test('the new rules are left out while they have their defaults', () => {
  const off = { halfTurns: false, allSpins: false }
  for (const mode of MODES) {
    expect(JSON.stringify(presets[mode](off))).toBe(JSON.stringify(presets[mode]()))
    expect(createGame({ rules: { ...presets[mode](), ...off } }).rules).toStrictEqual(presets[mode]())
    expect(presets[mode]({ halfTurns: true, kicks: 'srs+', pieces: 'tetrominoes' })).toMatchObject({
      halfTurns: true,
      kicks: 'srs+',
    })
  }
})

describe('a half turn', () => {
  test('is refused unless the rules have it', () => {
    expect(play(presets.zen()).run('rotate180').last('refused')).toMatchObject({ reason: 'disabled' })
  })

  test('says so in its event, and kicks up from the floor', () => {
    const game = play(presets.zen({ halfTurns: true }), { queue: 'T' }).run('land rotate180 rotateCw')
    expect(game.eventsOf('rotate')).toStrictEqual([
      { type: 'rotate', timeMs: 0, rotation: 2, clockwise: true, half: true },
      { type: 'rotate', timeMs: 0, rotation: 3, clockwise: true },
    ])
    expect(game.y()).toBe(0)
  })

  test.each([
    [0, '(0,1) (1,1) (-1,1) (1,0) (-1,0)'],
    [1, '(1,0) (1,2) (1,1) (0,2) (0,1)'],
    [2, '(0,-1) (-1,-1) (1,-1) (-1,0) (1,0)'],
    [3, '(-1,0) (-1,2) (-1,1) (0,2) (0,1)'],
  ])('from rotation %d tries %s, and I only the first', (from, offsets) => {
    for (const kicks of ['srs', 'srs+']) {
      expect(textOf(halfKicksFor({ kicks }, T, from))).toBe(offsets)
      expect(textOf(halfKicksFor({ kicks }, I, from))).toBe(offsets.split(' ')[0])
    }
    expect(halfKicksFor(presets.handheld(), T, from)).toEqual(presets.handheld().kicks)
  })
})

test.each([
  [0, '(1,0) (-2,0) (-2,-1) (1,2)', '(-1,0) (2,0) (2,-1) (-1,2)'],
  [1, '(-1,0) (2,0) (-1,2) (2,-1)', '(-1,0) (2,0) (-1,-2) (2,1)'],
  [2, '(2,0) (-1,0) (2,1) (-1,-2)', '(-2,0) (1,0) (-2,1) (1,-2)'],
  [3, '(1,0) (-2,0) (1,-2) (-2,1)', '(1,0) (-2,0) (1,2) (-2,-1)'],
])('SRS+ has its own kicks for an I in rotation %d, and for no other piece', (from, ...offsets) => {
  expect([true, false].map((way) => textOf(kicksFor({ kicks: 'srs+' }, I, from, way)))).toEqual(offsets)
  expect(kicksFor({ kicks: 'srs+' }, T, from, true)).toEqual(kicksFor({ kicks: 'srs' }, T, from, true))
})

describe('all spins', () => {
  const twist = (allSpins) =>
    play(presets.zen({ width: 5, allSpins }), { board: 'G.... GG..G G..GG', queue: 'S' }).run(
      'rotateCw left land rotateCw hardDrop',
    )

  test('make a mini of any piece that turns into a place it cannot leave', () => {
    expect(twist(true).last('clear')).toMatchObject({ lines: 2, spin: 'mini', points: 400 })
    expect(twist(false).last('clear')).toMatchObject({ lines: 2, spin: 'none', points: 300 })
    expect(twist(true).stack()).toEqual(picture('G....'))
  })

  test('do not count a piece that could move', () => {
    const game = play(presets.zen({ allSpins: true }), { queue: 'S' }).run('land rotateCw hardDrop')
    expect(game.last('lock').spin).toBe('none')
  })

  test('need spins', () => {
    expectRefusal(() => presets.handheld({ allSpins: true }), 'invalid-option', 'options.allSpins', 'without spins')
  })
})
