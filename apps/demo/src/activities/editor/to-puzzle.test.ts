import { parsePuzzle } from '@blocks/core/puzzle'
import { expect, test } from 'vitest'
import { writeStored } from '../../stored'
import { LESSONS } from '../course/puzzles'
import { BLANK, draftOfPuzzle, withCell } from './draft'
import { attempt } from './fault'
import { storedDraft } from './kept-draft'
import { puzzleOf } from './to-puzzle'

const DRAFT = { ...BLANK, cells: ['GGG....GGG'], queue: 'i' }

test('every puzzle of the course comes out of the editor as it went in', () => {
  for (const { puzzle } of LESSONS) expect(parsePuzzle(puzzleOf(draftOfPuzzle(puzzle)))).toEqual(parsePuzzle(puzzle))
})

test('a smaller well leaves cells out, and a larger one brings them back', () => {
  const cells = withCell(DRAFT, 9, 5, 'T')
  expect(puzzleOf({ ...DRAFT, cells, width: 6, height: 4 }).board).toBe('GGG...')
  expect(puzzleOf({ ...DRAFT, cells }).board.split('\n')).toMatchObject({ length: 6, 0: '.........T' })
})

test('an empty well keeps its width', () => {
  expect(puzzleOf({ ...DRAFT, cells: [], width: 4 }).options).toEqual({ width: 4, height: 10 })
})

test('numbers may be typed in full width', () => {
  expect(puzzleOf({ ...DRAFT, goal: { lines: ' １２ ' } }).goal).toEqual({ lines: 12 })
})

test('what the other set of pieces lacks is left out, and the rest is still a puzzle', () => {
  const options = { pieces: 'pentominoes', kicks: 'srs+', allSpins: true }
  const puzzle = parsePuzzle(puzzleOf({ ...DRAFT, cells: ['OOT.......'], held: 'O', options }))
  expect(puzzle).toEqual({
    board: 'GGT.......',
    queue: 'I',
    goal: { lines: 1 },
    options: { pieces: 'pentominoes', height: 10 },
  })
})

test.each([
  [{ queue: '' }, 'needsQueue'],
  [{ queue: 'I'.repeat(201) }, 'queueTooLong'],
  [{ goal: {} }, 'needsGoal'],
  [{ goal: { combo: '0' } }, 'goalNumber'],
  [{ goal: { dig: true }, cells: [] }, 'needsGarbage'],
  [{ cells: ['GGGGGGGGGG'] }, 'fullRow'],
  [{ width: 4, options: { pieces: 'pentominoes' } }, 'tooNarrow'],
])('a draft says what it lacks: %#', (changes, word) => {
  expect(attempt(() => puzzleOf({ ...DRAFT, ...changes })).fault.word).toBe(word)
})

test('a draft that was stored in format 1 opens, and a damaged one is passed over', () => {
  const format1 =
    '{"title":"A","text":"","cells":["GGG....GGG"],"width":10,"height":10,"queue":"i","held":"T","goal":{"lines":"1"},"options":{"hold":true}}'
  writeStored('editor:1', format1)
  expect(puzzleOf(storedDraft())).toMatchObject({ title: 'A', board: 'GGG....GGG', queue: 'I', held: 'T' })
  for (const damaged of ['null', '{', format1.replace('["GGG....GGG"]', '7')]) {
    writeStored('editor:1', damaged)
    expect(storedDraft()).toBeUndefined()
  }
})
