import fc from 'fast-check'
import { expect, test } from 'vitest'
import { presets } from '../index'
import { calls } from '../testing/arbitraries'
import { lineMill, play } from '../testing/play'

const rising = (risingMs, options) => ({ ...presets.zen(options), risingMs })
const timesOf = (game) => game.eventsOf('garbage').map(({ timeMs }) => timeMs)
const gapsOf = (game) => game.stack().map((row) => row.indexOf('.'))

test('a row rises so often, and the seed picks its gap as it always will', () => {
  const game = play(rising([1000])).run('6999')
  expect(timesOf(game)).toEqual([1000, 2000, 3000, 4000, 5000, 6000])
  expect(gapsOf(game)).toEqual([3, 1, 6, 6, 2, 4])
  expect(gapsOf(play(rising([1000]), { seed: 'other' }).run('6999'))).not.toEqual(gapsOf(game))
})

test('it lifts the piece only if it must', () => {
  expect(
    play(rising([1000]), { queue: 'O' })
      .run('1000')
      .y(),
  ).toBe(19)
  expect(
    play(rising([1000]), { queue: 'O' })
      .run('land 1000')
      .y(),
  ).toBe(1)
})

test('one row waits while no piece is in play', () => {
  expect(timesOf(play(rising([100], { entryDelayMs: 450 })).run('hardDrop 600'))).toEqual([451, 551])
})

test('it goes by the level', () => {
  const game = lineMill({ ...rising([5000, 300]), levels: { lines: 1, max: null } }).clear(1)
  expect(timesOf(game.run('600'))).toEqual([300, 600])
})

test.each(['', 'left*9 hardDrop'])('the game is topped out once the piece or the stack has no room: %j', (script) => {
  const tall = { A: 'X', I: 'X.../X.../X.../X...' }
  const game = play(rising([100], { pieces: tall }), { queue: 'IA' }).run(`${script} 10000`)
  expect(game.snapshot().over.reason).toBe('top-out')
  expect(game.snapshot().rows).toHaveLength(40)
})

const runs = fc.record({
  ms: fc.integer({ min: 100, max: 3000 }),
  options: fc.record({
    entryDelayMs: fc.constantFrom(0, 300),
    lineGravity: fc.constantFrom('naive', 'cascade'),
    width: fc.integer({ min: 4, max: 10 }),
  }),
  seed: fc.nat(),
  calls,
})

test('whatever is played, the stack goes up whole on a row with one gap, never early, and the deal is left alone', () => {
  let rises = 0
  const holds = ({ ms, options, seed, calls }) => {
    const game = play(rising([ms], options), { seed, handling: { softDropMs: 1000 } })
    let roseAt = 0
    const advance = (time) => {
      for (let left = time; left > 0 && game.snapshot().status === 'playing';) {
        const [before, count] = [game.snapshot(), timesOf(game).length]
        const step = Math.min(left, game.dueIn())
        game.advance(step)
        left -= step
        const { rows, timeMs, active, over } = game.snapshot()
        if (over) return
        expect(timesOf(game).length - count).toBe(before.active && timeMs - roseAt >= ms ? 1 : 0)
        if (timesOf(game).length === count) continue
        expect(rows[0]).toMatch(/^G*\.G*$/)
        expect(rows.slice(1)).toEqual(before.rows.slice(0, -1))
        expect(active.cells.every(({ x, y }) => rows[y][x] === '.')).toBe(true)
        roseAt = timeMs
        rises++
      }
    }
    for (const [method, argument] of calls) (method === 'advance' ? advance : game[method])(argument)

    const still = play(presets.zen({ width: 24, height: 40, pieces: 'tetrominoes' }), { seed })
    const draws = game.eventsOf('spawn').length - Math.max(0, game.eventsOf('hold').length - 1)
    if (!game.snapshot().over) expect(still.run(`hardDrop*${draws}`).snapshot().next).toEqual(game.snapshot().next)
  }
  fc.assert(fc.property(runs, holds), { seed: 1, numRuns: 60 })
  expect(rises).toBeGreaterThan(200)
})
