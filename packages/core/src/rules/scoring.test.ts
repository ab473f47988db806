import { describe, expect, test } from 'vitest'
import { presets } from '../index'
import { I_DOWN_THE_RIGHT, lineMill, play, range, shaft } from '../testing/play'

const MODERN = ['marathon', 'sprint', 'ultra', 'zen']
const paid = (game) => game.eventsOf('clear').map(({ points }) => points)
const clearRows = (rules, rows) =>
  play(rules, { queue: 'I', board: shaft(rows) })
    .run(I_DOWN_THE_RIGHT)
    .last('clear')

describe.each(['handheld', 'practice', ...MODERN])('%s', (mode) => {
  test.each([
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
    [5, 1200],
  ])('%i rows pay %i times the level', (lines, points) => {
    const pieces = lines === 5 ? 'pentominoes' : 'tetrominoes'
    for (const startLevel of [1, 3]) {
      const board = `G......... ${shaft(lines)}`
      const game = play(presets[mode]({ pieces, startLevel }), { queue: 'I', board }).run(I_DOWN_THE_RIGHT)
      expect(game.last('clear')).toMatchObject({ lines, points: points * startLevel })
    }
  })

  test('each clear of a combo after the first adds 50, before the level', () => {
    expect(paid(lineMill(presets[mode]({ startLevel: 2 })).clear(4))).toEqual([200, 300, 400, 500])
  })

  test('a soft drop pays 1 a row and a hard drop 2, whatever the level', () => {
    const game = play(presets[mode]({ startLevel: 3 }), { queue: 'I' }).run('200 softDrop*5')
    expect(game.snapshot().score).toBe(5)
    expect(game.run('hardDrop').snapshot().score).toBe(5 + 2 * 14)
  })
})

test.each([
  ['handheld', 'before', 550],
  ['marathon', 'before', 550],
  ['practice', 'after', 1100],
])('%s pays at the level from %s the clear', (mode, _when, points) => {
  expect(lineMill(presets[mode]()).clear(10).last('clear').points).toBe(points)
})

describe('Rush', () => {
  test.each([
    [1, 100],
    [2, 400],
    [3, 900],
    [4, 1600],
  ])('%i rows pay %i at any stage', (lines, points) => {
    expect(clearRows(presets.rush({ startLevel: 5 }), lines)).toMatchObject({ lines, points })
  })

  test('drops, combos and an empty well pay nothing', () => {
    const game = play(presets.rush({ width: 4 }), { queue: 'II' }).run('hardDrop settle hardDrop')
    expect(game.last('clear')).toMatchObject({ combo: 2, perfect: true })
    expect(game.snapshot().score).toBe(200)
  })
})

// The moves of each position end with the T turned into its slot.
const MINI = { moves: 'left*3 land rotateCw', board: '.GGGGGGGGG' }
const MINI_DOUBLE = {
  moves: 'right*2 rotateCw*2 land left*4 rotateCcw',
  board: `
    GGG.......
    G.........
    GG........
    GG..GGGGGG
    GG.GGGGGGG`,
}
const FULL = {
  moves: 'rotateCw land rotateCw',
  board: `
    GGGG......
    GGG...GGGG
    GGGG.GGGGG`,
}
const TRIPLE = {
  moves: 'land right*2 rotateCcw',
  board: `
    .......GGG
    ........GG
    GGGGGGG.GG
    GGGGGG..GG
    GGGGGGG.GG`,
}
const LAST_KICK = {
  moves: TRIPLE.moves,
  board: `
    .......GGG
    ........GG
    GGGGGGG.GG
    GGGGGG..GG
    GGGGGG..GG`,
}

/** The position with a gap in each of its lowest `rows` rows, so that they do not clear. */
const leaveShort = ({ moves, board }, rows) => ({
  moves,
  board: board
    .trim()
    .split(/\s+/)
    .map((row, index, all) => (index < all.length - rows ? row : `${row.slice(0, 9)}.`))
    .join(' '),
})

const spinIn = (rules, { moves, board }) => play(rules, { board, queue: 'T' }).run(moves)

describe.each(MODERN)('T-spins in %s', (mode) => {
  test.each([
    ['mini', 0, 100, leaveShort(MINI, 1)],
    ['mini', 1, 200, MINI],
    ['mini', 2, 400, MINI_DOUBLE],
    ['full', 0, 400, leaveShort(FULL, 2)],
    ['full', 1, 800, leaveShort(FULL, 1)],
    ['full', 2, 1200, FULL],
    ['full', 3, 1600, TRIPLE],
  ])('a %s spin with %i rows pays %i times the level', (spin, lines, points, position) => {
    const game = spinIn(presets[mode]({ startLevel: 2 }), position)
    const { score } = game.snapshot()
    expect(game.run('hardDrop').last('lock')).toMatchObject({ spin, dropped: 0 })
    expect(game.snapshot()).toMatchObject({ lines, score: score + 2 * points, backToBack: lines > 0 })
  })
})

describe('a spin', () => {
  const spinOf = (game) => game.run('200 hardDrop').last('lock').spin

  test('is full by the last kick, though a corner beside its point is open', () => {
    expect(spinOf(spinIn(presets.zen(), LAST_KICK))).toBe('full')
  })

  test('stands when the piece locks by itself, and after a refused move', () => {
    expect(spinIn(presets.sprint(), FULL).run('left softDrop 500').last('lock').spin).toBe('full')
  })

  test('is lost by a hard or soft drop after the turn', () => {
    const board = `
      GGGG......
      GGGG......
      GGGG.GGGGG`
    for (const moves of ['rotateCw', 'rotateCw land'])
      expect(spinOf(spinIn(presets.zen(), { board, moves }))).toBe('none')
  })

  test('needs three corners', () => {
    expect(spinOf(spinIn(presets.zen(), { ...FULL, board: 'GGG...GGGG GGGG.GGGGG' }))).toBe('none')
  })

  test.each(['handheld', 'practice'])('is a plain clear in %s', (mode) => {
    const game = spinIn(presets[mode](), FULL).run('200 hardDrop')
    expect(game.last('clear')).toMatchObject({ lines: 2, spin: 'none', points: 300 })
  })
})

describe('back-to-back', () => {
  const twoQuads = (rules, above = '') =>
    play(rules, { board: above + shaft(8), queue: 'II' }).run(`${I_DOWN_THE_RIGHT} settle `.repeat(2))

  test('pays half as much again, and the combo is added after that', () => {
    expect(paid(twoQuads(presets.zen(), 'G......... '))).toEqual([800, 1200 + 50])
  })

  test.each([
    ['full', FULL, 1800],
    ['mini', MINI, 300],
  ])('joins four rows to a %s spin', (_spin, { board, moves }, points) => {
    // The I clears four rows that lie over the slot, and the O ends the combo.
    const game = play(presets.zen(), {
      board: `${shaft(4)} ${board}`.replace('GGGG......', 'GGGG.....G'),
      queue: 'IOT',
    })
    game.run(`${I_DOWN_THE_RIGHT} right*3 hardDrop ${moves} hardDrop`)
    expect(game.last('clear')).toMatchObject({ backToBack: true, points })
  })

  test.each(['handheld', 'practice'])('pays nothing in %s, nor does an empty well', (mode) => {
    expect(paid(twoQuads(presets[mode]()))).toEqual([800, 800 + 50])
  })

  test('makes the bonus for an empty well 3200', () => {
    expect(paid(twoQuads(presets.zen()))).toEqual([800, 1200 + 50 + 3200])
  })
})

test.each([
  [1, 100 + 800, 'I', '', 'GGG....GGG'],
  [2, 300 + 1200, 'O', '', 'GGGG..GGGG GGGG..GGGG'],
  [3, 500 + 1800, 'J', 'rotateCw', 'GGGG..GGGG GGGG.GGGGG GGGG.GGGGG'],
  [4, 800 + 2000, 'I', 'rotateCw right*4', shaft(4)],
])('%i rows that empty the well pay %i times the level', (lines, points, queue, moves, board) => {
  for (const startLevel of range(1, 2)) {
    const game = play(presets.zen({ startLevel }), { board, queue }).run(`${moves} hardDrop`)
    expect(game.last('clear')).toMatchObject({ lines, perfect: true, points: points * startLevel })
  }
})
