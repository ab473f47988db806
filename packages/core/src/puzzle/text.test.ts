import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BlocksError } from '../index'
import { seal } from '../replay/envelope'
import { expectRefusal } from '../testing/refusal'
import FORMAT_1 from './fixtures/format-1.json'
import { createPuzzle, decodePuzzle, encodePuzzle } from './index'

const [{ puzzle: PUZZLE, text: TEXT }] = FORMAT_1
const reseal = (change) => seal(change(TEXT.slice(0, -8)))

test.each(FORMAT_1)('format 1 opens, and is written the same: $puzzle.queue', ({ puzzle, text }) => {
  expect(decodePuzzle(text)).toEqual(puzzle)
  expect(encodePuzzle(puzzle)).toBe(text)
  expect(text).toMatch(/^[\w-]+$/)
})

test('the text is a puzzle wherever one is taken', () => {
  expect(createPuzzle(TEXT).snapshot()).toEqual(createPuzzle(PUZZLE).snapshot())
  expect([encodePuzzle(TEXT), encodePuzzle(JSON.stringify(PUZZLE))]).toEqual([TEXT, TEXT])
})

test.each([
  ` ${TEXT}\r\n`,
  `「${TEXT}」`,
  `Here is ${TEXT} for you`,
  `Try https://example.com/?puzzle=${TEXT}&lang=de.`,
  TEXT.match(/.{1,30}/g).join('\n'),
])('it opens as people paste it: %j', (pasted) => {
  expect(decodePuzzle(pasted)).toEqual(PUZZLE)
})

test('any cut or changed character is noticed', () => {
  for (let at = 0; at < TEXT.length; at++) {
    const changed = TEXT.slice(0, at) + (TEXT[at] === 'x' ? 'y' : 'x') + TEXT.slice(at + 1)
    for (const text of [TEXT.slice(0, at), changed]) expectRefusal(() => decodePuzzle(text), 'puzzle-damaged', 'puzzle')
  }
})

test('a later version is called that', () => {
  expectRefusal(() => decodePuzzle(reseal((text) => text.replace('1-', '2-'))), 'puzzle-version', 'newer')
})

test('forged digits with a right checksum give a puzzle or a message about one', () => {
  const forgery = fc.tuple(fc.integer({ min: 14, max: TEXT.length - 9 }), fc.stringMatching(/^[\w-]{1,4}$/))
  for (const [at, digits] of fc.sample(forgery, { seed: 1, numRuns: 400 })) {
    try {
      createPuzzle(reseal((text) => text.slice(0, at) + digits + text.slice(at + 1)))
    } catch (error) {
      expect(error).toBeInstanceOf(BlocksError)
      expect(error.code).toMatch(/^puzzle-/)
    }
  }
})
