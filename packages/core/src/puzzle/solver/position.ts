import { countBits } from '../../bits'
import { garbageRowsOf, meetsGoal, type GoalProgress } from '../../game/goal'
import type { State } from '../../game/state'
import type { Piece, Shape } from '../../piece'
import type { Spot } from '../../reach/spots'
import { queuedAt } from '../../rules/deal'
import type { Goal } from '../../rules/goal'
import type { Rules } from '../../rules/types'

/** What stays the same throughout a search. */
export interface Problem {
  readonly rules: Rules
  readonly goal: Goal
  /** The pieces that come after the one in play at the start. */
  readonly queue: readonly Piece[]
  /** The cells in the largest piece. */
  readonly pieceSize: number
  /** A number that divides the cells of every piece. */
  readonly grain: number
  /** Whether the cells of each piece hang together by their edges. */
  readonly piecesAreJoined: boolean
  /** Whether rows stay as they are when those below them clear. Most of the solver's short cuts need that. */
  readonly rowsStayWhole: boolean
}

/** The pieces that are at hand. */
export interface Hand {
  /** Null once all are placed, or the game is lost. */
  readonly piece: Piece | null
  readonly held: Piece | null
  /** How many have been taken from the problem's queue. */
  readonly taken: number
}

/** One piece placed. */
export interface Move extends Spot {
  readonly holdFirst: boolean
  /** Whether its spin matters to the goal. */
  readonly needsSpin: boolean
}

/** A game between two pieces, cut down to what decides whether its goal can be met. */
export interface Position extends GoalProgress {
  /** Masks, floor first, up to the top of the stack. */
  readonly rows: readonly number[]
  readonly cells: number
  /** The y of each row that holds garbage, if the goal is to dig. */
  readonly garbage: readonly number[]
  /** The combo that is running. */
  readonly streak: number
  readonly hand: Hand
  readonly before: Position | null
  readonly move: Move | null
  /** The whole game, once it has been needed. */
  state: State | null
  /** Lower is tried sooner. */
  rank: number
}

function isJoined({ cells }: Shape): boolean {
  const joined = new Set(cells.slice(0, 1))
  for (const { x, y } of joined) {
    for (const cell of cells) if (Math.abs(cell.x - x) + Math.abs(cell.y - y) === 1) joined.add(cell)
  }
  return joined.size === cells.length
}

const commonDivisor = (a: number, b: number): number => (b ? commonDivisor(b, a % b) : a)

export function problemOf({ rules, next, deal }: State): Problem {
  const shapes = deal.bag.flatMap((piece) => piece.shapes)
  const sizes = shapes.map(({ cells }) => cells.length)
  const queued = Array.from({ length: deal.queue.length - deal.queued }, (_, at) => queuedAt(deal, deal.queued + at))
  return {
    rules,
    goal: rules.goal!,
    queue: [...next, ...queued],
    pieceSize: Math.max(...sizes),
    grain: sizes.reduce(commonDivisor),
    piecesAreJoined: shapes.every(isJoined),
    rowsStayWhole: rules.lineGravity === 'naive',
  }
}

export const piecesLeft = ({ queue }: Problem, { piece, held, taken }: Hand) =>
  piece ? 1 + (held ? 1 : 0) + queue.length - taken : 0

export const isSolved = ({ goal }: Problem, position: Position) => meetsGoal(goal, position)

export function positionOf(state: State, hand: Hand, before: Position | null, move: Move | null): Position {
  const rows = state.board.masks.slice(0, state.board.top)
  while (rows.at(-1) === 0) rows.pop()
  const garbage = state.rules.goal!.dig ? garbageRowsOf(state.board) : []
  return {
    lines: state.lines,
    clears: state.goalClears,
    combo: state.bestCombo,
    perfect: state.wasEmptied,
    garbageRows: garbage.length,
    rows,
    cells: rows.reduce((sum, row) => sum + countBits(row), 0),
    garbage,
    streak: state.combo,
    hand,
    before,
    move,
    state,
    rank: 0,
  }
}

/** Equal for two positions of one search if they have the same future. That holds only while rows stay whole. */
export function keyOf({ goal }: Problem, position: Position): string {
  const { rows, hand, garbage, clears, streak, combo, perfect } = position
  // The stack and the hand together tell how many lines have been cleared.
  const key = `${rows.join()} ${hand.taken}${hand.piece!.kind}${hand.held?.kind} ${garbage.join()} ${clears} ${perfect}`
  return goal.combo && combo < goal.combo ? `${key} ${streak}` : key
}
