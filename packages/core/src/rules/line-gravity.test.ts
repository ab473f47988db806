import { describe, expect, test } from 'vitest'
import { presets } from '../index'
import { I_DOWN_THE_RIGHT, picture, play } from '../testing/play'

const drop = (lineGravity, board, options) =>
  play(presets.zen({ lineGravity, ...options }), { board, queue: 'IT' }).run(I_DOWN_THE_RIGHT)

describe('after one row clears', () => {
  const board = `
    SS........
    OO..T.....
    GGGGGGGGG.
    .GGG.GGGGG
    .GGG..GGGG`

  test('naive gravity moves each row above it down by one', () => {
    expect(drop('naive', board).stack()).toEqual(
      picture(`
      .........I
      SS.......I
      OO..T....I
      .GGG.GGGGG
      .GGG..GGGG`),
    )
  })

  test.each(['sticky', 'cascade'])('%s gravity lets each group fall until it lands', (gravity) => {
    expect(drop(gravity, board).stack()).toEqual(
      picture(`
      .........I
      SS.......I
      OO.......I
      .GGG.GGGGG
      .GGGT.GGGG`),
    )
  })
})

test('naive gravity moves a row down by the cleared rows below it', () => {
  const board = `
    J.........
    GGGGGGGGG.
    .L........
    GGGGGGGGG.`
  expect(drop('naive', board).stack()).toEqual(
    picture(`
    J........I
    .L.......I`),
  )
})

test('cells that touch only at a corner are not one group', () => {
  const board = `
    .S........
    S.........
    GGGGGGGGG.`
  expect(drop('sticky', board).stack().at(-1)).toBe('SS.......I')
})

test('falling groups do not merge with what they pass', () => {
  const board = `
    .S........
    GGGGGGGGG.
    G.GGGGGG.G
    G.GGGGGG.G`
  expect(drop('sticky', board).stack().slice(-2)).toEqual(picture('G.GGGGGG.G GSGGGGGG.G'))
})

test('two pieces hooked around each other fall as one', () => {
  const board = `
    JJJ.......
    JLLL......
    JJJL......
    .LLL......
    GGGGGGGGG.`
  expect(drop('cascade', board).stack()).toEqual(
    picture(`
    JJJ.......
    JLLL.....I
    JJJL.....I
    .LLL.....I`),
  )
})

test('under cascade gravity, two locked pieces of one letter stay two', () => {
  const stackOf = (lineGravity) =>
    play(presets.zen({ lineGravity, width: 8 }), { board: 'GGGG.... ..GGGGGG', queue: 'OOI' })
      .run('left*3 hardDrop left hardDrop right*2 hardDrop')
      .stack()
  expect(stackOf('sticky')).toEqual(picture('OOOO.... OOOO.... ..GGGGGG'))
  expect(stackOf('cascade')).toEqual(picture('..OO.... OOOO....'))
})

test('under cascade gravity, parts that a clear cut apart stay apart when they touch again', () => {
  // The I cuts the J in two, and its top lands on its foot. The new J clears the ledge under both, and
  // the foot goes down the hole alone.
  const board = `
    JJ......
    GJGG....
    .J..T...
    GGGG....
    G.GGGG.G`
  const game = play(presets.zen({ lineGravity: 'cascade', width: 8 }), { board, queue: 'IJ' })
  expect(game.run('right*2 hardDrop').stack()).toEqual(
    picture(`
    JJ......
    .J......
    GGGGT...
    G.GGGG.G`),
  )
  expect(game.run('right*3 hardDrop').stack()).toEqual(
    picture(`
    JJ...J..
    GJGGGG.G`),
  )
})

describe('a chain', () => {
  // The I fills one row, and what stood on it falls into the rows below.
  const board = `
    Z.........
    S.........
    GGGGGGGGG.
    .GGGGGGGGG
    .GGGGGGGGG`
  const steps = `
    S.........
    GGGGGGGGG.
    .GGGGGGGGG`

  test('clears all the rows that one fall fills as one step, which pays k times the plain value', () => {
    const game = drop('cascade', board, { startLevel: 2 })
    expect(game.eventsOf('clear')).toMatchObject([
      { chain: 1, lines: 1, points: 100 * 2 },
      { chain: 2, lines: 2, rows: [0, 1], points: 2 * 300 * 2 },
    ])
    expect(game.snapshot()).toMatchObject({ lines: 3, combo: 1 })
  })

  test('pays each step at its own level', () => {
    const rules = { ...presets.zen({ lineGravity: 'sticky' }), levels: { lines: 1, max: null } }
    const game = play(rules, { board: steps, queue: 'I' }).run(I_DOWN_THE_RIGHT)
    expect(game.eventsOf('clear').map(({ points }) => points)).toEqual([100, 2 * 100 * 2])
  })

  test('does not multiply the bonus for an empty well', () => {
    const game = play(presets.zen({ lineGravity: 'sticky' }), { board: 'S......... GGG....GGG .GGGGGGGGG', queue: 'I' })
    expect(game.run('hardDrop').last('clear')).toMatchObject({ chain: 2, perfect: true, points: 2 * 100 + 800 })
  })

  test('counts quads and back-to-back by its first step alone', () => {
    const game = drop('sticky', `${'S......... '.repeat(4)} GGGGGGGGG. ${'.GGGGGGGGG '.repeat(4)}`)
    expect(game.last('clear')).toMatchObject({ chain: 2, lines: 4, backToBack: false, spin: 'none' })
    expect(game.snapshot()).toMatchObject({ quads: 0, backToBack: false })
  })

  test('gives each step its own clear delay, and waits before each one-row fall', () => {
    const game = drop('sticky', steps, { lineClearDelayMs: 100, lineGravityDelayMs: 10 })
    expect(game.run('109').snapshot()).toMatchObject({ phase: 'clearing', clearing: [] })
    expect(game.stack().slice(-3)).toEqual(picture('S........I .......... .GGGGGGGGG'))
    expect(game.run('1').stack().slice(-2)).toEqual(picture('S........I .GGGGGGGGG'))
    game.run('settle')
    // Two falls fill the floor row; after it clears, the rest of the I has one more to make.
    expect([game.last('clear').timeMs, game.last('spawn').timeMs]).toEqual([200 + 120, 200 + 230])
  })
})

test('naive gravity waits once for each cleared row', () => {
  const game = drop('naive', 'J......... GGGGGGGGG. GGGGGGGGG.', { lineGravityDelayMs: 30 })
  const rowOfJ = () => game.snapshot().rows.findIndex((row) => row[0] === 'J')
  expect(['29', '1', '29', '1'].map((ms) => game.run(ms) && rowOfJ())).toEqual([2, 1, 1, 0])
  expect(game.last('spawn').timeMs).toBe(260)
})
