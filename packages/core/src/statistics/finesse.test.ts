import { describe, expect, test } from 'vitest'
import { presets } from '../index'
import { analyzeGame } from '../replay/index'
import { play, range } from '../testing/play'

/** Plays a script that ends in a lock, and gives that piece's statistics. */
function judge(queue, script, { rules = presets.zen(), board = '' } = {}) {
  const game = play(rules, { queue, board })
  analyzeGame(game)
  game.run(script)
  return analyzeGame(game).placements.at(-1)
}

const spell = ({ fewestKeys }) => fewestKeys.map(({ action, toWall }) => action + (toWall ? '!' : '')).join(' ')
const HOLD_LEFT = '+left 600 -left'

describe('the faults of a piece', () => {
  test.each([
    ['a drop from the entry', 'T', '', 0, ''],
    ['three taps to the wall', 'T', 'left*3', 2, 'left!'],
    ['a key held to the wall', 'T', HOLD_LEFT, 0, 'left!'],
    ['three turns for one', 'T', 'rotateCw*3', 2, 'rotateCcw'],
    ['there and back', 'T', 'left right', 2, ''],
    ['three taps where the wall and a tap back would do', 'O', 'left*3', 1, 'left! right'],
    ['a turn of O', 'O', 'rotateCw', 1, ''],
    ['an S turned right and moved, onto the cells of an S turned left', 'S', 'rotateCw left', 1, 'rotateCcw'],
    ['an I upside down', 'I', 'rotateCw*2', 2, ''],
    ['a press against the wall', 'T', `${HOLD_LEFT} left`, 1, 'left!'],
    ['soft drops, which are free', 'T', 'softDrop*5 left', 0, 'left'],
    ['presses before a hold', 'TL', 'left*3 rotateCw hold right', 0, 'right'],
    ['a hold that is refused', 'TL', 'hold left hold right', 2, ''],
  ])('%s', (_, queue, script, faults, keys) => {
    const piece = judge(queue, `${script} hardDrop`)
    expect([piece.faults, spell(piece)]).toEqual([faults, keys])
  })

  test('are never below 0, as when a key is still held from the piece before', () => {
    const piece = judge('OO', '+left 600 hardDrop 600 hardDrop')
    expect([piece.presses, piece.faults, spell(piece)]).toEqual([1, 0, 'left!'])
  })

  test('under instant gravity are counted on the stack, where a held key would end in a pit', () => {
    const position = { rules: { ...presets.zen(), gravityMs: [0] }, board: 'G..GGGGGGG' }
    expect(spell(judge('O', 'left*3 hardDrop', position))).toBe('left!')
    expect(judge('O', 'left*2 hardDrop', position).faults).toBe(0)
  })

  test('suit own shapes', () => {
    const piece = judge('S', 'rotateCw*3 left*5 hardDrop', { rules: presets.classic() })
    expect([piece.faults, spell(piece)]).toEqual([6, 'rotateCw left!'])
  })

  test('leave out presses made while no piece was in play', () => {
    const position = { rules: presets.marathon(), board: 'GGG....GGG' }
    expect(judge('IT', 'hardDrop left right settle hardDrop', position)).toMatchObject({ presses: 3, faults: 0 })
  })

  test('count a half turn as one press only where the rules have it', () => {
    expect(judge('T', 'rotateCw*2 hardDrop').faults).toBe(0)
    const piece = judge('T', 'rotateCw*2 hardDrop', { rules: presets.zen({ halfTurns: true }) })
    expect([piece.faults, spell(piece)]).toEqual([1, 'rotate180'])
  })

  test('allow three turns where pieces turn one way', () => {
    const piece = judge('T', 'rotateCw*3 hardDrop', { rules: presets.practice() })
    expect([piece.faults, spell(piece)]).toEqual([0, 'rotateCw rotateCw rotateCw'])
  })

  test('are judged for a piece that locks by itself', () => {
    expect(judge('T', 'left*3 land 500', { rules: presets.sprint() }).faults).toBe(2)
  })

  test('are not judged after a tuck', () => {
    const piece = judge('O', 'left right land left*4 hardDrop', { board: 'GG........ .......... ..........' })
    expect(piece).toMatchObject({ faults: 0, fewestKeys: null, cells: expect.arrayContaining([{ x: 0, y: 0 }]) })
  })

  test('are judged on the stack as it was before the piece cleared it', () => {
    expect(judge('I', 'left*3 hardDrop', { board: '....GGGGGG' }).faults).toBe(2)
  })
})

describe.each([
  ['Zen', presets.zen(), 'IJLOSTZ', 4],
  ['half turns and SRS+', presets.zen({ halfTurns: true, kicks: 'srs+' }), 'IJLOSTZ', 3],
  ['pentominoes in a narrow well', presets.zen({ pieces: 'pentominoes', width: 6 }), 'IFX', 4],
])('under %s', (_, rules, kinds, most) => {
  test.each([...kinds])(`the keys shown for %s reach the same cells, and are at most ${most}`, (kind) => {
    for (const turns of range(0, 3)) {
      for (const column of range(0, rules.width - 1)) {
        const piece = judge(kind, `rotateCw*${turns} left*9 right*${column} hardDrop`, { rules })
        const keys = piece.fewestKeys.map(({ action, toWall }) => `+${action} ${toWall ? 600 : 1} -${action}`)
        expect(judge(kind, `${keys.join(' ')} hardDrop`, { rules })).toMatchObject({ cells: piece.cells, faults: 0 })
        expect(keys.length).toBeLessThanOrEqual(most)
      }
    }
  })
})
