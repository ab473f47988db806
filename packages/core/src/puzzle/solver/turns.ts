import type { Piece, Rotation } from '../../piece'
import { halfKicksFor, kicksFor } from '../../rules/rotation'
import type { Rules } from '../../rules/types'

export const ROTATIONS = [0, 1, 2, 3] as const

/** One way of turning from one rotation. */
export interface Turn {
  readonly to: Rotation
  /** How the bottom left of the shape moves: first for the turn in place, then for each kick. */
  readonly steps: readonly { readonly dx: number; readonly dy: number; readonly isLastKick: boolean }[]
}

/** The turns that the rules allow, by the rotation that they start from. */
export function turnsOf(rules: Rules, piece: Piece): Turn[][] {
  const allowed = [1]
  if (rules.turns === 'both') allowed.push(3)
  if (rules.halfTurns) allowed.push(2)
  return ROTATIONS.map((from) =>
    allowed.map((quarters) => {
      const to = ((from + quarters) % 4) as Rotation
      const isHalf = quarters === 2
      const kicks = isHalf ? halfKicksFor(rules, piece, from) : kicksFor(rules, piece, from, quarters === 1)
      const steps = [[0, 0] as const, ...kicks].map(([dx, dy], index) => ({
        dx: dx + piece.shapes[to].left - piece.shapes[from].left,
        dy: dy + piece.shapes[to].bottom - piece.shapes[from].bottom,
        isLastKick: index > 0 && index === kicks.length && !isHalf,
      }))
      return { to, steps }
    }),
  )
}

/** For each rotation, those that cover the same cells. Empty if an earlier rotation stands for it. */
export function twinsOf({ shapes }: Piece): Rotation[][] {
  const outlines = shapes.map(({ masks }) => masks.join())
  return outlines.map((_, rotation) => ROTATIONS.filter((other) => outlines.indexOf(outlines[other]!) === rotation))
}
