import { judgeHoles } from './holes'
import { clearRows, Field, heightOf, I_PIECE, Size, T_PIECE } from './node'
import { fillSlot, findSlot, type Slot } from './slots'
import { judgeSurface } from './surface'
import { Table } from './tables'

/** How many pieces come before the next T and the next I, by the previews or, past them, by a guess. */
export interface Outlook {
  readonly untilT: number
  readonly untilI: number
}

const MAX_HEIGHT = 22

/** Judges positions by some weights, laid out as in `Table`. */
export class Judge {
  private readonly heights = new Int32Array(Size.Width)
  private readonly afterSpins = [new Int32Array(Size.Node), new Int32Array(Size.Node)]
  private readonly slot: Slot = { upright: false, x: 0, y: 0, side: 0 }

  constructor(
    private readonly weights: Int32Array,
    private readonly seesSlots: boolean,
  ) {}

  /**
   * What a position is worth: the attack that it leads to, less the danger, beside other positions with the same pieces
   * to come. `load` is the rows that count toward danger besides the stack's own.
   */
  evaluate(node: Int32Array, load: number, outlook: Outlook): number {
    const { weights, heights, slot, afterSpins } = this
    const spare = node[Field.Spare]!
    const untilT = spare === T_PIECE ? 0 : Math.min(6, outlook.untilT + 1)
    const middle = node[3]! | node[4]! | node[5]! | node[6]!
    const all = middle | node[0]! | node[1]! | node[2]! | node[7]! | node[8]! | node[9]!
    let worth =
      weights[Table.Top + Math.max(0, Math.min(MAX_HEIGHT, heightOf(all) + load))]! +
      weights[Table.Middle + Math.max(0, Math.min(MAX_HEIGHT, heightOf(middle) + load))]! +
      weights[Table.Garbage]! * (node[Field.Pending]! + node[Field.Risen]!) +
      weights[Table.BackToBack]! * node[Field.BackToBack]! +
      weights[Table.Combo + Math.min(9, node[Field.Combo]!)]! +
      weights[Table.Spare + spare]!
    if (spare === T_PIECE) worth += weights[Table.SecondT + Math.min(6, outlook.untilT)]!

    // A T-slot looks like a hole, so the stack is judged as it will be once the T is in.
    let columns = node
    let roofed = measure(columns, heights)
    for (let spins = 0; spins < 2 && roofed && this.seesSlots && findSlot(columns, heights, roofed, slot); spins++) {
      const after = afterSpins[spins]!
      for (let x = 0; x < Size.Width; x++) after[x] = columns[x]!
      const lacking = fillSlot(after, slot)
      const lines = clearRows(after)
      if (lines < 2) {
        worth += weights[Table.Unfinished + (slot.upright ? 10 : 0) + Math.min(9, lacking - 1)]!
        if (!spins) worth += weights[Table.UnfinishedWait + untilT]!
        break
      }
      const kind = slot.upright ? lines - 1 : 0
      worth += weights[spins ? Table.ReadyNext + kind : Table.Ready + kind * 7 + untilT]!
      columns = after
      roofed = measure(columns, heights)
    }
    if (roofed) worth += judgeHoles(weights, columns, heights, roofed)
    return worth + judgeSurface(weights, columns, heights, roofed, spare === I_PIECE ? 0 : outlook.untilI + 1)
  }
}

/** Fills in `heights`, and gives a mask of the columns that have holes. */
function measure(columns: Int32Array, heights: Int32Array): number {
  let roofed = 0
  for (let x = 0; x < Size.Width; x++) {
    const column = columns[x]!
    heights[x] = heightOf(column)
    // Adding one to a solid column carries past all of its cells. The sign of what is left marks the others.
    roofed |= (-(column & (column + 1)) >>> 31) << x
  }
  return roofed
}
