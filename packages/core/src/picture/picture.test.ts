import { JSDOM } from 'jsdom'
import { describe, expect, test } from 'vitest'
import { readFumen, writeFumen } from '../fumen'
import { createGame, presets } from '../index'
import { expectRefusal } from '../testing/refusal'
import { readPicture, toDrawing, toSvg } from './index'

const rowsOf = (position, options) => [...readPicture(position, options).rows].reverse()
const ROWS = ['GGG....GGG', 'GGTTTGGGGG']

describe('a picture reads the same', () => {
  test.each(
    Object.entries({
      'indented, among blank lines': `\n\n  ${ROWS.join(' \r\n\r\n\t')}\n`,
      'on one line': ROWS.join(' '),
      'with slashes': ROWS.join('/'),
      'in small letters': ROWS.join('\n').toLowerCase(),
      'in other signs': 'XXX____XXX\n##TTT#####',
      'spaced out': ROWS.map((row) => [...row].join(' ')).join('\n'),
      'from a word processor': '\ufeff“GGG….GGG\u00a0\nGGTTTGGGGG”',
      'in a quoted block of code': `> \`\`\`text\n> ${ROWS.join('\n> ')}\n> \`\`\``,
      'between walls': '|GGG    GGG|\n|GGTTTGGGGG|\n+----------+',
      'between walls, on one line': '|GGG....GGG| |GGTTTGGGGG| +----------+',
      'in emoji': '⬜⬜⬜⬛️⬛⬛⬛⬜⬜⬜\n⬜⬜🟪🟪🟪⬜⬜⬜⬜⬜',
      'from solution-finder': `2\n${ROWS.join('\n')}`,
    }),
  )('%s', (_, board) => expect(rowsOf({ board })).toEqual(ROWS))
})

test.each([
  [{ board: 'GGG....GGG\nGG..' }, 'invalid-board', 'line 2'],
  [{ board: 'GG?.' }, 'invalid-board', '"?"'],
  [{ board: 'GGG    GGG' }, 'invalid-board', 'spaces'],
  [{ board: '.'.repeat(101) }, 'invalid-board', '100'],
  [{ board: '.\n'.repeat(20_000) }, 'invalid-board', '20000'],
  [{ board: '', next: 'TP' }, 'invalid-queue', '"P"'],
  [{ board: '', hold: 'TT' }, 'invalid-queue', 'one piece'],
  [{}, 'invalid-board', 'text'],
  ['GGG.', 'invalid-argument', 'position'],
])('a bad position is refused with its cause: %#', (position, code, cause) => {
  expectRefusal(() => toSvg(position), code, cause)
})

test('a picture is as tall as its stack, with up to two of the empty rows over it', () => {
  expect(rowsOf({ board: `${'....\n'.repeat(18)}GG..` })).toEqual(['....', '....', 'GG..'])
  expect(rowsOf({ board: 'GG..' }, { height: 2 })).toEqual(['....', 'GG..'])
})

test('a letter may be an outline', () => {
  expect(rowsOf({ board: ROWS.join('\n') }, { outline: 't' })).toEqual(['GGG....GGG', 'GGtttGGGGG'])
})

test('any letter is drawn, and X is garbage unless a piece has it', () => {
  expect(rowsOf({ board: 'AKX.' })).toEqual(['AKG.'])
  const pieces = { X: '...../.X.X./...../..X../.....', C: ['XX/X.'] }
  expect(readPicture({ board: 'CX..', next: 'X', hold: 'C' }, { pieces })).toMatchObject({
    rows: ['CX..'],
    next: [{ rows: ['.X.', '...', 'X.X'] }],
    hold: { rows: ['C.', 'CC'] },
  })
})

test('a snapshot has its whole well, its piece and its ghost', () => {
  const snapshot = createGame({ rules: presets.zen({ height: 8 }), queue: 'O' }).snapshot()
  const rows = rowsOf(snapshot)
  expect(rows.length).toBeGreaterThanOrEqual(8)
  expect(rows.filter((row) => /[^.]/.test(row))).toEqual(['....OO....', '....OO....', '....oo....', '....oo....'])
})

test('a snapshot of pentominoes previews pentominoes', () => {
  const { next } = readPicture(createGame({ rules: presets.zen({ pieces: 'pentominoes' }), queue: 'TI' }).snapshot())
  expect(next[0].rows).toEqual(['IIIII'])
})

test('a snapshot of own shapes is drawn, and has previews if its shapes are given', () => {
  const { rules, snapshot } = createGame({ rules: presets.zen({ pieces: { C: 'XX/X.' } }) })
  expect(rowsOf(snapshot()).join('').match(/C/g)).toHaveLength(3)
  expect(readPicture(snapshot()).next).toEqual([])
  expect(readPicture(snapshot(), { pieces: rules.pieces }).next[0].rows).toEqual(['C.', 'CC'])
})

test('a page of a fumen has its full rows, its piece and its quiz', () => {
  const piece = { kind: 'I', cells: [0, 1, 2, 3].map((x) => ({ x, y: 1 })) }
  const [page] = readFumen(writeFumen([{ field: 'GGGGGGGGGG', piece, comment: '#Q=[S](I)O' }]))
  expect(rowsOf(page)).toEqual(['IIII......', 'GGGGGGGGGG'])
  expect(readPicture(page)).toMatchObject({ hold: { kind: 'S' }, next: [{ kind: 'I' }, { kind: 'O' }] })
})

test('nothing is drawn outside the picture', () => {
  const { width, height, patches } = toDrawing({ board: 'G...', next: 'IOTSZLJI', hold: 'I' }, { cellSize: 15 })
  const isInside = (patch) =>
    patch.x >= 0 && patch.y >= 0 && patch.x + patch.width <= width && patch.y + patch.height <= height
  expect(patches.filter((patch) => !isInside(patch))).toEqual([])
})

describe('an SVG', () => {
  const open = (svg) => new JSDOM(svg, { contentType: 'image/svg+xml' }).window.document

  test('has each cell in its place and colour', () => {
    const svg = open(toSvg({ board: ROWS.join('\n') }, { cellSize: 10, colors: { T: 'red' } }))
    const places = [...svg.querySelectorAll('[fill=red]')].map(
      (cell) => `${cell.getAttribute('x')},${cell.getAttribute('y')}`,
    )
    expect(places).toEqual(['20,10', '30,10', '40,10'])
  })

  test('keeps its title as text', () => {
    const title = '</title><script>alert("&amp;")</script> 日本 🎉'
    const svg = open(toSvg({ board: 'G.' }, { title: `${title}\0\ud800` }))
    expect(svg.querySelector('title').textContent).toBe(`${title}\ufffd\ufffd`)
    expect(new Set([...svg.querySelectorAll('*')].map((node) => node.localName))).toEqual(
      new Set(['svg', 'title', 'rect']),
    )
  })

  test.each([
    { colors: { T: 'url(#a)' } },
    { colors: { T: 'red" x="1' } },
    { colors: { sky: 'red' } },
    { cellSize: NaN },
  ])('is refused with %j', (options) =>
    expectRefusal(() => toSvg({ board: 'T.' }, options), 'invalid-argument', Object.keys(options)[0]),
  )
})
