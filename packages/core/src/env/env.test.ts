import fc from 'fast-check'
import { expect, test } from 'vitest'
import { placements } from '../bot/index'
import { BlocksError, createGame, presets } from '../index'
import { versusRules } from '../match/index'
import { anyRules } from '../testing/arbitraries'
import { createEnv } from './index'

const maskOf = (row) => [...row].reduce((mask, cell, x) => (cell === '.' ? mask : mask | (1 << x)), 0)

const worthOf = ({ features: f, over }) =>
  -f.landingHeight + f.erodedCells - f.rowTransitions - f.columnTransitions - 4 * f.holes - f.wells - (over ? 1000 : 0)
const bestIndex = (moves) => moves.indexOf(moves.reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a)))

function expectAsForetold(env, index) {
  const before = env.game.snapshot()
  const move = env.moves()[index]
  expect(env.step(index)).toBe(move)
  const after = env.game.snapshot()
  const masks = after.rows.map(maskOf)
  expect(move).toMatchObject({
    board: masks.slice(0, Math.max(after.height, masks.findLastIndex(Boolean) + 1)),
    lines: after.lines - before.lines,
    points: after.score - before.score,
    attack: after.garbage ? after.garbage.attack - before.garbage.attack : 0,
    over: after.over !== null,
    reason: after.over?.reason ?? null,
  })
  expect(after.pieces).toBe(before.pieces + 1)
  expect(after.over !== null || after.active !== null).toBe(true)
}

test.each([...Object.entries(presets), ['versus', versusRules]])(
  'in %s a step is one piece, with no waiting',
  (_, make) => {
    const env = createEnv({ rules: make(), seed: 'steps' })
    for (let step = 0; step < 60 && env.moves().length; step++) expectAsForetold(env, bestIndex(env.moves()))
    expect(env.game.snapshot().lines).toBeGreaterThan(8)
  },
)

test('under any rules, a move leads to what it says', () => {
  const holds = (rules, seed, picks) => {
    const env = createEnv({ rules, seed })
    for (const pick of picks) {
      if (rules.attack && pick % 5 === 0) {
        env.game.receive({ rows: 2, hole: pick % rules.width })
        env.game.advance(rules.attack.delayMs)
      }
      const moves = env.moves()
      if (moves.length) expectAsForetold(env, pick % 3 ? bestIndex(moves) : pick % moves.length)
    }
  }
  const rules = fc.oneof(anyRules, fc.constant(versusRules({ width: 5, height: 8, allSpins: true })))
  const picks = fc.array(fc.nat(1000), { minLength: 20, maxLength: 20 })
  fc.assert(fc.property(rules, fc.nat(), picks, holds), { seed: 1, numRuns: 60 })
})

test('the moves are the placements of the piece in play, and then those after a hold', () => {
  const env = createEnv({ board: 'GGGG......\nGGG...GGGG\nGGGG.GGGGG', queue: 'ST' })
  const held = env.game.clone()
  held.act('hold')
  expect(env.moves()).toMatchObject([
    ...placements(env.game).map((move) => ({ ...move, hold: false })),
    ...placements(held).map((move) => ({ ...move, hold: true, actions: ['hold', ...move.actions] })),
  ])
  expect(env.moves().find(({ spin }) => spin === 'full')).toMatchObject({ kind: 'T', lines: 2 })
})

test('the features are those of the stack that is left', () => {
  const env = createEnv({ rules: presets.zen({ width: 5 }), board: 'GGG..\nG.GG.', queue: 'O' })
  // OO on the right clears the upper row, and leaves ...OO over G.GG.
  expect(env.moves().find(({ lines }) => lines === 1).features).toEqual({
    landingHeight: 1.5,
    erodedCells: 2,
    rowTransitions: 2,
    columnTransitions: 7,
    holes: 1,
    wells: 2,
    holeDepth: 1,
    rowsWithHoles: 1,
  })
})

function dealt(env, count) {
  return Array.from({ length: count }, () => {
    const moves = env.moves().filter(({ hold }) => !hold)
    return env.step(bestIndex(moves)).kind
  }).join('')
}

function episodes(env, count) {
  return Array.from({ length: count }, () => {
    env.reset()
    return dealt(env, 14)
  })
}

test('each reset brings a new game, in an order that the last seed given decides', () => {
  const env = createEnv({ seed: 'order' })
  const [first, ...later] = [dealt(env, 14), ...episodes(env, 5)]
  expect(new Set([first, ...later]).size).toBe(6)

  env.reset('other')
  expect(env.game.snapshot().next).toEqual(createGame({ rules: presets.marathon(), seed: 'other' }).snapshot().next)
  expect(episodes(env, 1)).not.toEqual(later.slice(0, 1))

  env.reset(' Order ')
  expect(() => env.reset({})).toThrow(BlocksError)
  expect([dealt(env, 14), ...episodes(env, 2)]).toEqual([first, ...later.slice(0, 2)])
  expect([episodes(env.clone(), 3), episodes(env, 3)]).toEqual([later.slice(2), later.slice(2)])
  expect(episodes(env.clone({ seed: 'order' }), 5)).toEqual(later)
})

test('a rising floor counts each piece as a second', () => {
  const env = createEnv({ rules: presets.survival({ lineClearDelayMs: 0 }), seed: 'floor' })
  const risenAt = []
  env.game.on(({ type }) => type === 'garbage' && risenAt.push(env.game.snapshot().pieces))
  dealt(env, 17)
  expect(risenAt).toEqual([8, 16])
})

test('a clone deals the same; with a seed it keeps the previews and the bag, and deals the rest anew', () => {
  const env = createEnv({ seed: 'clone' })
  const begun = dealt(env, 3)
  const copies = [env.clone(), env.clone({ seed: 1 }), env.clone({ seed: 1 }), env.clone({ seed: 2 })]
  const [same, one, oneAgain, two] = copies.map((copy) => begun + dealt(copy, 25))
  expect(env.game.snapshot().pieces).toBe(3)
  expect(same).toBe(begun + dealt(env, 25))
  expect(oneAgain).toBe(one)
  expect(new Set([same, one, two]).size).toBe(3)
  for (const deal of [one, two]) {
    expect(deal.slice(0, 9)).toBe(same.slice(0, 9))
    for (const bag of deal.match(/.{7}/g)) expect(new Set(bag).size).toBe(7)
  }
})

test('bad input is refused, and changes nothing', () => {
  const env = createEnv({ queue: 'OO' })
  const before = env.game.snapshot()
  for (const index of [-1, 18, 0.5, '0', undefined]) {
    expect(() => env.step(index)).toThrow('index must be a whole number from 0 to 17')
  }
  expect(env.game.snapshot()).toBe(before)
  expect(() => env.clone({ sead: 1 })).toThrow('has no field "sead"')
  expect(() => createEnv({ rules: 'marathon' })).toThrow(BlocksError)
  env.game.end()
  expect(env.moves()).toEqual([])
  expect(() => env.step(0)).toThrow('The game is over')
})
