import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { anyRules } from '../testing/arbitraries'
import { placements, suggest } from './index'
import { lockAfter, positions } from './testing/positions'

/** Plays as a user's loop would, waiting out delays and the guard on the hard drop. */
function play(game, pieces = Infinity) {
  game.start()
  while (!game.snapshot().over && game.snapshot().pieces < pieces) {
    const choice = suggest(game)
    if (!choice) game.advance(game.dueIn())
    for (const action of choice?.actions ?? []) {
      if (action === 'hardDrop') game.advance(game.rules.hardDrop.waitMs)
      game.act(action)
    }
  }
  return game.snapshot()
}

test('a suggestion is one of the placements, of the piece in play or of the one that a hold brings', () => {
  const holds = (game) => {
    const choice = suggest(game)
    expect(lockAfter(game, choice)).toEqual(choice)
    expect(suggest(game.clone())).toEqual(choice)
    const holdsFirst = choice.actions[0] === 'hold'
    if (holdsFirst) game.act('hold')
    expect(placements(game)).toContainEqual({ ...choice, actions: choice.actions.slice(+holdsFirst) })
  }
  fc.assert(fc.property(positions(anyRules), holds), { seed: 1, numRuns: 150 })
})

test.each([0, 1, 2, 3])('with %i previews, the pieces after them change nothing', (previews) => {
  const rules = fc.record({ hold: fc.boolean(), entry: fc.constantFrom('inside', 'above') })
  const small = rules.map((changes) => ({ ...presets.zen({ width: 8, height: 6 }), ...changes, previews }))
  const holds = (model) => {
    const { rows, active, next, hold } = model.snapshot()
    const board = rows.slice(0, 6).reverse().join('\n')
    const choices = [...'IOSZT'].map((unseen) => {
      const queue = (hold ?? '') + active.kind + next.join('') + unseen.repeat(5)
      const game = createGame({ rules: model.rules, seed: unseen, board, queue })
      if (hold) game.act('hold')
      return suggest(game)
    })
    for (const choice of choices) expect(choice).toEqual(choices[0])
  }
  fc.assert(fc.property(positions(small), holds), { seed: previews, numRuns: 100 })
})

test('the previews change its choice', () => {
  const choose = (next) => suggest(createGame({ rules: presets.rush(), board: 'GGG....GGG', queue: `O${next}` })).cells
  const choices = [...'IJLOSTZ'].map((next) => JSON.stringify(choose(next)))
  expect(new Set(choices).size).toBeGreaterThan(1)
})

test('it holds for the piece that clears four rows', () => {
  const rules = { ...presets.marathon(), previews: 1 }
  const game = createGame({ rules, board: 'GGGGGGGGG.\n'.repeat(4), queue: 'SI' })
  const { kind, actions } = suggest(game)
  actions.forEach(game.act)
  expect([kind, actions[0], game.snapshot().quads]).toEqual(['I', 'hold', 1])
})

test.each(['one', 'two', 'three'])('it finishes Marathon %s with half of its lines from quads or spins', (seed) => {
  const game = createGame({ rules: presets.marathon(), seed })
  let difficult = 0
  game.on((event) => {
    if (event.type === 'clear' && (event.lines === 4 || event.spin !== 'none')) difficult += event.lines
  })
  const { over, lines } = play(game)
  expect(over.reason).toBe('finished')
  expect(difficult / lines).toBeGreaterThanOrEqual(0.5)
})

test.each([
  ['handheld', {}],
  ['practice', {}],
  ['rush', { height: 8 }],
  ['zen', { pieces: 'pentominoes', width: 12 }],
  ['zen', { lineGravity: 'sticky', garbageRows: 10 }],
  ['ultra', { lineGravity: 'cascade', width: 6 }],
])('it lasts 300 pieces in %s with %o', (mode, options) => {
  expect(play(createGame({ rules: presets[mode](options), seed: mode }), 300)).toMatchObject({
    over: null,
    pieces: 300,
  })
})

test.each([...'JLOSTZ'])('it does not roof a deep shaft over with %s', (queue) => {
  const rules = { ...presets.zen({ height: 30, hold: false }), previews: 0 }
  const game = createGame({ rules, board: 'GGGGGGGGG.\n'.repeat(18), queue })
  suggest(game).actions.forEach(game.act)
  expect(game.snapshot().rows.filter((row) => row[9] !== '.')).toEqual([])
})

test('it still answers when every placement loses', () => {
  const rules = presets.rush({ width: 4, height: 4 })
  const doomed = createGame({ rules, board: '.G.G\nG.G.', queue: 'OT' })
  suggest(doomed).actions.forEach(doomed.act)
  expect(doomed.snapshot().over.reason).toBe('block-out')
})
