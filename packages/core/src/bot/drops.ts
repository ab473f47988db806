import { fits, landing } from '../board'
import { turn } from '../game/movement'
import type { State } from '../game/state'
import type { Spot } from './reach'
import { haveSameCells } from './turns'

/**
 * Where the piece lands by turning, then sliding, then dropping: several times cheaper than `reach`, and enough to
 * plan for pieces that are still to come. It leaves the piece turned, so `state` must be a copy.
 */
export function plainDrops(state: State): Spot[] {
  const { board, shape: first } = state
  const spots: Spot[] = []
  do {
    const { shape, y } = state
    let { x } = state
    while (fits(board, shape, x - 1, y)) x--
    for (; fits(board, shape, x, y); x++) spots.push({ shape, x, y: landing(board, shape, x, y), pose: null })
  } while (turn(state, 1) && !haveSameCells(state.shape, first))
  return spots
}
