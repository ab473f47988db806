import { describe, expect, test } from 'vitest'
import { presets } from '../index'
import { ACTIONS, I_DOWN_THE_RIGHT, lineMill, MODES, picture, play, shaft } from '../testing/play'

const single = (rules) => play(rules, { queue: 'IT', board: 'G......... GGG....GGG' }).run('200 hardDrop')

describe('a clear', () => {
  test('counts at the lock, while its rows stay in place', () => {
    const game = single(presets.handheld())
    expect(game.snapshot()).toMatchObject({
      phase: 'clearing',
      clearing: [0],
      lines: 1,
      score: 138,
      active: null,
      ghost: null,
      canHold: false,
    })
    expect(game.stack()).toEqual(picture('G......... GGGIIIIGGG'))
  })

  test.each(Object.entries({ handheld: 250, practice: 0, rush: 200, marathon: 400, sprint: 0, ultra: 0, zen: 0 }))(
    'in %s lasts %i ms of play, and the next piece enters as it ends',
    (mode, delay) => {
      const game = single(presets[mode]()).run('settle')
      expect(game.last('spawn')).toEqual({ type: 'spawn', timeMs: 200 + delay, kind: 'T' })
      expect(game.snapshot()).toMatchObject({ phase: 'falling', clearing: [], timeMs: 200 + delay })
      expect(game.stack()).toEqual(['G.........'])
    },
  )

  test.each(ACTIONS)('refuses %s, as there is no piece', (action) => {
    const game = single(presets.handheld())
    expect([game.act(action), game.last('refused').reason]).toEqual([false, 'no-piece'])
  })

  test('is told after its lock, and before the level it earns and the next piece', () => {
    const { events } = lineMill(presets.handheld()).clear(10)
    expect(events.slice(-4)).toMatchObject([
      { type: 'lock' },
      { type: 'clear' },
      { type: 'levelUp', level: 2 },
      { type: 'spawn' },
    ])
  })
})

describe.each(MODES)('%s reports', (mode) => {
  const FOUR = `${I_DOWN_THE_RIGHT} settle 1500 `
  // Room above, so that an I can stand up where it enters.
  const game = (board, queue) => play({ ...presets[mode](), entry: 'above' }, { board, queue })

  test('combos, which a lock with no clear ends', () => {
    const played = game('GGG....GGG '.repeat(2), 'IIO').run('200 hardDrop settle '.repeat(3))
    expect(played.eventsOf('clear').map(({ combo }) => combo)).toEqual([1, 2])
    expect(played.snapshot()).toMatchObject({ combo: 0, bestCombo: 2 })
  })

  test('hurdles', () => {
    const board = `
      GGGGGGGGG.
      .GGGGGGGG.
      GGGGGGGGG.`
    expect(game(board, 'I').run(FOUR).last('clear')).toMatchObject({ rows: [0, 2], hurdle: true })
  })

  test('back-to-back, which a lock with no clear leaves alone', () => {
    const played = game(shaft(8), 'IOI').run(`${FOUR} left*4 200 hardDrop settle ${FOUR}`)
    expect(played.eventsOf('clear')).toMatchObject([
      { backToBack: false, hurdle: false },
      { backToBack: true, combo: 1 },
    ])
    expect(played.snapshot()).toMatchObject({ backToBack: true, quads: 2 })
  })

  test('the end of back-to-back at an easy clear', () => {
    expect(
      game(shaft(5), 'II')
        .run(FOUR + FOUR)
        .snapshot(),
    ).toMatchObject({ lines: 5, backToBack: false, quads: 1 })
  })
})

test('five rows are difficult, but no quad', () => {
  const game = play(presets.zen({ pieces: 'pentominoes' }), { board: shaft(6), queue: 'I' }).run(I_DOWN_THE_RIGHT)
  expect(game.snapshot()).toMatchObject({ lines: 5, backToBack: true, quads: 0 })
})
