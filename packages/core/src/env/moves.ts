import { cloneBoard, type Board } from '../board'
import { canEnter, entranceOf, measureStack, type StackFeatures } from '../bot/judge'
import { landingHeightOf, lockIn, rowsCleared, sketchMove } from '../bot/outcome'
import { afterHold, hasPiece, placementOf, type Choice, type Placement } from '../bot/placement'
import { reach } from '../reach/spots'
import type { State } from '../game/state'
import { jump, nextDue } from '../game/timers'
import type { OverReason } from '../game/types'
import { countPiece, risesAfterPiece } from './floor'

/** What the bot measures of a move, and of the stack that it leaves. */
export interface Features extends StackFeatures {
  /** The height of the piece's middle as it locks. */
  readonly landingHeight: number
  /** The rows that it fills, times its own cells in them. */
  readonly erodedCells: number
}

/** A placement, and what it leads to. */
export interface Move extends Placement {
  /** Whether it begins with a hold. */
  readonly hold: boolean
  /**
   * The stack as the next piece enters: a number for each row, floor first, whose bit x is set if column x is filled.
   * It has the well's visible rows, and the hidden ones up to the highest cell.
   */
  readonly board: readonly number[]
  readonly lines: number
  /** What it adds to the score, the points for dropping included. */
  readonly points: number
  /** The rows of garbage that it makes, whether they cancel or are sent. 0 under rules with no `attack`. */
  readonly attack: number
  /** Whether it ends the game, and if so why. */
  readonly over: boolean
  readonly reason: OverReason | null
  readonly features: Features
}

/** Whether a lock that clears nothing and stays low does no more than add its cells. */
function isUneventful(state: State): boolean {
  const { rules, digging, garbage } = state
  const mayEnd = digging || rules.goal || rules.goalScore || rules.queueOnly
  const meetsClockOrKeys = (rules.entryDelayMs && state.timeLeftMs !== null) || (rules.earlyTurns && state.keysDown)
  const mayRise = risesAfterPiece(state) || (garbage && garbage.pending.first < garbage.pending.end)
  return !mayEnd && !meetsClockOrKeys && !mayRise
}

/** Whether the stack is inside the well, and the next piece is sure to enter above it. */
const leavesRoom = ({ rules, next }: State, stack: Board, clearTop: number) =>
  stack.top <= clearTop || (stack.top <= rules.height && next.length > 0 && canEnter(stack, rules, next[0]!))

function playOut(choice: Choice): State {
  const state = lockIn(choice, dropPoints(choice))
  while (!state.piece && !state.over) jump(state, nextDue(state))
  countPiece(state)
  return state
}

function dropPoints({ from: { rules }, spot }: Choice): number {
  let points = (spot.pose!.y - spot.y) * rules.hardDrop.points
  for (let step = spot.pose!; step.before; step = step.before) {
    if (step.action === 'softDrop') points += (step.before.y - step.y) * rules.softDrop!.points
  }
  return points
}

function rowsOf({ masks, top }: Board, height: number): number[] {
  while (top > height && !masks[top - 1]) top--
  return masks.slice(0, Math.max(height, top))
}

function moveOf(start: State, choice: Choice, sketch: Board, clearTop: number, isCalm: boolean): Move {
  const { height } = start.rules
  const { kind, cells, spin, actions } = placementOf(start, choice)
  const ownCells = sketchMove(choice, sketch)
  const filled = rowsCleared(choice, sketch)
  // The sketch tells all about most moves. The engine plays the others.
  const isPlain = !filled && spin === 'none' && isCalm && leavesRoom(choice.from, sketch, clearTop)
  const after = isPlain ? start : playOut(choice)
  const stack = isPlain ? sketch : after.board
  const { rowTransitions, columnTransitions, holes, wells, holeDepth, rowsWithHoles } = measureStack(stack, stack.full)
  return {
    kind,
    cells,
    spin,
    actions,
    hold: choice.from !== start,
    board: rowsOf(stack, height),
    lines: after.lines - start.lines,
    points: isPlain ? dropPoints(choice) : after.score - start.score,
    attack: start.garbage ? after.garbage!.attack - start.garbage.attack : 0,
    over: after.over !== null,
    reason: after.over && after.over.reason,
    features: {
      landingHeight: landingHeightOf(choice),
      erodedCells: filled * ownCells,
      rowTransitions,
      columnTransitions,
      holes,
      wells,
      holeDepth,
      rowsWithHoles,
    },
  }
}

/** The moves of the piece in play, and then those after a hold. */
export function movesOf(start: State): Move[] {
  if (!hasPiece(start)) return []
  const sketch = cloneBoard(start.board)
  const { clearTop } = entranceOf(start.rules)
  const isCalm = isUneventful(start)
  const moves: Move[] = []
  for (const from of [start, afterHold(start)]) {
    if (from) for (const spot of reach(from)) moves.push(moveOf(start, { from, spot }, sketch, clearTop, isCalm))
  }
  return moves
}
