import { cloneBoard, type Board } from '../board'
import { runDelays } from '../game/clearing'
import { cloneState } from '../game/clone'
import { hold } from '../game/entry'
import { hardDrop } from '../game/lock'
import type { State } from '../game/state'
import { plainDrops } from './drops'
import { countBits, judgeStack, TALLEST_ENTRY } from './judge'
import { reach, type Spot } from './reach'
import type { Weights } from './weights'

/** How many pieces a plan places at most, and how many plans go on from each piece to the next. */
const DEPTH = 3
const BREADTH = 6

/** One piece placed, after the moves `before` it. */
export interface Move {
  /** The game with that piece in play, so after any hold. */
  readonly from: State
  readonly spot: Spot
  readonly before: Move | null
  /** The worth of the moves so far. */
  readonly earned: number
  /** The same, plus that of the stack they leave. */
  worth: number
}

/** The game once a piece has locked there, and the next has entered. */
function play(from: State, { shape, x, y }: Spot): State {
  const state = cloneState(from)
  state.status = 'playing'
  state.shape = shape
  state.x = x
  state.y = y
  hardDrop(state)
  while (!state.piece && state.status === 'playing') {
    state.now = state.delayEndsAt
    runDelays(state)
  }
  return state
}

/** Weighs one move. It lays the stack that results on the masks of `sketch`, which is far cheaper than playing it. */
function weigh(from: State, spot: Spot, before: Move | null, sketch: Board, weights: Weights): Move {
  const { board } = from
  const { shape, x, pose } = spot
  const top = Math.max(board.top, spot.y + shape.height)
  let kept = 0
  let ownCells = 0
  for (let y = 0; y < top; y++) {
    const own = y >= spot.y && y < spot.y + shape.height ? shape.masks[y - spot.y]! << x : 0
    const row = board.masks[y]! | own
    if (row !== board.full) sketch.masks[kept++] = row
    else ownCells += countBits(own)
  }
  for (let y = kept; y < sketch.top; y++) sketch.masks[y] = 0
  sketch.top = kept

  const rows = top - kept
  const earned =
    (before?.earned ?? 0) +
    weights.landingHeight * (spot.y + (shape.height - 1) / 2) +
    weights.erodedCells * rows * ownCells +
    (rows >= 4 || (pose && pose.spin !== 'none') ? weights.difficultRows : weights.plainRows) * rows
  // Only the engine knows where blocks that fall in groups come to rest.
  const stack = rows && from.rules.lineGravity !== 'naive' ? play(from, spot).board : sketch
  return { from, spot, before, earned, worth: earned + judgeStack(stack, from.rules, weights) }
}

/** Takes the best move out of a list. Of equals, the first. */
function takeBest(moves: Move[]): Move {
  let best = 0
  for (let index = 1; index < moves.length; index++) if (moves[index]!.worth > moves[best]!.worth) best = index
  return moves.splice(best, 1)[0]!
}

const firstOf = (move: Move): Move => (move.before ? firstOf(move.before) : move)

/** The first move of the best plan for the pieces in sight: a beam search. `start` must be a copy, with a piece in play. */
export function plan(start: State, weights: Weights): Move {
  const { rules } = start
  const sketch = cloneBoard(start.board)
  // Each lock brings one more of the previews into play, and so does the first hold.
  const inSight = (state: State) => state.pieces - start.pieces + (state.held && !start.held ? 1 : 0) <= rules.previews
  const depth = Math.min(DEPTH, rules.previews + (rules.hold && !start.held ? 0 : 1)) || 1

  function addMoves(moves: Move[], state: State, before: Move | null) {
    // For later pieces a full search costs much, and seldom changes the choice unless the stack is in their way.
    const spots = before && state.board.top < rules.height - TALLEST_ENTRY ? plainDrops(state) : reach(state)
    for (const spot of spots) moves.push(weigh(state, spot, before, sketch, weights))
    if (!rules.hold || state.holdUsed) return
    const swapped = cloneState(state)
    hold(swapped)
    if (inSight(swapped) && !swapped.over) addMoves(moves, swapped, before)
  }

  let moves: Move[] = []
  addMoves(moves, start, null)
  let choice: Move | undefined
  for (let placed = 1; moves.length; placed++) {
    const following: Move[] = []
    for (let alive = 0; alive < BREADTH && moves.length;) {
      const move = takeBest(moves)
      choice ??= move
      const state = play(move.from, move.spot)
      const reason = state.over?.reason
      if (reason === 'lock-out' || (reason === 'block-out' && inSight(state))) continue
      if (reason === 'finished' || placed === depth) return firstOf(move)
      if (!alive++) choice = move
      addMoves(following, state, move)
    }
    moves = following
  }
  // Every plan loses, so this is the one that lasts longest.
  return firstOf(choice!)
}
