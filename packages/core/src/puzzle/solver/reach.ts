import { HIDDEN_ROWS } from '../../board'
import { entryX, entryY } from '../../game/entry'
import type { LastMovement } from '../../game/state'
import type { Piece, Rotation, Shape } from '../../piece'
import type { Rules } from '../../rules/types'
import { ROTATIONS, turnsOf, twinsOf, type Turn } from './turns'
import type { Pose } from './trial'

// Finds where a piece can go by moving it in all columns at once. A mask stands for one row and one rotation: its
// bit x says that the shape's bottom left is, or can be, in column x. `rows` are the stack's masks, floor first.

/** More rows than any well has, with its hidden ones. */
const STRIDE = 64

/** The columns where a shape whose bottom is in row y is inside the walls and clear of the stack. */
function clearColumns(rows: readonly number[], width: number, shape: Shape, y: number): number {
  let blocked = 0
  for (const cell of shape.cells) if (y + cell.y < rows.length) blocked |= rows[y + cell.y]! >> cell.x
  return ~blocked & ((1 << (width - shape.width + 1)) - 1)
}

/** Where a piece comes into play, or null if the stack is in its way. */
export function entryOf(rules: Rules, piece: Piece, rows: readonly number[]): Pose | null {
  const [shape] = piece.shapes
  const x = entryX(rules, piece)
  const y = entryY(rules, piece)
  const fitsAt = (row: number) => row >= rows.length || clearColumns(rows, rules.width, shape, row) & (1 << x)
  if (!fitsAt(y)) return null
  return { rotation: 0, x, y: rules.entry === 'above' && fitsAt(y - 1) ? y - 1 : y, lastMovement: 'shift' }
}

/** The places that one kind of piece can reach. Each `flood` replaces what the last one found. */
export class Reach {
  /** For each rotation, those that cover the same cells. Empty if an earlier rotation stands for it. */
  readonly twins: readonly (readonly Rotation[])[]
  private readonly turns: readonly (readonly Turn[])[]
  /** No turn that starts more than this far above the stack ends on it or in it. */
  private readonly deepestTurn: number
  private readonly fits = new Int32Array(4 * STRIDE)
  private readonly reached = new Int32Array(4 * STRIDE)
  private readonly turnedFrom = new Int32Array(4 * STRIDE)
  private readonly byTurn = new Int32Array(4 * STRIDE)
  private readonly byLastKick = new Int32Array(4 * STRIDE)
  /** How many rows of `fits` the last stack changed. */
  private stackRows = 0
  /** The highest row from which a turn can matter. */
  private highest = 0
  private start!: Pose

  constructor(
    private readonly rules: Rules,
    private readonly piece: Piece,
  ) {
    this.twins = twinsOf(piece)
    this.turns = turnsOf(rules, piece)
    this.deepestTurn = Math.max(0, ...this.turns.flat().flatMap(({ steps }) => steps.map(({ dy }) => -dy)))
    for (const rotation of ROTATIONS) {
      const shape = piece.shapes[rotation]
      const first = rotation * STRIDE
      this.fits.fill(
        clearColumns([], rules.width, shape, 0),
        first,
        first + rules.height + HIDDEN_ROWS - shape.height + 1,
      )
    }
  }

  flood(rows: readonly number[], start: Pose) {
    const { fits, reached, piece } = this
    for (const masks of [reached, this.turnedFrom, this.byTurn, this.byLastKick]) masks.fill(0)
    for (const rotation of ROTATIONS) {
      for (let y = Math.max(rows.length, this.stackRows) - 1; y >= 0; y--) {
        fits[rotation * STRIDE + y] = clearColumns(rows, this.rules.width, piece.shapes[rotation], y)
      }
    }
    this.stackRows = rows.length
    this.start = start

    // With room to turn above the stack, the piece can be anywhere up there, so the rows higher still are skipped.
    const openAir = rows.length + this.deepestTurn
    if (start.y - piece.side >= openAir) {
      this.highest = openAir
      for (const rotation of ROTATIONS) {
        for (let at = rotation * STRIDE + openAir; at < rotation * STRIDE + start.y; at++) reached[at] = fits[at]!
      }
    } else {
      this.highest = start.y
      reached[start.rotation * STRIDE + start.y] = 1 << start.x
    }
    while (this.sweep());
  }

  /** The columns where the piece can come to rest in row y, in any of these rotations. */
  restingAt(twins: readonly Rotation[], y: number): number {
    let columns = 0
    for (const rotation of twins) columns |= this.reached[rotation * STRIDE + y]!
    return y && columns ? columns & ~this.fits[twins[0]! * STRIDE + y - 1]! : columns
  }

  /** Each kind of last movement that brings the piece there, which decides whether it locks as a spin. */
  movementsTo(twins: readonly Rotation[], x: number, y: number): LastMovement[] {
    const { reached, start } = this
    const movements: LastMovement[] = []
    for (const rotation of twins) {
      const at = rotation * STRIDE + y
      if ((reached[at + 1]! | (reached[at]! << 1) | (reached[at]! >> 1)) & (1 << x)) movements.push('shift')
      if (this.byTurn[at]! & (1 << x)) movements.push('turn')
      if (this.byLastKick[at]! & (1 << x)) movements.push('last-kick')
      if (rotation === start.rotation && x === start.x && y === start.y) movements.push(start.lastMovement)
    }
    return movements
  }

  /** Goes down the rows, dropping, sliding and turning from all that is reached. Returns whether any was new. */
  private sweep(): boolean {
    const { fits, reached, turnedFrom } = this
    let grew = false
    for (let y = this.highest; y >= 0; y--) {
      for (const rotation of ROTATIONS) {
        const at = rotation * STRIDE + y
        const free = fits[at]!
        let columns = reached[at]! | (reached[at + 1]! & free)
        if (columns === turnedFrom[at]) continue
        for (let before = 0; before !== columns;) {
          before = columns
          columns |= ((columns << 1) | (columns >> 1)) & free
        }
        const fresh = columns & ~turnedFrom[at]!
        reached[at] = turnedFrom[at] = columns
        for (const turn of this.turns[rotation]!) this.turn(turn, fresh, y)
        grew = true
      }
    }
    return grew
  }

  /** Turns the piece in each of these columns. Those that a step has served take no later one. */
  private turn({ to, steps }: Turn, columns: number, fromY: number) {
    for (const { dx, dy, isLastKick } of steps) {
      const y = fromY + dy
      if (y < 0 || y >= STRIDE) continue
      const at = to * STRIDE + y
      const arrived = (dx < 0 ? columns >> -dx : columns << dx) & this.fits[at]!
      if (!arrived) continue
      if (y > this.highest && arrived & ~this.reached[at]!) this.highest = y
      this.reached[at]! |= arrived
      if (isLastKick) this.byLastKick[at]! |= arrived
      else this.byTurn[at]! |= arrived
      columns &= ~(dx < 0 ? arrived << -dx : arrived >> dx)
      if (!columns) return
    }
  }
}
