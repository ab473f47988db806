import type { Placement } from '../bot/index'
import { refuse } from '../errors'
import { stateOf } from '../game/game'
import type { State } from '../game/state'
import type { Game } from '../game/types'
import { object, read, whole } from '../schema'
import { createPuzzle } from './create'
import type { Puzzle } from './puzzle'
import { placementsTo } from './solver/route'
import { search } from './solver/search'
import { settledCopy } from './solver/trial'

/** What the solver found. */
export interface Solution {
  /** `impossible` is a proof. `unknown` means that the budget ran out, or that only a trick might do. */
  readonly status: 'solved' | 'impossible' | 'unknown'
  /** The pieces to place, in order. Their `actions` start with `hold` where that is needed. Empty unless solved. */
  readonly placements: readonly Placement[]
  /** How many positions were tried. */
  readonly nodes: number
}

/** What `solve` and `createSolver` take besides the puzzle. */
export interface SolveOptions {
  /** The most positions to try. Default 2,000,000, which is a few seconds of work. */
  readonly nodes?: number
}

/** A search that is done a slice at a time, so that it need not freeze a page. */
export interface Solver {
  /** Tries about so many more positions; 1,000 take a millisecond or two. Null until there is an answer. */
  step(nodes?: number): Solution | null
}

const DEFAULT_NODES = 2_000_000
const nodeCount = whole(1, Number.MAX_SAFE_INTEGER)
const optionsSchema = object<SolveOptions>({ nodes: nodeCount }, true)

const isGame = (source: unknown): source is Game => typeof (source as Game | null)?.snapshot === 'function'

function startOf(source: Puzzle | string | Game): State {
  const state = stateOf(isGame(source) ? source : createPuzzle(source))
  const { goal, queueOnly, softDrop, hardDrop } = state.rules
  if (!goal || !queueOnly || !softDrop || hardDrop.waitMs) {
    refuse('invalid-argument', 'game', 'a game from createPuzzle', source)
  }
  return settledCopy(state)
}

/**
 * A piece that is turned until it has spent its upward kicks takes other kicks, and may get to places that it otherwise
 * cannot. The first search allows for that trick, so that its failure is a proof, but no solution is given that needs it.
 */
function* findAnswer(start: State, budget: number): Generator<number, Omit<Solution, 'nodes'>> {
  const hopeful = yield* search(start, budget, true)
  if (!hopeful) return { status: 'impossible', placements: [] }
  let placements = placementsTo(hopeful, start)
  if (!placements) {
    const plain = yield* search(start, budget, false)
    placements = plain && placementsTo(plain, start)
  }
  return { status: placements ? 'solved' : 'unknown', placements: placements ?? [] }
}

/** Starts a search from a puzzle, or from where its game now stands. The game is left as it was, and may play on. */
export function createSolver(source: Puzzle | string | Game, options: SolveOptions = {}): Solver {
  const { nodes: budget = DEFAULT_NODES } = read(optionsSchema, options, 'solve options', 'invalid-option')
  const steps = findAnswer(startOf(source), budget)
  let nodes = 0
  let solution: Solution | null = null

  function advance() {
    const step = steps.next()
    if (step.done) {
      solution = { ...step.value, nodes }
    } else if ((nodes += step.value) > budget) {
      solution = { status: 'unknown', placements: [], nodes: budget }
    }
  }

  return {
    step(slice = 1000) {
      const until = nodes + read(nodeCount, slice, 'nodes', 'invalid-argument')
      while (!solution && nodes < until) advance()
      return solution
    },
  }
}

/**
 * Solves a puzzle, or its game from where that stands, in one go. One position and budget always give one answer.
 * On a page use `createSolver`, since a hard puzzle can take seconds.
 */
export const solve = (source: Puzzle | string | Game, options?: SolveOptions): Solution =>
  createSolver(source, options).step(Number.MAX_SAFE_INTEGER)!
