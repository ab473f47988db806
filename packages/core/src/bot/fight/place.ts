import { entryFor } from '../../rules/scoring'
import type { Arena } from './arena'
import { clearRows, Field, heightOf, rotationOf, Size, spinOf, SpinRank, xOf, yOf } from './node'

/** What `place` gives for a move that ends the game, or may, whichever piece comes next. */
export const LOST = -1

/** Worth is counted in thousandths of a row of attack. */
export const ROW = 1000

/** Attack grows by this much with each later move, so that a plan does now what it could as well put off. */
export const INTEREST = 1.01

/** The stack is judged as if the well were this tall: what matters is the room above it. */
const USUAL_HEIGHT = 20

/** The rows that count toward danger besides the stack's own. */
export const loadOf = (arena: Arena, node: Int32Array) =>
  node[Field.Pending]! + node[Field.Risen]! + USUAL_HEIGHT - arena.height

/** What each move at that height costs, for the chance that the next attack is more than there is room for. */
function dangerAt(height: number): number {
  const uneasy = Math.max(0, height - 6)
  const dire = Math.max(0, height - 13)
  return 3 * uneasy * uneasy + 50 * dire * dire
}

/** Makes `child` the position after a move in `parent`. Gives the move's attack, or LOST. */
export function place(arena: Arena, parent: Int32Array, piece: number, move: number, child: Int32Array): number {
  for (let at = 0; at < Size.Node; at++) child[at] = parent[at]!
  const { cellX, cellY } = arena.pieces[piece]!.forms[rotationOf(move)]!
  const x = xOf(move)
  const y = yOf(move)
  for (let cell = 0; cell < 4; cell++) child[x + cellX[cell]!]! |= 1 << (y + cellY[cell]!)

  const lines = clearRows(child)
  const middle = heightOf(child[3]! | child[4]! | child[5]! | child[6]!)
  const sides = heightOf(child[0]! | child[1]! | child[2]! | child[7]! | child[8]! | child[9]!)
  let attack = 0
  if (lines) {
    const difficult = lines === 4 || spinOf(move) !== SpinRank.None
    attack = arena.clearAttack[spinOf(move)]![lines]! + entryFor(arena.comboAttack, ++child[Field.Combo]!)
    if (difficult && child[Field.BackToBack]) attack += arena.backToBackAttack
    if (!middle && !sides && !child[Field.Risen]) attack = Math.max(attack, arena.perfectAttack)
    child[Field.BackToBack] = difficult ? 1 : 0
    child[Field.Pending] = Math.max(0, child[Field.Pending]! - attack)
  } else {
    if (y + child[Field.Risen]! >= arena.height) return LOST
    const rising = Math.min(child[Field.Pending]!, arena.cap)
    child[Field.Pending]! -= rising
    child[Field.Risen]! += rising
    child[Field.Combo] = 0
  }
  const risen = child[Field.Risen]!
  if (middle + risen > arena.middleLimit || sides + risen > arena.sideLimit) return LOST
  const danger = dangerAt(Math.max(middle, sides - 2) + loadOf(arena, child))
  child[Field.Earned] = (child[Field.Earned]! + attack * ROW - danger) * INTEREST
  return attack
}
