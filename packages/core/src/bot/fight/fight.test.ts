import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BlocksError, createGame, presets } from '../../index'
import { versusRules } from '../../match/versus-rules'
import { anyRules } from '../../testing/arbitraries'
import { placements, ponder, suggest, suggestions } from '../index'
import { textOf } from '../testing/plain-search.mjs'
import { lockAfter, positions } from '../testing/positions'

const rules = versusRules()
const budgets = fc.constantFrom(1, 100, 1500)
const fightingOrNot = fc.oneof(fc.constant(rules), fc.constant({ ...rules, hold: false, previews: 1 }), anyRules)

function play(game, pieces, options, beforeEach = () => {}) {
  const clears = []
  game.on((event) => event.type === 'clear' && clears.push(event))
  while (game.snapshot().pieces < pieces && !game.snapshot().over) {
    beforeEach(game.snapshot().pieces)
    suggest(game, options).actions.forEach(game.act)
  }
  return { ...game.snapshot(), clears }
}

test('it builds T-spins, keeps back-to-back, and makes over 0.7 rows of attack a piece', () => {
  const { over, garbage, clears } = play(createGame({ rules, seed: 'fight' }), 400, { nodes: 2000 })
  expect(over).toBeNull()
  expect(garbage.attack / 400).toBeGreaterThan(0.7)
  expect(clears.filter(({ spin }) => spin === 'full').length).toBeGreaterThan(25)
  expect(clears.filter(({ backToBack }) => backToBack).length).toBeGreaterThan(25)
})

test('with no budget given it fights too, and digs through a row of garbage for every three pieces', () => {
  const game = createGame({ rules, seed: 'dig' })
  const { over, garbage, clears } = play(game, 400, undefined, (pieces) => {
    if (pieces % 12) return
    game.receive({ rows: 4, hole: (pieces * 7) % 10 })
    game.advance(500)
  })
  expect(over).toBeNull()
  expect(garbage.risen).toBeGreaterThan(50)
  expect(clears.filter(({ spin }) => spin === 'full').length).toBeGreaterThan(15)
})

test('it cancels garbage that would end the game', () => {
  const board = 'GGGGGGG...\n' + 'GGGGGGGGG.\n'.repeat(14)
  const game = createGame({ rules, board, queue: 'OISZLJ' })
  game.receive({ rows: 7, hole: 0 })
  game.start()
  game.advance(500)
  const { over, garbage } = play(game, 3, { nodes: 2000 })
  expect(over).toBeNull()
  expect(garbage.risen).toBeLessThanOrEqual(3)
})

test('it takes a perfect clear that is four pieces away', () => {
  const game = createGame({ rules, board: 'GGGGGG....\n'.repeat(4), queue: 'LOJISZ' })
  expect(play(game, 4, { nodes: 20_000 }).clears.at(-1).perfect).toBe(true)
})

test.each([10, 9])(
  'in %i columns it sees neither what follows the previews nor the gap in pending garbage',
  (width) => {
    const answers = [...'IOSZT'].map((unseen, hole) => {
      const game = createGame({ rules: versusRules({ width }), queue: `LJSZOL${unseen.repeat(7)}`, seed: unseen })
      game.receive({ rows: 5, hole: 2 * hole })
      game.start()
      game.advance(500)
      return suggestions(game, { nodes: 3000, count: 10 })
    })
    for (const answer of answers) expect(answer).toEqual(answers[0])
  },
)

test('under any rules and budget, suggestions are distinct moves that lock as they say, led by the suggestion', () => {
  const holds = (game, nodes) => {
    const before = game.snapshot()
    const ranked = suggestions(game, { nodes, count: 1000 })
    expect(ranked[0]).toEqual(suggest(game.clone(), { nodes }))
    expect(suggestions(game, { nodes })).toEqual(ranked.slice(0, 3))
    const keys = new Set(ranked.map(({ cells }) => textOf(cells)))
    expect(keys.size).toBe(ranked.length)
    expect(placements(game).filter(({ cells }) => !keys.has(textOf(cells)))).toEqual([])
    for (const move of ranked.slice(0, 5)) expect(lockAfter(game, move)).toEqual(move)
    expect(game.snapshot()).toBe(before)
  }
  fc.assert(fc.property(positions(fightingOrNot), budgets, holds), { seed: 1, numRuns: 60 })
})

test.each([rules, presets.handheld()])(
  'a search in slices gives the same, whatever goes on between them (%#)',
  (rules) => {
    const game = createGame({ rules, seed: 'slices' })
    const expected = suggestions(game, { nodes: 3000 })
    const thought = ponder(game, { nodes: 3000 })
    let slices = 0
    for (; thought.think(); slices++) {
      game.act(slices % 2 ? 'left' : 'hold')
      suggest(createGame({ rules, seed: slices }))
    }
    expect(slices).toBeGreaterThan(20)
    expect(thought.result()).toEqual(expected)
  },
)

test('it plays a game whose pieces run out', () => {
  const game = createGame({ rules: { ...presets.zen(), queueOnly: true }, queue: 'TIOSZ' })
  for (let piece = 0; piece < 5; piece++) suggest(game, piece % 2 ? { nodes: 500 } : {}).actions.forEach(game.act)
  expect(game.snapshot().over.reason).toBe('out-of-pieces')
})

test('with no piece in play there are no suggestions', () => {
  const game = createGame({ rules })
  game.end()
  expect([suggestions(game), ponder(game).think(), suggest(game, { nodes: 5 })]).toEqual([[], false, null])
})

test.each([
  [{ nodes: 0 }, 'options.nodes must be a whole number from 1 to 10000000, not 0.'],
  [{ nodes: Infinity }, 'options.nodes must be'],
  [{ count: 1.5 }, 'options.count must be'],
  [{ ms: 20 }, 'options has no field "ms"'],
  [null, 'options must be an object'],
])('the options %o are refused', (options, message) => {
  for (const ask of [suggest, suggestions, ponder]) {
    expect(() => ask(createGame(), options)).toThrow(BlocksError)
    expect(() => ask(createGame(), options)).toThrow(message)
  }
})
