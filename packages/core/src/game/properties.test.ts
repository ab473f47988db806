import { deepStrictEqual as same, ok } from 'node:assert'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { anyRules, calls, handling, narrowRules } from '../testing/arbitraries'
import { MODES, play } from '../testing/play'

const GRAVITIES = ['naive', 'sticky', 'cascade']
const PIECE_SETS = ['tetrominoes', 'pentominoes']

const sample = (rules, numRuns, seed) =>
  fc.sample(fc.record({ rules, seed: fc.nat(), handling, calls }), { seed, numRuns })
const begin = ({ rules, seed, handling }) => play(rules, { seed, handling })
const countCells = (rows) => rows.join('').replaceAll('.', '').length
const withoutClocks = ({ timeMs, timeLeftMs, ...rest }) => rest

function playOut(run, advance = (game, ms) => game.advance(ms)) {
  const game = begin(run)
  for (const [method, argument] of run.calls) {
    if (method === 'advance') advance(game, argument)
    else game[method](argument)
  }
  return { events: game.events, snapshot: game.snapshot(), due: game.dueIn() }
}

const PROPERTIES = {
  'the same seed and inputs give the same game, watched or not'(run) {
    const unwatched = createGame({ rules: run.rules, seed: run.seed, handling: run.handling })
    const watched = begin(run)
    watched.subscribe(watched.snapshot)
    for (const game of [unwatched, watched]) for (const [method, argument] of run.calls) game[method](argument)
    same(unwatched.snapshot(), watched.snapshot())
    same(watched.events, playOut(run).events)
  },

  'how time is cut up never matters'(run) {
    const whole = playOut(run)
    for (const slice of [1, 16.667]) {
      const inSlices = (game, ms) => {
        for (let left = ms; left > 0; left -= slice) game.advance(Math.min(left, slice))
      }
      same(playOut(run, inSlices), whole)
    }
  },

  'cells are conserved, and the piece overlaps none'(run) {
    const game = begin(run)
    const atStart = countCells(game.snapshot().rows)
    for (const [method, argument] of run.calls) {
      game[method](argument)
      const { rows, lines, clearing, width, active, over, score } = game.snapshot()
      const locked = game.eventsOf('lock').flatMap(({ cells }) => cells).length
      const risen = game.eventsOf('garbage').reduce((sum, event) => sum + event.rows, 0)
      same(countCells(rows), atStart + risen * (width - 1) + locked - width * (lines - clearing.length))
      ok(over || !active || active.cells.every(({ x, y }) => rows[y][x] === '.'))
      ok(Number.isSafeInteger(score))
    }
  },

  'a clone plays on as its original does, and no snapshot changes afterwards'(run) {
    let game = begin(run).clone()
    const kept = run.calls.map(([method, argument]) => {
      const original = game
      game = original.clone()
      original[method](argument)
      game[method](argument)
      return [original.snapshot(), game.snapshot(), JSON.stringify(game.snapshot())]
    })
    for (const [original, copy, text] of kept) same([JSON.stringify(original), JSON.stringify(copy)], [text, text])
    same(game.snapshot(), playOut(run).snapshot)
  },

  'only the clocks change before dueIn, and something happens then'(run) {
    const game = begin(run)
    run.calls.forEach(([method, argument], index) => {
      game[method](argument)
      if (index % 5) return
      const copy = game.clone()
      const due = copy.dueIn()
      const before = copy.snapshot()
      let events = 0
      copy.on(() => events++)
      copy.advance(due === null ? 1e9 : due - 1)
      same([withoutClocks(copy.snapshot()), events], [withoutClocks(before), 0])
      copy.advance(1)
      // Rows go and blocks fall without an event.
      ok(due === null || events > 0 || before.phase === 'clearing')
    })
  },

  'every piece locks in the end, unless the rules wait for a hard drop'(run) {
    const game = begin(run)
    for (const [method, argument] of run.calls) game[method](argument)
    game.resume()
    const { pieces } = game.run().snapshot()
    // Some shapes clear rows for ever by themselves.
    game.on(({ type }) => type === 'lock' && game.pause())
    game.advance(1e12)
    if (!run.rules.gravityMs || run.rules.lock === 'manual') game.act('hardDrop')
    ok(game.snapshot().over || game.snapshot().pieces > pieces)
  },
}

describe.each(MODES)('%s, under every line gravity and piece set', (mode) => {
  const variants = GRAVITIES.flatMap((gravity) => PIECE_SETS.map((pieces) => narrowRules(mode, gravity, pieces)))
  const runs = variants.flatMap((rules, index) => sample(rules, 3, 10 * MODES.indexOf(mode) + index))

  test('the sampled games clear rows', () => {
    expect(runs.filter((run) => playOut(run).snapshot.lines > 0).length).toBeGreaterThan(runs.length / 4)
  })

  test.each(Object.keys(PROPERTIES))('%s', (name) => runs.forEach(PROPERTIES[name]))
})

describe('no accepted rules hang or crash the engine', () => {
  const runs = sample(anyRules, 120, 1)
  test.each(Object.keys(PROPERTIES))('%s', (name) => runs.forEach(PROPERTIES[name]))
})

test.each(MODES.filter((mode) => mode !== 'zen'))(
  'no loop of moves and turns keeps a piece up for ever in %s',
  (mode) => {
    const loop = fc.array(fc.constantFrom('left', 'right', 'rotateCw', 'rotateCcw'), { minLength: 1, maxLength: 6 })
    const options = fc.record({
      pieces: fc.constantFrom(...PIECE_SETS),
      garbageRows: fc.nat(4),
      height: fc.constant(8),
    })
    const locks = (actions, given, seed) => {
      const game = createGame({ rules: { ...presets[mode](given), timeLimitMs: null, stages: null }, seed })
      for (let step = 0; step < 2000 && !game.snapshot().pieces; step++) {
        game.act(actions[step % actions.length])
        game.advance(100)
      }
      return game.snapshot().pieces > 0
    }
    fc.assert(fc.property(loop, options, fc.nat(), locks), { seed: 1, numRuns: 100 })
  },
)
