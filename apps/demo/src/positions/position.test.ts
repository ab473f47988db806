import { expect, test } from 'vitest'
import { looksLikeFumen, readPicture, startFrom } from './position'

const start = (text, queue = '', pieces = 'tetrominoes') => startFrom({ ...readPicture(text), queue }, 'zen', pieces)

test.each([
  'T.........\nGGG.GGGGGG',
  '\ufefft.........\r\nggg.gggggg\r\n',
  '\n\n  T_________  \n\n\t###_XXXXXX\n',
  '..........\rT000000000\u200b\rGGG0GGGGGG',
  '|T.........|\n|GGG.GGGGGG|\n+----------+',
  'T . . . . . . . . .\nG G G . G G G G G G',
  '> T.........\n> GGG.GGGGGG',
  'T………\nGGG.GGGGGG',
  'Ｔ．．．．．．．．．\nＧＧＧ．ＧＧＧＧＧＧ',
  '🟪⬛⬛⬛⬛⬛⬛⬛⬛⬛️\n⬜⬜⬜⬛⬜⬜⬜⬜⬜⬜️',
  '🟪⬜⬜⬜⬜⬜⬜⬜⬜⬜\n🟫🟫🟫⬜🟫🟫🟫🟫🟫🟫',
  '4\nT_________\nXXX_XXXXXX',
  '```\nT.........\nGGG.GGGGGG\n```',
])('a picture reads the same however it was typed: %j', (text) => {
  expect(looksLikeFumen(text)).toBe(false)
  expect(start(text, 't, i o').props).toEqual({
    mode: 'zen',
    options: {},
    board: 'T.........\nGGG.GGGGGG',
    queue: 'TIO',
  })
})

test('the well is as wide as the picture', () => {
  expect(start('GG..GG').props.options).toEqual({ width: 6 })
  expect(() => start('G.G')).toThrow(expect.objectContaining({ word: 'pictureWidth', count: 3 }))
  expect(() => start('.'.repeat(25))).toThrow(expect.objectContaining({ word: 'pictureWidth', count: 25 }))
})

test('the well grows to leave four rows over the stack', () => {
  expect(start('G...\n'.repeat(16)).raisedTo).toBeUndefined()
  expect(start('G...\n'.repeat(19)).raisedTo).toBe(23)
  expect(start('G...\n'.repeat(21)).props.options.height).toBe(25)
  expect(start('G...\n'.repeat(39)).props.options.height).toBe(40)
  expect(() => start('G...\n'.repeat(41))).toThrow('41 rows')
})

test('full rows are removed and counted', () => {
  expect(start('T...\nIIII\ng#xo\nGG.G')).toMatchObject({ rowsCleared: 2, props: { board: 'T...\nGG.G' } })
})

test('a word is no full row', () => {
  expect(() => start('hello')).toThrow('line 1 has "H"')
})

test('a bad row is named by its line in the pasted text', () => {
  expect(() => start('\nGGGG\nG..G\nG.G')).toThrow('line 4 has 3 cells')
})

test('letters belong to the chosen pieces', () => {
  expect(() => start('PP....')).toThrow('line 1 has "P"')
  expect(() => start('', 'TP')).toThrow('queue letter 2')
  expect(start('PP....', 'p', 'pentominoes').props).toMatchObject({ options: { pieces: 'pentominoes' }, queue: 'P' })
})
