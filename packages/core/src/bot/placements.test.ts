import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { anyRules } from '../testing/arbitraries'
import { placements } from './index'
import { countSequences, SEQUENCES } from './testing/count-sequences.mjs'
import { plainSearch, textOf } from './testing/plain-search.mjs'
import { lockAfter, positions } from './testing/positions'

function expectPlainSearch(game) {
  const found = placements(game)
  const byCells = new Map(found.map(({ cells, spin, actions }) => [textOf(cells), { spin, steps: actions.length }]))
  expect(byCells.size).toBe(found.length)
  expect(byCells).toEqual(plainSearch(game))
  expect(found.map((placement) => lockAfter(game, placement))).toEqual(found)
  return found
}

const size = fc.record({ width: fc.integer({ min: 5, max: 24 }), height: fc.integer({ min: 4, max: 40 }) })
const cases = Object.keys(presets).flatMap((mode) => ['tetrominoes', 'pentominoes'].map((pieces) => [mode, pieces]))

test.each(cases)('%s with %s: placements are those of a plain search, and each locks as it says', (mode, pieces) => {
  const rules = fc.oneof(fc.constant({}), size).map((options) => presets[mode]({ ...options, pieces }))
  fc.assert(
    fc.property(positions(rules), (game) => void expectPlainSearch(game)),
    { seed: mode.length, numRuns: 15 },
  )
})

test('the same holds under rules of any other kind', () => {
  fc.assert(
    fc.property(positions(anyRules), (game) => void expectPlainSearch(game)),
    { seed: 1, numRuns: 80 },
  )
})

test('the same holds in cramped wells, where spins of both kinds are common', () => {
  const rules = fc.integer({ min: 4, max: 7 }).map((width) => presets.sprint({ width, height: 8 }))
  const found = fc.sample(positions(rules), { seed: 1, numRuns: 300 }).flatMap(expectPlainSearch)
  expect(new Set(found.map(({ spin }) => spin))).toEqual(new Set(['none', 'mini', 'full']))
})

test('the same holds with half turns, SRS+ and all spins, where any piece but O may spin', () => {
  const rules = fc
    .record({
      width: fc.integer({ min: 4, max: 7 }),
      halfTurns: fc.boolean(),
      allSpins: fc.boolean(),
      kicks: fc.constantFrom('srs', 'srs+'),
    })
    .map((options) => presets.sprint({ ...options, height: 8 }))
  const games = positions(rules, { maxSteps: 5, queues: [...'IIJLSTZ'] })
  const found = fc.sample(fc.noBias(games), { seed: 1, numRuns: 300 }).flatMap(expectPlainSearch)
  const spinners = found.filter(({ spin }) => spin !== 'none').map(({ kind }) => kind)
  expect(new Set(spinners)).toEqual(new Set('IJLSTZ'))
  expect(found.some(({ actions }) => actions.includes('rotate180'))).toBe(true)
})

test.each(Object.entries(SEQUENCES))('%s has the known numbers of placement sequences', (queue, counts) => {
  const game = createGame({ rules: presets.sprint({ hold: false }), queue })
  expect([1, 2, 3, 4].map((depth) => countSequences(game, placements, depth))).toEqual(counts.slice(0, 4))
})

test('a slot under a roof is reached by a spin, but not without a soft drop', () => {
  const board = 'GGGG......\nGGG...GGGG\nGGGG.GGGGG'
  const inSlot = (rules) =>
    placements(createGame({ rules, board, queue: 'T' })).find(({ cells }) => textOf(cells) === '4,0 3,1 4,1 5,1')
  expect(inSlot(presets.sprint())).toMatchObject({ kind: 'T', spin: 'full' })
  expect(inSlot({ ...presets.sprint(), softDrop: null })).toBeUndefined()
})

test('a piece that has spent its upward kicks is not offered a climb', () => {
  const game = createGame({ rules: { ...presets.zen({ width: 6 }), kicks: [[0, 1]] }, queue: 'T' })
  const isUpright = ({ cells }) => cells[3].y === 2
  const toFloor = () => {
    while (game.act('softDrop'));
  }
  for (let kick = 0; kick < 15; kick++) {
    toFloor()
    expect(placements(game).some(isUpright)).toBe(true)
    expect([game.act('rotateCw'), game.act('rotateCcw')]).toEqual([true, true])
  }
  toFloor()
  expect(expectPlainSearch(game).some(isUpright)).toBe(false)
})
