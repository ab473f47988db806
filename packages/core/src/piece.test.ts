import { describe, expect, test } from 'vitest'
import { presets, shapeOf } from './index'
import { MODES, outline, play, range } from './testing/play'

// Each piece in the square that it turns in: as it enters, then after each clockwise turn.
const TETROMINOES = {
  I: ['.... #### .... ....', '..#. ..#. ..#. ..#.', '.... .... #### ....', '.#.. .#.. .#.. .#..'],
  J: ['#.. ### ...', '.## .#. .#.', '... ### ..#', '.#. .#. ##.'],
  L: ['..# ### ...', '.#. .#. .##', '... ### #..', '##. .#. .#.'],
  O: ['## ##', '## ##', '## ##', '## ##'],
  S: ['.## ##. ...', '.#. .## ..#', '... .## ##.', '#.. ##. .#.'],
  T: ['.#. ### ...', '.#. .## .#.', '... ### .#.', '.#. ##. .#.'],
  Z: ['##. .## ...', '..# .## .#.', '... ##. .##', '.#. ##. #..'],
}

const cellsIn = (square, left = 0, top = 0) =>
  square
    .split(' ')
    .flatMap((row, down) => [...row].flatMap((mark, x) => (mark === '#' ? { x: left + x, y: top - down } : [])))
    .sort((a, b) => a.y - b.y || a.x - b.x)

describe.each(Object.entries(TETROMINOES))('%s', (kind, squares) => {
  test.each([
    ['rotateCw', [1, 2, 3, 0]],
    ['rotateCcw', [3, 2, 1, 0]],
  ])('turns within its square by %s', (action, rotations) => {
    const game = play(presets.zen(), { queue: kind })
    for (const rotation of rotations) {
      expect(game.act(action)).toBe(true)
      const cells = cellsIn(squares[rotation], kind === 'O' ? 4 : 3, 20)
      expect(game.snapshot().active).toEqual({ kind, rotation, cells })
      expect(game.last('rotate')).toMatchObject({ rotation, clockwise: action === 'rotateCw' })
    }
  })

  test('has the same shapes for a renderer', () => {
    const shapes = range(0, 3).map((rotation) => outline(shapeOf(presets.zen(), kind, rotation)))
    expect(shapes).toEqual(squares.map((square) => outline(cellsIn(square))))
  })

  test.each(['handheld', 'practice', 'rush'])('enters %s with its highest cell in the top row', (mode) => {
    expect(play(presets[mode](), { queue: kind }).cells().at(-1).y).toBe(19)
  })

  test.each(['marathon', 'sprint', 'ultra', 'zen'])('enters %s above the top, then goes down a row', (mode) => {
    expect(play(presets[mode](), { queue: kind }).y()).toBe(19)
  })
})

test('shapeOf counts from the bottom left, by y and then x, and defaults to the entering shape', () => {
  expect(shapeOf(presets.zen(), 'T')).toEqual(cellsIn('.#. ###', 0, 1))
})

test('a piece stays above the top when the row below is taken', () => {
  const game = play(presets.zen({ height: 4 }), { queue: 'T', board: '....G..... '.repeat(4) })
  expect([game.y(), game.snapshot().status]).toEqual([4, 'ready'])
})

test.each([
  [10, { I: 3, O: 4, T: 3 }],
  [4, { I: 0, O: 1, T: 0 }],
  [7, { I: 1, O: 2, T: 2 }],
  [24, { I: 10, O: 11, T: 10 }],
])('a piece enters a well %i wide centred, rounding left', (width, columns) => {
  for (const [queue, x] of Object.entries(columns)) expect(play(presets.zen({ width }), { queue }).x()).toBe(x)
})

describe('pentominoes', () => {
  const rules = presets.zen({ pieces: 'pentominoes' })
  const KINDS = [...'IFELJNMPQTUVWXYRZS']
  const turnsOf = (kind, flip = 1) =>
    range(0, 3).map((rotation) => outline(shapeOf(rules, kind, rotation).map(({ x, y }) => ({ x: x * flip, y }))))

  test.each(
    Object.entries({
      I: '#####',
      F: '.## ##. .#.',
      L: '...# ####',
      N: '##.. .###',
      P: '##. ###',
      T: '### .#. .#.',
      U: '#.# ###',
      V: '#.. #.. ###',
      W: '#.. ##. .##',
      X: '.#. ### .#.',
      Y: '..#. ####',
      Z: '##. .#. .##',
    }),
  )('%s is %s', (kind, shape) => {
    expect(turnsOf(kind)).toContain(shape)
  })

  test.each(['EF', 'JL', 'MN', 'QP', 'RY', 'SZ'])('%s are mirror images', ([kind, other]) => {
    expect(turnsOf(kind).sort()).toEqual(turnsOf(other, -1).sort())
  })

  test('no turn of one is another', () => {
    expect(new Set(KINDS.map((kind) => turnsOf(kind).sort()[0])).size).toBe(18)
  })

  test.each(KINDS)('%s is back where it was after four turns', (queue) => {
    const game = play(rules, { queue })
    const before = game.cells()
    expect(game.run('rotateCw*4').cells()).toEqual(before)
    expect(game.eventsOf('rotate')).toHaveLength(4)
  })

  test('I enters flat and turns about its middle cell', () => {
    const game = play(rules, { queue: 'I' })
    expect(game.cells()).toEqual(cellsIn('#####', 2, 19))
    expect(game.run('rotateCw').cells()).toEqual(cellsIn('# # # # #', 4, 21))
  })

  test.each(MODES)('each enters the smallest well of %s', (mode) => {
    const small = presets[mode]({ pieces: 'pentominoes', width: 5, height: 4 })
    for (const queue of KINDS) expect(play(small, { queue }).snapshot().status).toBe('ready')
  })

  test.each(KINDS)('%s can turn against either wall', (queue) => {
    for (const wall of ['left', 'right']) {
      for (const turns of range(0, 3)) {
        expect(play(rules, { queue }).run(`rotateCw*${turns} ${wall}*9`).act('rotateCw')).toBe(true)
      }
    }
  })

  test.each(MODES)('there are no spins in %s', (mode) => {
    expect(presets[mode]({ pieces: 'pentominoes' }).spins).toBe(false)
  })
})
