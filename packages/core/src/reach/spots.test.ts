import fc from 'fast-check'
import { expect, test } from 'vitest'
import { suggest } from '../bot/index'
import { plainSearch, textOf } from '../bot/testing/plain-search.mjs'
import { positions } from '../bot/testing/positions'
import { stateOf } from '../game/game'
import { createGame, presets } from '../index'
import { anyRules } from '../testing/arbitraries'
import { cellsOf } from '../piece'
import { reach, spotsOf } from './spots'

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
    const spots = spotsOf(stateOf(game)).map(({ shape, x, y, spin }) => [textOf(cellsOf(shape, x, y)), spin])
    expect(spots.sort()).toEqual([...plainSearch(game)].map(([cells, { spin }]) => [cells, spin]).sort())
  }
  fc.assert(fc.property(positions(rules, { maxSteps: 8 }), holds), { seed: 1, numRuns: 150 })
})

test.each([
  ['Marathon', presets.marathon({ lineClearDelayMs: 0, height: 14 })],
  [
    'kicks that dive',
    presets.zen({
      pieces: 'pentominoes',
      height: 18,
      kicks: [
        [1, -4],
        [-1, -4],
      ],
    }),
  ],
])('in %s, routes that were kept from an earlier stack are as short as those of a plain search', (_, rules) => {
  const game = createGame({ rules, seed: 'airways' })
  const poses = new Set()
  let kept = 0
  while (game.snapshot().pieces < 60 && !game.snapshot().over) {
    const spots = reach(stateOf(game))
    const lengths = spots.map(({ shape, x, y, spin, pose }) => [
      textOf(cellsOf(shape, x, y)),
      { spin, steps: pose.length + 1 },
    ])
    expect(new Map(lengths)).toEqual(plainSearch(game))
    if (poses.has(spots[0].pose)) kept++
    poses.add(spots[0].pose)
    suggest(game).actions.forEach(game.act)
  }
  expect(kept).toBeGreaterThan(0)
})
