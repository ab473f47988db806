import { describe, expect, test } from 'vitest'
import { createGame, presets, shapeOf, shapesOf } from './index'
import { encodeReplay, verifyReplay } from './replay'
import { dealOf } from './testing/deal'
import { MODES, outline, picture, play } from './testing/play'

const SMALL = { C: 'XX/X.', D: '.../XXX/...' }
const withShapes = (pieces, options) => presets.zen({ pieces, ...options })
const outlinesAsItTurns = (game) => [0, 1, 2, 3].map(() => outline(game.run('rotateCw').cells()))

describe('own shapes', () => {
  test('one picture turns within its square', () => {
    const game = play(withShapes(SMALL), { queue: 'C' })
    expect(outlinesAsItTurns(game)).toEqual(['## .#', '.# ##', '#. ##', '## #.'])
    expect(game.x()).toBe(4)
  })

  test('a list gives each state, and the rotation counts on as it wraps', () => {
    const game = play(withShapes({ K: ['X./.X', 'XX/..'] }))
    expect(outlinesAsItTurns(game)).toEqual(['##', '#. .#', '##', '#. .#'])
    expect(game.eventsOf('rotate').map(({ rotation }) => rotation)).toEqual([1, 2, 3, 0])
  })

  test('the square enters centred, and the cells decide the row', () => {
    const game = play({ ...withShapes({ A: '.../.../..X' }), entry: 'inside' })
    expect(game.cells()).toEqual([{ x: 5, y: 19 }])
  })

  test('a shape that is taller than the well enters standing on the floor', () => {
    const rules = withShapes({ I: 'X..../X..../X..../X..../X....' }, { height: 4 })
    expect(play({ ...rules, entry: 'inside' }).y()).toBe(0)
  })

  test('under cascade gravity, only cells that touch hold together', () => {
    const rules = withShapes({ K: 'X.X/.../.X.' }, { width: 4, lineGravity: 'cascade' })
    expect(play(rules, { board: 'G... G.GG' }).run('hardDrop settle').stack()).toEqual(picture('K... G.K.'))
  })

  test('X in a board is garbage, unless a shape has that letter', () => {
    const floorWith = (pieces) => play(withShapes(pieces, { width: 4 }), { board: 'X...' }).stack()
    expect([floorWith(SMALL), floorWith({ X: 'X' })]).toEqual([['G...'], ['X...']])
  })

  test('the order in which they are written changes neither the rules nor the deal', () => {
    const [rules, reordered] = [withShapes(SMALL), { ...withShapes(SMALL), pieces: { D: SMALL.D, C: SMALL.C } }]
    const game = createGame({ rules: reordered, seed: 1, record: true })
    expect(JSON.stringify(game.rules)).toBe(JSON.stringify(rules))
    expect(dealOf(reordered, 1, 20)).toEqual(dealOf(rules, 1, 20))
    expect(verifyReplay(encodeReplay(game), { rules })).toEqual(game.snapshot())
  })

  test.each(MODES)('as an option of %s, they bring a list of kicks and no spins', (mode) => {
    expect(createGame({ rules: presets[mode]({ pieces: SMALL }) }).rules).toMatchObject({
      kicks: expect.any(Array),
      spins: false,
    })
  })

  test('Classic keeps its lack of kicks', () => {
    expect(presets.classic({ pieces: presets.classic().pieces })).toEqual(presets.classic())
  })
})

test.each([
  [{}, 'pieces', /"pentominoes" or an object of 1 to 25 shapes/],
  [{ G: 'X' }, 'pieces', /named "G".*garbage/],
  [{ c: 'X' }, 'pieces', /named "c"; use one capital letter/],
  [{ C: 'XX/X' }, 'pieces.C', /pieces\.C row 2 is 1 wide, but the picture is 2 tall/],
  [{ C: 'XX/x.' }, 'pieces.C', /pieces\.C row 2 has "x"; use X/],
  [{ C: 'XX\nX.' }, 'pieces.C', /row 1 has "\\n".*\/ between rows/],
  [{ C: '../..' }, 'pieces.C', /has no X/],
  [{ C: 'X/X/X/X/X/X' }, 'pieces.C', /1 to 5 rows/],
  [{ C: 7 }, 'pieces.C', /a picture/],
  [{ C: ['X', 'X', 'X'] }, 'pieces.C', /1, 2 or 4, not a list of 3/],
  [{ C: ['XX/X.', 'X'] }, 'pieces.C[1]', /2 rows, as the first/],
  [{ C: ['XX/X.', 'XX/X-'] }, 'pieces.C[1]', /C\[1\] row 2 has "-"/],
  [{ W: 'XXXXX/...../...../...../.....' }, 'width', /from 5 to 24 with the shape W/],
])('%j is refused by field, shape and row', (pieces, field, message) => {
  const rules = { ...withShapes(SMALL, { width: 4 }), pieces }
  expect(() => createGame({ rules })).toThrow(
    expect.objectContaining({ code: 'invalid-rules', field, message: expect.stringMatching(message) }),
  )
})

test.each([
  ['kicks', 'srs'],
  ['spins', true],
])('own shapes refuse %s: %j', (field, value) => {
  const rules = { ...withShapes(SMALL), [field]: value }
  expect(() => createGame({ rules })).toThrow(expect.objectContaining({ field }))
})

test('shapesOf lists a set, with pictures that make the same shapes again', () => {
  expect(shapesOf({ pieces: SMALL })).toEqual([
    { kind: 'C', picture: 'XX/X.', side: 2, width: 2, height: 2 },
    { kind: 'D', picture: '.../XXX/...', side: 3, width: 3, height: 1 },
  ])
  for (const { kind, picture } of shapesOf({ pieces: 'pentominoes' })) {
    expect(shapeOf({ pieces: { [kind]: picture } }, kind, 1)).toEqual(shapeOf({ pieces: 'pentominoes' }, kind, 1))
  }
})
