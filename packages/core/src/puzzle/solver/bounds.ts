import { countBits } from '../../bits'
import type { Piece } from '../../piece'
import type { ClearGoal } from '../../rules/goal'
import type { Position, Problem } from './position'

// Quick reasons why a goal cannot be met. Each must be certain, since `impossible` is a proof.

/** Whether there are cells enough to fill so many lines. */
function canFillLines({ rules: { width }, rowsStayWhole }: Problem, position: Position, lines: number, supply: number) {
  if (lines * width > position.cells + supply) return false
  if (!rowsStayWhole || lines >= position.rows.length) return true
  const fullestFirst = position.rows.map(countBits).sort((a, b) => b - a)
  for (let line = 0; line < lines; line++) supply -= width - fullestFirst[line]!
  return supply >= 0
}

/** Whether the pieces at hand within so many moves could make the clears that are missing. */
function hasPiecesFor(
  { rules, queue, rowsStayWhole }: Problem,
  { hand }: Position,
  clear: ClearGoal,
  missing: number,
  moves: number,
) {
  const needsSpin = clear.spin === 'full' || clear.spin === 'mini'
  // The later steps of a chain need no piece, but they are never spins.
  if (!rowsStayWhole && !needsSpin) return true
  const suits = (piece: Piece | null | undefined) =>
    !!piece &&
    piece.side >= clear.lines &&
    (!needsSpin || piece.spin === 'corners' || (clear.spin === 'mini' && !!rules.allSpins))
  const lookAhead = rules.hold && !hand.held ? moves : moves - 1
  let suitable = Number(suits(hand.piece)) + Number(suits(hand.held))
  for (let index = 0; index < lookAhead; index++) suitable += Number(suits(queue[hand.taken + index]))
  return Math.min(suitable, moves) >= missing
}

/**
 * Whether whole pieces could fill the gaps of these rows. Where each row has a block on one side or the other of the
 * line between two columns, no piece ever crosses that line, however the rows clear.
 */
function gapsDivide({ rules: { width }, grain, piecesAreJoined }: Problem, rows: readonly number[]): boolean {
  if (!piecesAreJoined) return true
  let walls = (1 << (width - 1)) - 1
  for (const row of rows) if (row) walls &= row | (row >> 1)
  for (; walls; walls &= walls - 1) {
    const leftOfWall = ((walls & -walls) << 1) - 1
    let gaps = 0
    for (const row of rows) if (row) gaps += countBits(~row & leftOfWall)
    if (gaps % grain) return false
  }
  return true
}

function canEmptyWell(problem: Problem, { rows, cells }: Position, supply: number): boolean {
  const { rules, grain, rowsStayWhole } = problem
  let rowsInUse = 0
  if (rowsStayWhole) for (const row of rows) if (row) rowsInUse++
  const fewestLines = Math.max(rowsInUse, Math.floor(cells / rules.width) + 1)
  for (let lines = fewestLines; lines * rules.width <= cells + supply; lines++) {
    if ((lines * rules.width - cells) % grain) continue
    if (lines > rowsInUse || gapsDivide(problem, rows)) return true
  }
  return false
}

/** False only if no play meets the goal within so many moves. */
export function mightFinish(problem: Problem, position: Position, moves: number): boolean {
  const { goal, rules, pieceSize, rowsStayWhole } = problem
  if (!moves) return false
  const supply = moves * pieceSize
  if (goal.perfect && !position.perfect && !canEmptyWell(problem, position, supply)) return false

  let lines = (goal.lines ?? 0) - position.lines
  const missingClears = goal.clear ? (goal.clear.count ?? 1) - position.clears : 0
  if (missingClears > 0) {
    if (!hasPiecesFor(problem, position, goal.clear!, missingClears, moves)) return false
    lines = Math.max(lines, missingClears * goal.clear!.lines)
  }
  if (goal.combo && position.combo < goal.combo) {
    if (goal.combo - position.streak > moves) return false
    lines = Math.max(lines, goal.combo - position.streak)
  }
  if (position.garbageRows && !rowsStayWhole) lines = Math.max(lines, 1)
  if (lines > 0 && !canFillLines(problem, position, lines, supply)) return false

  let garbageGaps = 0
  if (rowsStayWhole) for (const y of position.garbage) garbageGaps += rules.width - countBits(position.rows[y]!)
  return garbageGaps <= supply
}

/** The rows that a piece must stay within, if the well is to be emptied in so many moves. */
export function ceilingOf(problem: Problem, position: Position, moves: number) {
  const { goal, rules, pieceSize, piecesAreJoined, rowsStayWhole } = problem
  const { rows, cells, perfect } = position
  // An empty row under floating blocks need never be filled, and a piece in parts can leave one.
  if (!goal.perfect || perfect || !rowsStayWhole || !piecesAreJoined || rows.includes(0)) return Infinity
  return Math.floor((cells + moves * pieceSize) / rules.width)
}
