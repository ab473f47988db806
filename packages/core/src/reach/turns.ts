import type { Action } from '../game/types'
import type { Piece, Rotation, Shape } from '../piece'
import { halfKicksFor, kicksFor } from '../rules/rotation'
import type { Offset, Rules } from '../rules/types'

/** One way to turn a piece, as a list of steps to try: in place first, and then each kick. */
export interface Turn {
  readonly action: Action
  readonly from: Rotation
  readonly to: Rotation
  /** How each step moves the bottom left of the piece's shape. A kick is upward if its `dy` is above the first. */
  readonly dx: Int32Array
  readonly dy: Int32Array
  /** The step that makes any T-spin a full one, or -1. */
  readonly lastKick: number
}

/** How a piece turns under some rules. Both lists are by rotation. */
export interface Turning {
  readonly turnsFrom: readonly (readonly Turn[])[]
  /** The first rotation that has the same cells. */
  readonly twins: readonly Rotation[]
  /** The most rows by which a turn lowers the bottom of the piece. */
  readonly deepestTurn: number
}

export const haveSameCells = (a: Shape, b: Shape) =>
  a.height === b.height && a.masks.every((mask, y) => mask === b.masks[y])

function turnsFrom(rules: Rules, piece: Piece, from: Rotation): Turn[] {
  function turn(action: Action, quarters: number, kicks: readonly Offset[]): Turn {
    const to = ((from + quarters) % 4) as Rotation
    const [before, after] = [piece.shapes[from], piece.shapes[to]]
    const steps: Offset[] = [[0, 0], ...kicks]
    return {
      action,
      from,
      to,
      dx: Int32Array.from(steps, ([dx]) => dx + after.left - before.left),
      dy: Int32Array.from(steps, ([, dy]) => dy + after.bottom - before.bottom),
      lastKick: kicks.length && quarters !== 2 ? kicks.length : -1,
    }
  }
  const turns = [turn('rotateCw', 1, kicksFor(rules, piece, from, true))]
  if (rules.turns === 'both') turns.push(turn('rotateCcw', 3, kicksFor(rules, piece, from, false)))
  if (rules.halfTurns) turns.push(turn('rotate180', 2, halfKicksFor(rules, piece, from)))
  return turns
}

export function turningOf(rules: Rules, piece: Piece): Turning {
  const { shapes } = piece
  const turns = shapes.map((_, from) => turnsFrom(rules, piece, from as Rotation))
  return {
    turnsFrom: turns,
    twins: shapes.map((shape) => shapes.findIndex((other) => haveSameCells(shape, other)) as Rotation),
    deepestTurn: Math.max(0, ...turns.flat().map(({ dy }) => -Math.min(...dy))),
  }
}
