import fc from 'fast-check'
import { expect, test } from 'vitest'
import { plainSearch, textOf } from '../bot/testing/plain-search.mjs'
import { positions } from '../bot/testing/positions'
import { stateOf } from '../game/game'
import { presets } from '../index'
import { anyRules } from '../testing/arbitraries'
import { cellsAt } from '../piece'
import { spotsOf } from './spots'

// The search for routes is held against the same plain search in bot/placements.test.ts.

const cramped = fc
  .record({
    width: fc.integer({ min: 4, max: 7 }),
    halfTurns: fc.boolean(),
    allSpins: fc.boolean(),
    instant: fc.boolean(),
  })
  .map(({ instant, ...options }) => ({
    ...presets.sprint({ ...options, height: 12 }),
    gravityMs: [instant ? 0 : 1000],
  }))

test.each([
  ['any rules', anyRules],
  ['cramped wells with spins', cramped],
])('under %s, the flood finds the places and spins of a plain search', (_, rules) => {
  const holds = (game) => {
    const spots = spotsOf(stateOf(game)).map(({ shape, x, y, spin }) => [textOf(cellsAt(shape.masks, x, y)), spin])
    expect(spots.sort()).toEqual([...plainSearch(game)].map(([cells, { spin }]) => [cells, spin]).sort())
  }
  fc.assert(fc.property(positions(rules, { maxSteps: 8 }), holds), { seed: 1, numRuns: 150 })
})
