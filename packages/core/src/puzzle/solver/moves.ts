import { lowestBit } from '../../bits'
import { cloneBoard } from '../../board'
import { entryX, entryY } from '../../game/entry'
import { countsAsClear } from '../../game/goal'
import { Movement, type State } from '../../game/state'
import type { Piece, Rotation, Shape } from '../../piece'
import { flood, rankOf, restingAt, sinkingOf, SPINS, spinsAt, type Start } from '../../reach/flood'
import { hasRoom, roomFor, type Room } from '../../reach/room'
import { canSpin, type Spin } from '../../rules/rotation'
import type { Rules } from '../../rules/types'
import { positionOf, type Hand, type Move, type Position, type Problem } from './position'
import { afterLock } from './trial'

/** Where a piece comes into play, or null if the stack is in its way. */
function entryOf(rules: Rules, room: Room): Start | null {
  const x = entryX(rules, room.piece)
  const y = entryY(rules, room.piece)
  if (!hasRoom(room, 0, x, y)) return null
  return {
    rotation: 0,
    x,
    y: rules.entry === 'above' && hasRoom(room, 0, x, y - 1) ? y - 1 : y,
    lastMovement: Movement.Shift,
  }
}

/** The hand once the piece in play has gone. When the queue is spent, the held piece enters last. */
const drawAfter = ({ queue }: Problem, held: Piece | null, taken: number): Hand =>
  taken < queue.length ? { piece: queue[taken]!, held, taken: taken + 1 } : { piece: held, held: null, taken }

const stateAt = (position: Position): State => (position.state ??= afterLock(stateAt(position.before!), position.move!))

function linesFilled(rows: readonly number[], full: number, shape: Shape, x: number, y: number): number {
  let lines = 0
  for (let row = 0; row < shape.height; row++) {
    if (((y + row < rows.length ? rows[y + row]! : 0) | (shape.masks[row]! << x)) === full) lines++
  }
  return lines
}

/** Gives the function that lists every position that one more piece can lead to, with no cell above `ceiling`. */
export function createMover(
  problem: Problem,
  start: State,
  spendsKicks: boolean,
): (position: Position, ceiling: number) => Position[] {
  const { rules, goal, queue, rowsStayWhole } = problem
  const { full } = start.board
  const sinks = sinkingOf(start)
  /** A board whose stack is overwritten, to ask about spins. */
  const sketch = cloneBoard(start.board)

  /** Of the ways to reach a place, one that has the goal's spin if any has: a clear that counts is never worse. */
  function spinFor({ rows }: Position, room: Room, rotation: Rotation, x: number, y: number): Spin {
    sketch.masks.fill(0)
    rows.forEach((row, y) => (sketch.masks[y] = row))
    sketch.top = rows.length
    const ranks = spinsAt(room, sketch, rotation, x, y)
    const wanted = goal.clear!.spin!
    return ranks & (1 << rankOf(wanted)) ? wanted : SPINS[lowestBit(ranks)]!
  }

  function place(before: Position, move: Move, lines: number, hand: Hand): Position {
    const { shape } = move
    // Only the engine knows where blocks that fall in groups come to rest.
    if (lines && !rowsStayWhole) return positionOf(afterLock(stateAt(before), move), hand, before, move)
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
      clears: before.clears + Number(countsAsClear(goal, lines, move.spin)),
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

  /** Returns false if the piece cannot enter. */
  function addPlaces(
    found: Position[],
    before: Position,
    ceiling: number,
    piece: Piece,
    holdFirst: boolean,
    hand: Hand,
  ) {
    const { rows } = before
    const room = roomFor(rules, piece, rows, rows.length)
    const from = before.before || holdFirst ? entryOf(rules, room) : start
    if (!from) return false
    const notesTurns = goal.clear?.spin !== undefined && canSpin(rules, piece)
    flood(room, from, { sinks, notesTurns, spendsKicks })
    for (let rotation = 0 as Rotation; rotation < 4; rotation++) {
      const shape = piece.shapes[rotation]
      for (let y = Math.min(rows.length, ceiling - shape.height); y >= 0 && room.twins[rotation] === rotation; y--) {
        for (let columns = restingAt(room, rotation, y); columns; columns &= columns - 1) {
          const x = lowestBit(columns)
          const lines = linesFilled(rows, full, shape, x, y)
          if (!lines && y >= rules.height && rules.lockOut === 'whole-piece') continue
          const needsSpin = notesTurns && goal.clear!.lines === lines
          const spin = needsSpin ? spinFor(before, room, rotation, x, y) : 'none'
          found.push(place(before, { shape, rotation, x, y, spin, pose: null, holdFirst, needsSpin }, lines, hand))
        }
      }
    }
    return true
  }

  return (position, ceiling) => {
    const { piece, held, taken } = position.hand
    const found: Position[] = []
    const enters = addPlaces(found, position, ceiling, piece!, false, drawAfter(problem, held, taken))

    const other = held ?? queue[taken]
    // Swapping for the same kind changes nothing, unless the piece in play has already moved.
    if (enters && other && rules.hold && (position.before ? held !== piece : !start.holdUsed)) {
      addPlaces(found, position, ceiling, other, true, drawAfter(problem, piece, held ? taken : taken + 1))
    }
    return found
  }
}
