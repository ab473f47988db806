import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { picture } from '../testing/play'
import { expectRefusal } from '../testing/refusal'
import { createPuzzle, createSolver, solve } from './index'
import { expectAgreement, expectToFinish, smallPositions } from './testing/plain-solver'

const puzzle = (board, queue, goal, more) => ({ board: picture(board).join('\n'), queue, goal, ...more })
const SLOT = 'GGGG...... GGG...GGGG GGGG.GGGGG'
const DOUBLE = puzzle(SLOT, 'T', { clear: { lines: 2, spin: 'full' } })
const SEVEN_PIECES = puzzle('G......... GG........ GGGG...... GGGGG.....', 'TJLSZOT', { perfect: true })
/** No S or Z can empty a well, but no quick check knows that. */
const TOO_LARGE = puzzle('', 'SZ'.repeat(30), { perfect: true })

function expectSolved(given) {
  const { status, placements } = solve(given)
  expect(status).toBe('solved')
  expectToFinish(createPuzzle(given), placements)
  return placements
}

test.each([
  ['one piece', 1, 150],
  ['two pieces', 2, 25],
])('with %s, the solver agrees with trying everything', { timeout: 60_000 }, (_, pieces, numRuns) => {
  const answers = fc.sample(smallPositions(pieces), { seed: pieces, numRuns }).flatMap(expectAgreement)
  expect(answers).toEqual(expect.arrayContaining(['solved', 'impossible']))
})

describe('a solution', () => {
  test('spins where the goal asks for it', () => {
    expect(expectSolved(DOUBLE)).toMatchObject([{ kind: 'T', spin: 'full' }])
  })

  test.each(['none', 'mini'])('reaches one set of cells with the spin %s', (spin) => {
    const [{ cells }] = expectSolved(puzzle('.GGGGGGGGG', 'T', { clear: { lines: 1, spin } }))
    expect(cells.map(({ x, y }) => `${x}${y}`)).toEqual(['00', '01', '11', '02'])
  })

  test('has its holds in its actions', () => {
    const [placement] = expectSolved(puzzle('GGGG..GGGG GGGG..GGGG', 'SO', { perfect: true }))
    expect(placement.actions).toEqual(['hold', 'hardDrop'])
  })

  test('takes no more pieces than it needs', () => {
    expect(expectSolved(puzzle('GGGGGG....', 'OOSZTIJL', { lines: 1 }))).toHaveLength(2)
  })

  test('is found for a long queue and a loose goal', () => {
    expectSolved(puzzle('', 'IJLOSTZ'.repeat(8), { lines: 18 }))
  })

  test('is found with pentominoes, and with delays', () => {
    const options = { pieces: 'pentominoes', lineClearDelayMs: 300 }
    expectSolved(puzzle('GGGGG..... GGGGG..... GG.....GGG', 'PQUI', { dig: true }, { options }))
  })

  test('empties four rows with seven pieces', () => {
    expect(expectSolved(SEVEN_PIECES)).toHaveLength(7)
  })
})

test('a puzzle that needs the upward kicks used up first is not called impossible', () => {
  const given = puzzle('GGGGG.GGGG GGGGG.GGGG GGGG..GGGG', 'J', { perfect: true })
  const game = createPuzzle(given)
  const script = `${'softDrop '.repeat(16)} ${'rotateCw rotateCcw softDrop '.repeat(12)} ${'rotateCcw rotateCw softDrop '.repeat(3)} rotateCcw hardDrop`
  for (const action of picture(script)) game.act(action)
  expect(game.snapshot().over.reason).toBe('finished')
  expect(solve(given).status).toBe('unknown')
})

test('with own shapes of several sizes, some in parts, the solver agrees with trying everything', () => {
  const pieces = {
    I: 'X',
    J: 'X./.X',
    L: 'XX/X.',
    O: 'X.X/.../...',
    S: 'X../.../X..',
    T: ['XX/..', 'X./..'],
    Z: 'XX/..',
  }
  const answers = fc.sample(smallPositions(2), { seed: 7, numRuns: 25 }).flatMap((position) => {
    const { hold, lineGravity } = position.options
    return expectAgreement({ ...position, options: { height: 5, hold, lineGravity, pieces, kicks: [[1, 0]] } })
  })
  expect(answers).toEqual(expect.arrayContaining(['solved', 'impossible']))
}, 60_000)

describe('from a game', () => {
  test('it starts from where the piece stands, and leaves the game as it was', () => {
    const game = createPuzzle(DOUBLE)
    for (const action of solve(DOUBLE).placements[0].actions.slice(0, -1)) game.act(action)
    game.pause()
    const before = game.snapshot()
    expect(solve(game).placements.map(({ actions }) => actions)).toEqual([['hardDrop']])
    expect(game.snapshot()).toBe(before)
  })

  test('a piece that has gone too far down makes it impossible, unless a hold brings it back', () => {
    const sunk = (more) => {
      const game = createPuzzle(
        puzzle('GGGG.GGGG. GGGG.GGGG. GGGG.GGGG. GGGG.GGGG. GGGG.GGGG. GGGG.GGGGG', 'I', { lines: 1 }, more),
      )
      for (const action of ['rotateCw', ...Array(5).fill('right')]) game.act(action)
      while (game.act('softDrop'));
      return solve(game)
    }
    expect(sunk().status).toBe('impossible')
    expect(sunk({ held: 'I' }).placements[0].actions[0]).toBe('hold')
  })

  test('a hold that was used cannot be used again', () => {
    const game = createPuzzle(puzzle('GGGG..GGGG GGGG..GGGG', 'OS', { perfect: true }))
    game.act('hold')
    expect(solve(game).status).toBe('impossible')
  })

  test('it waits out a clear', () => {
    const game = createPuzzle(
      puzzle('GGG....GGG GGG....GGG', 'II', { lines: 2 }, { options: { lineClearDelayMs: 500 } }),
    )
    game.act('hardDrop')
    expect(game.snapshot().phase).toBe('clearing')
    expect(solve(game).placements).toHaveLength(1)
  })

  test('one that is over is solved or impossible as it stands', () => {
    const [won, lost] = [createPuzzle(DOUBLE), createPuzzle(DOUBLE)]
    expectToFinish(won, solve(DOUBLE).placements)
    lost.act('hardDrop')
    expect(solve(won)).toEqual({ status: 'solved', placements: [], nodes: 0 })
    expect(solve(lost)).toEqual({ status: 'impossible', placements: [], nodes: 0 })
  })

  test('one that is no puzzle is refused', () => {
    expectRefusal(() => solve(createGame({ rules: presets.zen() })), 'invalid-argument', 'createPuzzle')
  })
})

describe('the budget', () => {
  test('ends a search that is too large with unknown', () => {
    expect(solve(TOO_LARGE, { nodes: 20_000 })).toEqual({ status: 'unknown', placements: [], nodes: 20_000 })
  })

  test('never turns a solvable puzzle into an impossible one', () => {
    for (const nodes of [1, 10, 100]) expect(solve(SEVEN_PIECES, { nodes }).status).toBe('unknown')
  })

  test('must be a count', () => {
    expectRefusal(() => solve(DOUBLE, { nodes: 0 }), 'invalid-option', 'nodes')
    expectRefusal(() => solve(DOUBLE, { node: 5 }), 'invalid-option', 'node')
  })
})

test('a search in slices gives the same answer, and each slice does only its share', () => {
  const whole = solve(SEVEN_PIECES)
  const solver = createSolver(SEVEN_PIECES)
  let slices = 1
  while (!solver.step(100)) slices++
  expect(solver.step()).toEqual(whole)
  expect(slices).toBeGreaterThan(whole.nodes / 200)
})
