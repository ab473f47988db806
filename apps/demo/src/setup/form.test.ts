import { presets } from '@blocks/core'
import { expect, test } from 'vitest'
import { readParameters } from '../link/read-link'
import { linkTo } from '../link/write-link'
import { MODE_NAMES } from '../modes'
import { defaultsOf, formOf, hasField, readForm } from './form'

const read = (mode, changes, kept) => readForm({ mode, changes, kept })
const searchOf = (form) => new URL(linkTo(readForm(form).props)).search
const search = (mode, changes, kept) => searchOf({ mode, changes, kept })
const propsAt = (parameters) => readParameters(new URLSearchParams(parameters)).props

/** The rules that the form's link gives to whoever opens it. */
function rulesOf(mode, changes, kept) {
  const { props, problems } = readParameters(new URLSearchParams(search(mode, changes, kept)))
  expect(problems).toEqual([])
  return props.rules ?? presets[props.mode](props.options)
}

test('fields start from the values of the mode', () => {
  const defaults = (mode, changes = {}) => defaultsOf({ mode, changes })
  expect(defaults('practice')).toMatchObject({ width: '10', hold: 'true', speed: 'medium', lineClearDelayMs: '0' })
  expect(defaults('rush')).toMatchObject({ hold: 'false', lineClearDelayMs: '200' })
  expect(defaults('ultra')).toMatchObject({ goalLines: '0', timeLimit: '120', gravityMs: '1000', lockDelayMs: '500' })
  expect(defaults('marathon', { endless: 'true' })).toMatchObject({ goalLines: '0' })
})

test('the link carries only what differs from the mode', () => {
  expect(search('rush', { width: '10', height: ' 12 ', hold: 'true', arrMs: '0', seed: '' })).toBe(
    '?mode=rush&height=12&hold=true&arr-ms=0',
  )
})

test.each(MODE_NAMES)('%s with every field at its default is the plain mode', (mode) => {
  expect(search(mode, defaultsOf({ mode, changes: {} }))).toBe(`?mode=${mode}`)
})

test('an option of another mode is left out', () => {
  const changes = { speed: 'fast', endless: 'true' }
  expect(search('practice', changes)).toBe('?mode=practice&speed=fast')
  expect(search('marathon', changes)).toBe('?mode=marathon&endless=true')
  expect(read('zen', changes).fault).toBeUndefined()
  expect(search('rush', { timeLimit: '60', allSpins: 'true' })).toBe('?mode=rush')
  expect(hasField({ mode: 'rush', changes: {} }, 'timeLimit')).toBe(false)
})

test.each([
  [{ width: '3' }, { field: 'width', min: 4, max: 24 }],
  [{ width: 'ten' }, { field: 'width', min: 4, max: 24 }],
  [
    { width: '4', pieces: 'pentominoes' },
    { field: 'width', min: 5, max: 24 },
  ],
  [
    { height: '6', garbageRows: '3' },
    { field: 'garbageRows', min: 0, max: 2 },
  ],
  [{ goalLines: '-1' }, { field: 'goalLines', min: 0, max: 1_000_000 }],
  [{ timeLimit: '1.5' }, { field: 'timeLimit', min: 0, max: 86_400 }],
  [{ gravityMs: '60001' }, { field: 'gravityMs', min: 0, max: 60_000 }],
  [{ lockDelayMs: 'x' }, { field: 'lockDelayMs', min: 0, max: 60_000 }],
  [{ dasMs: '99999' }, { field: 'dasMs', min: 0, max: expect.any(Number) }],
  [{ seed: 'x'.repeat(257) }, { field: 'seed' }],
])('a bad value is named, with what would be right: %#', (changes, fault) => {
  expect(read('zen', changes)).toEqual({ fault })
})

test('it sets the goal, gravity and the lock delay', () => {
  expect(rulesOf('zen', { goalLines: '7', timeLimit: '90', gravityMs: '250', lockDelayMs: '100' })).toEqual({
    ...presets.zen(),
    ...{ goalLines: 7, timeLimitMs: 90_000, gravityMs: [250], lock: { delayMs: 100, resets: 15, refill: true } },
  })
  expect(rulesOf('handheld', { gravityMs: '0', lockDelayMs: '0' })).toMatchObject({
    gravityMs: null,
    lock: { delayMs: 0, resets: 8, refill: false },
  })
})

test('half turns, SRS+ and all spins are options, which the form reads back', () => {
  const changes = { halfTurns: 'true', srsPlus: 'true', allSpins: 'true' }
  expect(rulesOf('sprint', changes)).toMatchObject({ halfTurns: true, kicks: 'srs+', allSpins: true })
  expect(search('sprint', changes)).not.toContain('rules')
  expect(formOf(propsAt(search('sprint', changes))).changes).toEqual(changes)
  expect(search('sprint', { ...changes, pieces: 'pentominoes' })).toBe(
    '?mode=sprint&pieces=pentominoes&half-turns=true',
  )
})

test('numbers and seeds are read as they were meant', () => {
  expect(search('zen', { width: '１２', dasMs: '90 ms', seed: '“bako–timu”' })).toBe(
    '?mode=zen&width=12&das-ms=90&seed=bako-timu',
  )
})

test('the seed of a link keeps its deal, until another is typed', () => {
  const form = formOf(propsAt({ mode: 'zen', seed: '４２' }))
  expect(readForm(form).props.seed).toBe('４２')
  expect(readForm({ ...form, changes: { seed: '４３' } }).props.seed).toBe('43')
})

test('a position and rules are kept, under the changes', () => {
  const rules = { ...presets.zen(), previews: 2 }
  const { mode, kept } = formOf(propsAt({ rules: JSON.stringify(rules), board: 'GGG....GGG', queue: 'IO' }))
  expect(propsAt(search(mode, { height: '12' }, kept))).toMatchObject({
    ...{ rules: { ...rules, height: 12 }, board: 'GGG....GGG', queue: 'IO' },
  })
  expect(read(mode, { width: '8' }, kept).fault).toEqual({ field: 'position' })
  expect(rulesOf(mode, { pieces: 'pentominoes' }, { rules })).toEqual({
    ...presets.zen({ pieces: 'pentominoes' }),
    previews: 2,
  })
})

test('the drill is kept under other changes, and only in Zen', () => {
  const { changes } = formOf(propsAt('mode=zen&drill=true'))
  expect(search('zen', { ...changes, halfTurns: 'true' })).toBe('?mode=zen&half-turns=true&drill=true')
  expect(search('zen', { drill: 'false' })).toBe('?mode=zen')
  expect(search('sprint', changes)).toBe('?mode=sprint')
})

test('it sets the mechanics', () => {
  const changes = { instant: 'true', gravityMs: '70', rising: '5', deal: 'fewRepeats', tries: '6', firstLevel: '3' }
  expect(rulesOf('practice', changes)).toMatchObject({
    ...{ gravityMs: [0], lock: { delayMs: 500 }, risingMs: [5000] },
    ...{ deal: { history: 4, tries: 6 }, levels: { first: 3 } },
  })
  expect(hasField({ mode: 'practice', changes }, 'gravityMs')).toBe(false)
  expect(rulesOf('survival', { rising: '0' })).toEqual(presets.marathon({ endless: true }))
  expect(read('zen', { rising: '61' }).fault).toEqual({ field: 'rising', min: 0, max: 60 })
  expect(read('classic', { history: '9' }).fault).toEqual({ field: 'history', min: 1, max: 8 })
})

test.each([
  'mode=marathon&time-limit-ms=90000&entry-delay-ms=100&early-turns=true&goal-score=500&hidden-stack=true',
  'mode=classic&start-level=19&entry-delay-ms=0',
  `mode=zen&pieces=${encodeURIComponent('{"A":"X","C":["XX/X.","X./X."]}')}`,
  `mode=classic&pieces=${encodeURIComponent('{"A":"X"}')}`,
  'mode=classic&pieces=tetrominoes',
])('the form gives back the short link %s', (parameters) => {
  expect(propsAt(searchOf(formOf(propsAt(parameters))))).toEqual(propsAt(parameters))
})

test.each([
  '{"C":"XX/X."}',
  '\ufeff{\r\n  "c": "xx / x.",\r\n}\r\n',
  '{“C”: ‘XX/X.’}',
  '```json\n{ "hold": true, "pieces": { "C": "XX/X." } }\n```',
])('shapes are read as they were meant: %j', (shapes) => {
  expect(rulesOf('zen', { pieces: 'own', shapes })).toEqual(presets.zen({ pieces: { C: 'XX/X.' } }))
})

test.each([
  ['{"C":"XX/X', { word: 'shapesNotJson' }],
  ['', { word: 'shapesNotJson' }],
  ['{"A":"X","C":"../.."}', { word: 'shapeEmpty', kind: 'C' }],
  ['{"C":"XX/X"}', { word: 'shapesWrong', reason: expect.stringContaining('pieces.C row 2') }],
  ['[]', { word: 'shapesWrong', reason: expect.any(String) }],
])('wrong shapes are named: %s', (text, shapes) => {
  expect(read('zen', { pieces: 'own', shapes: text })).toEqual({ fault: { field: 'shapes', shapes } })
})
