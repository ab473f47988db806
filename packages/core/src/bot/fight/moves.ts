import { Field, heightOf, moveOf, rowsBelow, Size, SpinRank } from './node'
import type { Form, PieceTable } from './pieces'
import type { Arena } from './arena'

// The fighter keeps its stack by columns, and this flood is measurably quicker than the one in reach/flood.ts.
// The moves of a piece are found a whole column of places at a time. `free` and `reached` have a mask for each rotation
// and x, whose bit y says that the piece fits, or can get, there. Empty masks on both sides stand for the walls.
const enum Layout {
  Margin = 6,
  Stride = 16,
}
const free = /* @__PURE__ */ new Int32Array(4 * Layout.Stride + Layout.Margin)
const reached = /* @__PURE__ */ new Int32Array(4 * Layout.Stride + Layout.Margin)
const indexOf = (rotation: number, x: number) => rotation * Layout.Stride + Layout.Margin + x

/** No piece has more places than this in Size.Rows rows. */
export const MAX_MOVES = 4 * Size.Width * (Size.Rows / 2)

/** A piece that enters this far above the stack can turn and slide freely. */
const HEADROOM = 3

const raise = (mask: number, rows: number) => (rows >= 0 ? mask << rows : mask >>> -rows)

/** Fills in `free`, and in an open well also what is reached from above. True if that leaves places to search for. */
function markFree(node: Int32Array, forms: readonly Form[], open: boolean): boolean {
  let unreached = 0
  for (let rotation = 0; rotation < forms.length; rotation++) {
    const { cellX, cellY, width, height } = forms[rotation]!
    const inside = rowsBelow(Size.Rows - height + 1)
    for (let x = 0; x < Size.Width; x++) {
      let blocked = -1
      if (x + width <= Size.Width) {
        blocked =
          (node[x + cellX[0]!]! >> cellY[0]!) |
          (node[x + cellX[1]!]! >> cellY[1]!) |
          (node[x + cellX[2]!]! >> cellY[2]!) |
          (node[x + cellX[3]!]! >> cellY[3]!)
      }
      const fits = inside & ~blocked
      const fromAbove = open ? fits & ~rowsBelow(heightOf(blocked)) : 0
      free[indexOf(rotation, x)] = fits
      reached[indexOf(rotation, x)] = fromAbove
      unreached |= fits ^ fromAbove
    }
  }
  return unreached !== 0
}

/** Those of the `wanted` places that a turn leads to, from any place reached so far. */
function turnedInto(form: Form, rotation: number, x: number, wanted: number, lastKickOnly: boolean): number {
  let found = 0
  for (const { from, dx, dy, lastKick } of form.turnsInto) {
    for (let step = 0; step < dx.length; step++) {
      if (lastKickOnly && step !== lastKick) continue
      const startX = x - dx[step]!
      let starts = reached[indexOf(from, startX)]! & raise(wanted, -dy[step]!)
      // A turn takes the first step that fits.
      for (let earlier = 0; starts && earlier < step; earlier++) {
        starts &= ~raise(free[indexOf(rotation, startX + dx[earlier]!)]!, -dy[earlier]!)
      }
      found |= raise(starts, dy[step]!)
    }
  }
  return found
}

/** Those places, and all that a soft drop leads to. */
function sink(places: number, fits: number): number {
  for (let lower = places; lower; lower = (lower >> 1) & fits) places |= lower
  return places
}

/** Adds to `reached` whatever one more slide or turn leads to, until there is nothing to add. */
function flood(forms: readonly Form[]) {
  for (let grown = true; grown;) {
    grown = false
    for (let rotation = 0; rotation < forms.length; rotation++) {
      for (let x = 0; x < Size.Width; x++) {
        const at = indexOf(rotation, x)
        const wanted = free[at]! & ~reached[at]!
        if (!wanted) continue
        const slid = wanted & (reached[at - 1]! | reached[at + 1]!)
        const found = slid === wanted ? slid : slid | turnedInto(forms[rotation]!, rotation, x, wanted, false)
        if (!found) continue
        reached[at]! |= sink(found, wanted)
        grown = true
      }
    }
  }
}

/** The places at x whose square has that corner blocked. Corners count clockwise from the top left. */
function cornerBlocked(node: Int32Array, form: Form, x: number, corner: number): number {
  const column = x - form.left + (corner === 1 || corner === 2 ? 2 : 0)
  const above = (corner < 2 ? 2 : 0) - form.bottom
  if (column < 0 || column >= Size.Width) return -1
  // The floor blocks too.
  return above < 0 ? (node[column]! << 1) | 1 : node[column]! >> above
}

/** Which of the places last given to `findSpins` are spins at all, and which are full ones. */
const spins = { any: 0, full: 0 }

function findSpins(node: Int32Array, piece: PieceTable, rotation: number, x: number, places: number) {
  const form = piece.forms[rotation]!
  const at = indexOf(rotation, x)
  let cornered = 0
  let facing = 0
  if (piece.spinsByCorners) {
    const frontLeft = cornerBlocked(node, form, x, rotation)
    const frontRight = cornerBlocked(node, form, x, (rotation + 1) % 4)
    const backRight = cornerBlocked(node, form, x, (rotation + 2) % 4)
    const backLeft = cornerBlocked(node, form, x, (rotation + 3) % 4)
    facing = frontLeft & frontRight
    cornered = (facing & (backLeft | backRight)) | (backLeft & backRight & (frontLeft | frontRight))
  }
  const wedged = piece.spinsWedged ? ~(free[at - 1]! | free[at + 1]! | (free[at]! >> 1)) : 0
  const candidates = places & (cornered | wedged)
  if (!candidates) return
  const turned = turnedInto(form, rotation, x, candidates, false)
  spins.any |= turned
  spins.full |= turned & cornered & (facing | turnedInto(form, rotation, x, turned, true))
}

/** Writes every move of a piece that has just entered into `moves`, each with its best spin, and gives their number. */
export function findMoves(arena: Arena, node: Int32Array, piece: PieceTable, moves: Int32Array): number {
  const { forms } = piece
  const risen = node[Field.Risen]!
  let stack = 0
  for (let x = 0; x < Size.Width; x++) stack |= node[x]!
  const open = heightOf(stack) + risen + HEADROOM <= arena.height
  const searchable = markFree(node, forms, open)
  if (!open) {
    const entry = indexOf(0, piece.entryX)
    let start = free[entry]! & (1 << Math.max(0, piece.entryY - risen))
    if (arena.entersAbove) start = (start >> 1) & free[entry]! || start
    reached[entry] = sink(start, free[entry]!)
  }
  if (searchable) flood(forms)

  const canSpin = piece.spinsByCorners || (piece.spinsWedged && searchable)
  let count = 0
  for (let rotation = 0; rotation < forms.length; rotation++) {
    const { twin, width } = forms[rotation]!
    if (twin !== rotation) break
    const hasTwin = rotation + 2 < forms.length && forms[rotation + 2]!.twin === rotation
    for (let x = 0; x + width <= Size.Width; x++) {
      const at = indexOf(rotation, x)
      const resting = ~(free[at]! << 1)
      let places = reached[at]! & resting
      spins.any = spins.full = 0
      if (canSpin) findSpins(node, piece, rotation, x, places)
      if (hasTwin) {
        const twinPlaces = reached[indexOf(rotation + 2, x)]! & resting
        if (canSpin) findSpins(node, piece, rotation + 2, x, twinPlaces)
        places |= twinPlaces
      }
      while (places) {
        const lowest = places & -places
        const spin = spins.full & lowest ? SpinRank.Full : spins.any & lowest ? SpinRank.Mini : SpinRank.None
        moves[count++] = moveOf(x, heightOf(lowest) - 1, rotation, spin)
        places ^= lowest
      }
    }
  }
  return count
}
