import { cloneState } from '../../game/clone'
import { countsAsClear } from '../../game/goal'
import { spinOf } from '../../game/lock'
import type { State } from '../../game/state'
import type { Piece, Rotation, Shape } from '../../piece'
import { positionOf, type Hand, type Move, type Position, type Problem } from './position'
import { entryOf, Reach } from './reach'
import { afterLock, putPiece, type Pose } from './trial'

/** The hand once the piece in play has gone. When the queue is spent, the held piece enters last. */
const drawAfter = ({ queue }: Problem, held: Piece | null, taken: number): Hand =>
  taken < queue.length ? { piece: queue[taken]!, held, taken: taken + 1 } : { piece: held, held: null, taken }

const stateAt = (position: Position): State =>
  (position.state ??= afterLock(stateAt(position.before!), position.move!.holdFirst, position.move!))

function linesFilled(rows: readonly number[], full: number, shape: Shape, x: number, y: number): number {
  let lines = 0
  for (let row = 0; row < shape.height; row++) {
    if (((y + row < rows.length ? rows[y + row]! : 0) | (shape.masks[row]! << x)) === full) lines++
  }
  return lines
}

/** Gives the function that lists every position that one more piece can lead to, with no cell above `ceiling`. */
export function createMover(problem: Problem, start: State): (position: Position, ceiling: number) => Position[] {
  const { rules, goal, queue, rowsStayWhole } = problem
  const { full } = start.board
  const reaches = new Map<Piece, Reach>()
  /** A game whose stack and piece are overwritten, to ask the engine about spins. */
  const sketch = cloneState(start)

  /** Of the ways to reach a place, one that has the goal's spin if any has: a clear that counts is never worse. */
  function spinMove({ rows }: Position, piece: Piece, reach: Reach, plain: Move): Move {
    sketch.board.masks.fill(0)
    rows.forEach((row, y) => (sketch.board.masks[y] = row))
    sketch.board.top = rows.length
    const moves = reach.movementsTo(reach.twins[plain.rotation]!, plain.x, plain.y).map((lastMovement) => {
      putPiece(sketch, piece, { ...plain, lastMovement })
      return { ...plain, lastMovement, spin: spinOf(sketch) }
    })
    return moves.find(({ spin }) => spin === goal.clear!.spin) ?? moves[0]!
  }

  function place(before: Position, shape: Shape, move: Move, lines: number, hand: Hand): Position {
    // Only the engine knows where blocks that fall in groups come to rest.
    if (lines && !rowsStayWhole) return positionOf(afterLock(stateAt(before), move.holdFirst, move), hand, before, move)
    let rows = before.rows.slice()
    for (let row = 0; row < shape.height; row++) {
      if (move.y + row < rows.length) rows[move.y + row]! |= shape.masks[row]! << move.x
      else rows.push(shape.masks[row]! << move.x)
    }
    let { garbage } = before
    if (lines) {
      const isKept = (row: number) => row !== full
      garbage = garbage.filter((y) => isKept(rows[y]!)).map((y) => rows.slice(0, y).filter(isKept).length)
      rows = rows.filter(isKept)
      while (rows.at(-1) === 0) rows.pop()
    }
    const streak = lines ? before.streak + 1 : 0
    return {
      lines: before.lines + lines,
      clears: before.clears + Number(countsAsClear(goal, lines, move.spin ?? 'none')),
      combo: Math.max(before.combo, streak),
      perfect: before.perfect || !rows.length,
      garbageRows: garbage.length,
      rows,
      cells: before.cells + shape.cells.length - lines * rules.width,
      garbage,
      streak,
      hand,
      before,
      move,
      state: null,
      rank: 0,
    }
  }

  function addPlaces(
    found: Position[],
    before: Position,
    ceiling: number,
    piece: Piece,
    from: Pose | null,
    holdFirst: boolean,
    hand: Hand,
  ) {
    if (!from) return
    const { rows } = before
    const reach = reaches.get(piece) ?? new Reach(rules, piece)
    reaches.set(piece, reach)
    reach.flood(rows, from)
    for (let rotation = 0 as Rotation; rotation < 4; rotation++) {
      const shape = piece.shapes[rotation]
      const twins = reach.twins[rotation]!
      for (let y = Math.min(rows.length, ceiling - shape.height); y >= 0 && twins.length; y--) {
        for (let columns = reach.restingAt(twins, y), x = 0; columns; columns >>= 1, x++) {
          if (!(columns & 1)) continue
          const lines = linesFilled(rows, full, shape, x, y)
          if (!lines && y >= rules.height && rules.lockOut === 'whole-piece') continue
          const plain: Move = { rotation, x, y, lastMovement: 'shift', holdFirst, spin: null }
          const spinMatters = goal.clear?.spin && goal.clear.lines === lines
          found.push(place(before, shape, spinMatters ? spinMove(before, piece, reach, plain) : plain, lines, hand))
        }
      }
    }
  }

  return (position, ceiling) => {
    const { piece, held, taken } = position.hand
    const isStart = !position.before
    const from = isStart ? start : entryOf(rules, piece!, position.rows)
    const found: Position[] = []
    addPlaces(found, position, ceiling, piece!, from, false, drawAfter(problem, held, taken))

    const other = held ?? queue[taken]
    // Swapping for the same kind changes nothing, unless the piece in play has already moved.
    if (from && other && rules.hold && (isStart ? !start.holdUsed : held !== piece)) {
      const hand = drawAfter(problem, piece, held ? taken : taken + 1)
      addPlaces(found, position, ceiling, other, entryOf(rules, other, position.rows), true, hand)
    }
    return found
  }
}
