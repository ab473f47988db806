import fc from 'fast-check'
import { decoder, encoder, Field, Mino } from 'tetris-fumen'
import { describe, expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { encodeReplay } from '../replay'
import { expectRefusal } from '../testing/refusal'
import { fumenOfReplay, readFumen, writeFumen } from './index'

/** What `tetris-fumen` shows of each page. */
const shown = (code) =>
  decoder.decode(code).map((page) => ({
    field: page.field.str({ garbage: false }).replaceAll('_', '.').replaceAll('X', 'G'),
    piece: page.operation ? { kind: page.operation.type, cells: page.mino().positions() } : null,
    comment: page.comment,
  }))

const row = (cells) => fc.string({ unit: fc.constantFrom(...cells), minLength: 10, maxLength: 10 })
const field = fc
  .array(fc.oneof(row('___IOTSZLJX'), row('IX')), { maxLength: 23 })
  .map((rows) => Field.create(rows.join('')))
const operation = fc
  .record({
    type: fc.constantFrom(...'IOTSZLJ'),
    rotation: fc.constantFrom('spawn', 'right', 'reverse', 'left'),
    x: fc.nat(9),
    y: fc.nat(22),
  })
  .filter((given) => Mino.from(given).isValid())
const words = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('', '<b>&amp;</b> 100%u', '次は T'))
const quiz = fc.constantFrom('#Q=[S](T)IOLJZ', '#Q=[](I)', '#Q=[](O)T;then more', '#Q=[](L)J so it looks')
const pagesWith = (comment) =>
  fc.array(fc.record({ field, operation, comment, flags: fc.record({ lock: fc.boolean() }) }, { requiredKeys: [] }), {
    minLength: 1,
    maxLength: 25,
    size: 'max',
  })

describe('reading and writing', () => {
  test('keep each field, piece and comment, as tetris-fumen sees them', () => {
    const keeps = (pages) => {
      const code = encoder.encode(pages)
      expect(readFumen(code)).toMatchObject(shown(code))
      expect(shown(writeFumen(readFumen(code)))).toEqual(shown(code))
    }
    fc.assert(fc.property(pagesWith(fc.oneof(words, quiz)), keeps), { seed: 24, numRuns: 60 })
  })

  test('keep the queue that the pieces make', () => {
    const keeps = (pages) => {
      const read = readFumen(encoder.encode(pages))
      expect(readFumen(writeFumen(read))).toEqual(read)
    }
    fc.assert(fc.property(pagesWith(words), keeps), { seed: 25, numRuns: 60 })
  })
})

describe('pages that are written by hand', () => {
  const piece = (kind, ...places) => ({ kind, cells: places.map(([x, y]) => ({ x, y })) })

  test('keep full rows, and a queue beside their words', () => {
    const [first, second] = readFumen(writeFumen([{ board: 'GGGGGGGGGG' }, { board: '', queue: 'TI', comment: 'Go' }]))
    expect(first).toMatchObject({ field: 'GGGGGGGGGG', board: '', comment: '' })
    expect(second).toMatchObject({ field: '', queue: 'TI', comment: '#Q=[](T)I;Go' })
  })

  test('deal a piece once, though it is shown on its way', () => {
    const flat = (y) => piece('I', [0, y], [1, y], [2, y], [3, y])
    const pages = [{ field: '', piece: flat(5) }, { field: '', piece: flat(0) }, { field: 'IIII......' }]
    expect(readFumen(writeFumen(pages)).map(({ queue }) => queue)).toEqual(['I', 'I', ''])
  })

  test.each([
    [{ field: 'CC........' }, 'not C'],
    [{ field: 'GG..' }, 'not 4'],
    [{ field: '', piece: piece('C', [0, 0], [0, 1], [1, 1]) }, 'this C'],
    [{ field: '', piece: piece('T', [0, 0], [1, 0], [2, 0], [3, 0]) }, 'this T'],
    [{ field: '', piece: piece('I', [0, 23], [1, 23], [2, 23], [3, 23]) }, 'inside its field'],
    [{ field: '', comment: 'あ'.repeat(700) }, 'not 4200'],
    [{ field: '', comment: '#Q=what' }, 'a quiz'],
  ])('are refused with what a fumen cannot hold: %#', (page, cause) => {
    expectRefusal(() => writeFumen([page]), 'fumen-misfit', cause)
  })

  test('are refused if there are none, or more than can be read', () => {
    expectRefusal(() => writeFumen([]), 'invalid-argument', 'one or more')
    expectRefusal(() => writeFumen(Array(1e6).fill({ field: '' })), 'fumen-misfit', '20000')
  })
})

describe('a replay', () => {
  test('gives a page for each piece, on the stack that it met', () => {
    const game = createGame({ rules: presets.marathon(), board: 'GGG....GGG', queue: 'IOT', record: true })
    const locks = []
    game.on((event) => event.type === 'lock' && locks.push({ kind: event.kind, cells: event.cells }))
    for (let count = 0; count < 3; count++) {
      game.act('hardDrop')
      game.advance(1000)
    }
    const pages = shown(fumenOfReplay(`https://example.com/#replay=${encodeReplay(game)}`))
    expect(pages.map((page) => page.piece)).toEqual(locks)
    expect(pages.map((page) => page.field)).toEqual(['GGG....GGG', '', '....OO....\n....OO....'])
  })

  test('of Classic keeps its letters, as its own shapes are the usual seven', () => {
    const game = createGame({ rules: presets.classic(), queue: 'TL', record: true })
    game.start()
    while (!game.snapshot().pieces || !game.snapshot().active) game.advance(1000)
    expect(shown(fumenOfReplay(encodeReplay(game)))[0].piece.kind).toBe('T')
    expect(readFumen(writeFumen(game))[0]).toMatchObject({
      board: expect.stringContaining('TTT'),
      queue: expect.stringMatching(/^L/),
    })
  })

  test('with no piece played gives its start', () => {
    const game = createGame({ rules: presets.zen(), board: 'GGG....GGG', record: true })
    expect(shown(fumenOfReplay(encodeReplay(game)))).toEqual([{ field: 'GGG....GGG', piece: null, comment: '' }])
  })

  test.each([
    [{ width: 6 }, 'not 6'],
    [{ pieces: 'pentominoes' }, 'this I'],
    [{ pieces: { O: 'XX/XX', T: 'XX/X.' } }, 'this T'],
  ])('is refused with %j', (options, cause) => {
    const game = createGame({ rules: presets.zen(options), record: true })
    expectRefusal(() => fumenOfReplay(encodeReplay(game)), 'fumen-misfit', cause)
  })
})
