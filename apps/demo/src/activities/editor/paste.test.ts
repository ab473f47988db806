import { createGame, presets } from '@blocks/core'
import { writeFumen } from '@blocks/core/fumen'
import { encodePuzzle } from '@blocks/core/puzzle'
import { expect, test } from 'vitest'
import { BLANK } from './draft'
import { attempt } from './fault'
import { readPasted } from './paste'
import { startFrom } from './position'

const draftFrom = (text, changes = {}) => {
  const draft = { ...BLANK, ...changes }
  return { ...draft, ...readPasted(text, draft)[0]?.changes }
}
const start = (text, changes?, mode = 'zen') => startFrom(draftFrom(text, changes), mode)
const faultIn = (text, changes?) => {
  const { word, values } = attempt(() => start(text, changes)).fault
  return { word, ...values }
}
const PENTOMINOES = { options: { pieces: 'pentominoes' } }

test.each([
  'T.........\nGGG.GGGGGG',
  '\ufefft.........\r\nggg.gggggg\r\n',
  '\n\n  T_________  \n\n\t###_XXXXXX\n',
  '..........\rT000000000\u200b\rGGG0GGGGGG',
  '|T.........|\n|GGG.GGGGGG|\n+----------+',
  '|T         |\n|GGG GGGGGG|',
  'T . . . . . . . . .\nG G G . G G G G G G',
  '> T.........\n> GGG.GGGGGG',
  'T………\nGGG.GGGGGG',
  'Ｔ．．．．．．．．．\nＧＧＧ．ＧＧＧＧＧＧ',
  '🟪⬛⬛⬛⬛⬛⬛⬛⬛⬛\ufe0f\n⬜⬜⬜⬛⬜⬜⬜⬜⬜⬜\ufe0f',
  '🟪⬜⬜⬜⬜⬜⬜⬜⬜⬜\n🟫🟫🟫⬜🟫🟫🟫🟫🟫🟫',
  '4\nT_________\nXXX_XXXXXX',
  '```\nT.........\nGGG.GGGGGG\n```',
  '"T.........\nGGG.GGGGGG"',
  'See https://example.com/?mode=zen&board=T.........%0AGGG.GGGGGG and tell me',
])('a picture reads the same however it was typed: %j', (text) => {
  expect(start(text, { queue: 't, ｉ o' }).props).toEqual({
    mode: 'zen',
    options: {},
    board: 'T.........\nGGG.GGGGGG',
    queue: 'TIO',
  })
})

test('the well is as wide as the picture', () => {
  expect(start('GG..GG').props.options).toEqual({ width: 6 })
  expect(faultIn('G.G')).toEqual({ word: 'pictureWidth', count: 3 })
  expect(faultIn('.'.repeat(25))).toEqual({ word: 'pictureWidth', count: 25 })
})

test('the well grows to leave four rows over the stack', () => {
  expect(start('G...\n'.repeat(16)).raisedTo).toBeUndefined()
  expect(start('G...\n'.repeat(21)).props.options.height).toBe(25)
  expect(start('G...\n'.repeat(39)).props.options.height).toBe(40)
  expect(faultIn('G...\n'.repeat(41))).toMatchObject({ word: 'pictureHeight', count: 41 })
})

test('nineteen rows in Handheld leave the first piece room', () => {
  const { options, board } = start('GGGGGGGGG.\n'.repeat(19), {}, 'handheld').props
  expect(createGame({ rules: presets.handheld(options), board, queue: 'T' }).snapshot().status).toBe('ready')
})

test('full rows are removed and counted', () => {
  expect(readPasted('T...\nIIII\ng#xo\nGG.G', BLANK)).toMatchObject([
    { fullRows: 2, changes: { cells: ['GG.G', 'T...'] } },
  ])
})

test('a bad row is named by its line in the pasted text, and an invisible character by its code', () => {
  expect(faultIn('hello')).toMatchObject({ word: 'pictureSign', line: 1, sign: '“h”' })
  expect(faultIn('\nGGGG\nG..G\nG.G')).toEqual({ word: 'pictureRow', line: 4, count: 3, width: 4 })
  expect(faultIn('G..G\nG.\u0007G')).toMatchObject({ line: 2, sign: 'U+0007' })
  expect(faultIn('G..G', { queue: 'T\u2800' })).toMatchObject({ word: 'queueSign', sign: 'U+2800' })
})

test('letters belong to the chosen pieces', () => {
  expect(faultIn('PP....')).toMatchObject({ word: 'pictureSign', sign: '“P”' })
  expect(faultIn('', { queue: 'TP' })).toMatchObject({ word: 'queueSign', sign: '“P”' })
  expect(start('PP....', { ...PENTOMINOES, queue: 'p' }).props).toMatchObject({ ...PENTOMINOES, queue: 'P' })
})

test('a fumen’s quiz replaces a queue typed before it, and a fumen without one leaves it', () => {
  const board = 'GGG....GGG'
  const quiz = writeFumen({ board, queue: 'TIO', held: 'S' })
  expect(draftFrom(quiz, { queue: 'LL' })).toMatchObject({ queue: 'TIO', held: 'S' })
  expect(start(quiz).props.queue).toBe('TSIO')
  expect(draftFrom(writeFumen({ board }), { queue: 'LL' })).toMatchObject({ cells: [board], queue: 'LL' })
})

test('a puzzle is taken whole, as a link or as JSON', () => {
  const puzzle = { title: 'Mine', board: 'GG..GG', queue: 'O', goal: { combo: 2 } }
  for (const text of [
    `https://example.com/?puzzle=${encodePuzzle(puzzle)}`,
    `Try:\n~~~\n${JSON.stringify(puzzle)}\n~~~`,
  ]) {
    expect(draftFrom(text)).toMatchObject({
      title: 'Mine',
      width: 6,
      queue: 'O',
      goal: { combo: '2', lines: undefined },
    })
  }
})

test.each([
  ['https://example.com/?mode=sprint&seed=tuesday', 'isGameLink'],
  ['https://example.com/#replay=blocks1-AAAA', 'isReplay'],
  ['https://example.com/about', 'isOtherLink'],
  ['v105@7eEfzjB', 'fumenVersion'],
  ['v115@vhAAg', 'fumenDamaged'],
  ['blockspuzzle1-AAAA', 'puzzleDamaged'],
  ['{"board": "G..G"}', 'badPuzzle'],
  ['G..G\n'.repeat(5000), 'tooLong'],
])('something else is called what it is: %#', (text, word) => {
  expect(faultIn(text).word).toBe(word)
})

test('a position is played in Classic with Classic’s own shapes', () => {
  expect(start('GGG.GGGGGG', {}, 'classic').props.options).toEqual({})
})
