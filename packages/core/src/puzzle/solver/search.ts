import { countBits } from '../../bits'
import type { State } from '../../game/state'
import { ceilingOf, mightFinish } from './bounds'
import { createMover } from './moves'
import { isSolved, keyOf, piecesLeft, positionOf, problemOf, type Position, type Problem } from './position'

/** A search yields how many positions it has just tried. It returns a solved one, or null if there is none. */
type Search = Generator<number, Position | null>

/** How many positions go into looking for the shortest solution, before any will do. */
const NODES_FOR_SHORTEST = 100_000
/** How many dead ends are remembered, which keeps a long search to some tens of megabytes. */
const MAX_DEAD_ENDS = 300_000
/** What a position that the engine had to play counts as, so that a budget means about the same time in any rules. */
const ENGINE_NODES = 40

/** A low, even stack with nothing hanging over a gap is tried first, and so is progress. */
function rankOf({ rules: { width }, goal }: Problem, { rows, clears, garbageRows, streak }: Position): number {
  const walls = (1 << (width + 1)) | 1
  let rank = 8 * garbageRows - 20 * clears - (goal.combo ? 10 * streak : 0)
  let covered = 0
  for (let y = rows.length - 1; y >= 0; y--) {
    const walled = (rows[y]! << 1) | walls
    rank += countBits(walled ^ (walled >> 1)) + 3 * countBits(covered & ~rows[y]!)
    covered |= rows[y]!
  }
  return rank
}

/**
 * Searches depth first, within one move, then two, and so on. `state` must be a copy with no clear under way.
 * With `spendsKicks` it misses no solution, but may give one that no route makes.
 */
export function* search(state: State, budget: number, spendsKicks: boolean): Search {
  const problem = problemOf(state)
  const start = positionOf(state, { piece: state.piece, held: state.held, taken: 0 }, null, null)
  if (state.over) return state.over.reason === 'finished' ? start : null

  const positionsAfter = createMover(problem, state, spendsKicks)
  /** For each position, the most moves that were found not to be enough. */
  const deadEnds = new Map<string, number>()

  function* within(moves: number, position: Position): Search {
    const key = moves > 1 && problem.rowsStayWhole ? keyOf(problem, position) : null
    if (key && (deadEnds.get(key) ?? 0) >= moves) return null

    const following = positionsAfter(position, ceilingOf(problem, position, moves))
    const hopeful: Position[] = []
    let tried = 1
    for (const next of following) {
      if (isSolved(problem, next)) return next
      tried += next.state ? ENGINE_NODES : 1
      if (!mightFinish(problem, next, moves - 1)) continue
      next.rank = rankOf(problem, next)
      hopeful.push(next)
    }
    yield tried

    for (const next of hopeful.sort((a, b) => a.rank - b.rank)) {
      const solved = yield* within(moves - 1, next)
      if (solved) return solved
    }
    if (deadEnds.size >= MAX_DEAD_ENDS) deadEnds.clear()
    if (key) deadEnds.set(key, moves)
    return null
  }

  const depths = depthsFor(problem, start)
  const deepest = depths.pop()
  // A well is emptied most easily with few pieces. Other goals are often met sooner by a loose plan than a tight one.
  let allowance = problem.goal.perfect && !start.perfect ? Infinity : Math.min(NODES_FOR_SHORTEST, budget / 2)
  for (const moves of depths) {
    const attempt = within(moves, start)
    while (allowance > 0) {
      const step = attempt.next()
      if (step.done && step.value) return step.value
      if (step.done) break
      allowance -= step.value
      yield step.value
    }
  }
  return deepest ? yield* within(deepest, start) : null
}

/** The numbers of moves in which the goal might be met, fewest first. */
function depthsFor(problem: Problem, start: Position): number[] {
  const { goal, rules, pieceSize, grain } = problem
  const endsEmpty = isSolved(problem, { ...start, perfect: true }) && goal.perfect
  const leavesCells = (moves: number) => grain === pieceSize && (start.cells + moves * pieceSize) % rules.width
  return Array.from({ length: piecesLeft(problem, start.hand) }, (_, index) => index + 1).filter(
    (moves) => mightFinish(problem, start, moves) && !(endsEmpty && leavesCells(moves)),
  )
}
