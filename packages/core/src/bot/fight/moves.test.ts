import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stateOf } from '../../game/game'
import { versusRules } from '../../match/versus-rules'
import { placements, suggest } from '../index'
import { textOf } from '../testing/plain-search.mjs'
import { positions } from '../testing/positions'
import { arenaOf } from './arena'
import { indexOfPiece, nodeOf } from './fight'
import { findMoves, MAX_MOVES } from './moves'
import { Field, rotationOf, Size, spinOf, xOf, yOf } from './node'
import { LOST, place } from './place'
import { createGame } from '../../index'

const SPINS = ['none', 'mini', 'full']

const usualRules = fc
  .record({
    height: fc.integer({ min: 16, max: 24 }),
    kicks: fc.constantFrom('srs', 'srs+'),
    entry: fc.constantFrom('above', 'inside'),
    turns: fc.constantFrom('both', 'both', 'clockwise'),
    halfTurns: fc.boolean(),
    allSpins: fc.boolean(),
  })
  .map((changes) => ({ ...versusRules(), ...changes }))

/** The search's moves for the piece that has just entered, by their cells. */
function movesOf(game) {
  const state = stateOf(game)
  const arena = arenaOf(state.rules)
  const moves = new Int32Array(MAX_MOVES)
  const count = findMoves(arena, nodeOf(state), arena.pieces[indexOfPiece(state.piece)], moves)
  const cellsOf = (move) =>
    state.piece.shapes[rotationOf(move)].cells.map(({ x, y }) => ({ x: x + xOf(move), y: y + yOf(move) }))
  const byCells = new Map([...moves.slice(0, count)].map((move) => [textOf(cellsOf(move)), move]))
  expect(byCells.size).toBe(count)
  return byCells
}

function expectSameMoves(game) {
  const found = placements(game)
  const spins = [...movesOf(game)].map(([cells, move]) => [cells, SPINS[spinOf(move)]])
  expect(new Map(spins)).toEqual(new Map(found.map(({ cells, spin }) => [textOf(cells), spin])))
  return found
}

test("the search's moves are the placements, each with the same spin", () => {
  const found = fc.sample(positions(usualRules, { maxSteps: 0 }), { seed: 1, numRuns: 600 }).flatMap(expectSameMoves)
  expect(new Set(found.map(({ spin }) => spin))).toEqual(new Set(SPINS))
})

test('through a real fight, each move leaves the stack and makes the attack that the engine says', () => {
  const game = createGame({ rules: versusRules({ allSpins: true }), seed: 'moves' })
  const child = new Int32Array(Size.Node)
  const attacks = new Set()
  while (game.snapshot().pieces < 150) {
    const state = stateOf(game)
    const moves = movesOf(game)
    for (const { cells, actions } of expectSameMoves(game)) {
      const attack = place(
        arenaOf(game.rules),
        nodeOf(state),
        indexOfPiece(state.piece),
        moves.get(textOf(cells)),
        child,
      )
      const trial = game.clone()
      actions.forEach(trial.act)
      if (attack === LOST) continue
      expect(trial.snapshot().over).toBeNull()
      expect(attack).toBe(trial.snapshot().garbage.attack - game.snapshot().garbage.attack)
      expect(child.slice(0, Field.Pending).join()).toBe(nodeOf(stateOf(trial)).slice(0, Field.Pending).join())
      attacks.add(attack)
    }
    suggest(game).actions.forEach(game.act)
  }
  expect(attacks.size).toBeGreaterThan(4)
})
