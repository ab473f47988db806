import { cloneBoard, type Board } from '../board'
import type { State } from '../game/state'
import { entranceOf, judgeStack, type Entrance } from './judge'
import { landingHeightOf, play, rowsCleared, sketchMove } from './outcome'
import { afterHold, type Choice } from './placement'
import { reach, spotsOf, type Spot } from '../reach/spots'
import { weightsFor, type Weights } from './weights'

/** How many pieces a plan places at most, and how many plans go on from each piece to the next. */
const QUICK = { depth: 3, breadth: 6 }
const WIDEST = { depth: 6, breadth: 64 }

/** One piece placed, after the moves `before` it. */
interface Move extends Choice {
  readonly before: Move | null
  /** The worth of the moves so far. */
  earned: number
  /** The same, plus that of the stack they leave. */
  worth: number
}

function weigh(
  from: State,
  spot: Spot,
  before: Move | null,
  sketch: Board,
  entrance: Entrance,
  weights: Weights,
): Move {
  const move = { from, spot, before, earned: 0, worth: 0 }
  const ownCells = sketchMove(move, sketch)
  const rows = rowsCleared(move, sketch)
  const difficult = rows >= 4 || spot.spin !== 'none'
  move.earned =
    (before?.earned ?? 0) +
    weights.landingHeight * landingHeightOf(move) +
    weights.erodedCells * rows * ownCells +
    (difficult ? weights.difficultRows : weights.plainRows) * rows
  // Only the engine knows where blocks that fall in groups come to rest.
  const stack = rows && from.rules.lineGravity !== 'naive' ? play(move).board : sketch
  move.worth = move.earned + judgeStack(stack, entrance, weights)
  return move
}

/** Takes the best move out of a list. Of equals, the first. */
function takeBest(moves: Move[]): Move {
  let best = 0
  for (let index = 1; index < moves.length; index++) if (moves[index]!.worth > moves[best]!.worth) best = index
  return moves.splice(best, 1)[0]!
}

const firstOf = (move: Move): Move => (move.before ? firstOf(move.before) : move)

/** The depth and breadth that a budget pays for, where a position has that many moves. */
function sizeFor(budget: number | undefined, moves: number, piecesInSight: number) {
  if (budget === undefined) return { ...QUICK, depth: Math.min(QUICK.depth, piecesInSight) }
  const expansions = Math.max(0, budget / moves - 1)
  const depth = Math.min(WIDEST.depth, piecesInSight, 1 + Math.floor(Math.sqrt(expansions / 2)))
  return { depth, breadth: Math.min(WIDEST.breadth, Math.max(1, Math.floor(expansions / depth))) }
}

/**
 * Ranks the moves under any rules, by a beam search that plays on the engine itself. `start` must have a piece in play.
 * It yields how many positions it has judged.
 */
export function* plan(start: State, budget?: number): Generator<number, Choice[]> {
  const { rules } = start
  const weights = weightsFor(start)
  const entrance = entranceOf(rules)
  const sketch = cloneBoard(start.board)
  // Each lock brings one more of the previews into play, and so does the first hold.
  const inSight = (state: State) => state.pieces - start.pieces + (state.held && !start.held ? 1 : 0) <= rules.previews
  let nodes = 0

  function addMoves(moves: Move[], state: State, before: Move | null) {
    // Only the first move is ever played, so the later ones need no route.
    const spots = before ? spotsOf(state) : reach(state)
    for (const spot of spots) moves.push(weigh(state, spot, before, sketch, entrance, weights))
    nodes += spots.length
    const swapped = afterHold(state)
    if (swapped && inSight(swapped)) addMoves(moves, swapped, before)
  }

  let moves: Move[] = []
  addMoves(moves, start, null)
  const firstMoves = moves.slice()
  const piecesInSight = Math.max(1, rules.previews + (rules.hold && !start.held ? 0 : 1))
  const { depth, breadth } = sizeFor(budget, moves.length, piecesInSight)
  // The first moves of the plans that lived, from the longest and best to the shortest and worst.
  const leaders: Move[] = []
  for (let placed = 1; moves.length; placed++) {
    const following: Move[] = []
    const alive: Move[] = []
    while (alive.length < breadth && moves.length) {
      const move = takeBest(moves)
      const state = play(move)
      const reason = state.over?.reason
      if (reason === 'lock-out' || reason === 'top-out' || (reason === 'block-out' && inSight(state))) continue
      alive.push(firstOf(move))
      if (reason === 'finished') return rankFirstMoves([firstOf(move), ...alive, ...leaders], firstMoves)
      if (placed === depth) return rankFirstMoves([...alive, ...leaders], firstMoves)
      yield nodes
      if (!state.over) addMoves(following, state, move)
    }
    leaders.unshift(...alive)
    moves = following
  }
  // Every plan loses, so the one that lasts longest leads.
  return rankFirstMoves(leaders, firstMoves)
}

function rankFirstMoves(leaders: Move[], firstMoves: Move[]): Move[] {
  return [...new Set([...leaders, ...firstMoves.sort((a, b) => b.worth - a.worth)])]
}
