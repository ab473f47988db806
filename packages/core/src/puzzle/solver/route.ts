import type { Placement } from '../../bot/index'
import { landing } from '../../board'
import { indexOfAction, perform } from '../../game/actions'
import { cloneState } from '../../game/clone'
import { hold } from '../../game/entry'
import { hardDrop, spinOf } from '../../game/lock'
import type { State } from '../../game/state'
import type { Action } from '../../game/types'
import { cellsAt } from '../../piece'
import type { Move, Position } from './position'
import { putPiece, settle, type Pose } from './trial'
import { twinsOf } from './turns'

const STEPS: readonly Action[] = ['rotateCw', 'rotateCcw', 'rotate180', 'left', 'right', 'softDrop']

/** A pose, with what the limit on upward kicks needs, and the way there. */
interface Stop extends Pose, Pick<State, 'lowest' | 'upwardKicks'> {
  readonly action: Action | null
  readonly before: Stop | null
}

function stopAt(state: State, action: Action | null, before: Stop | null): Stop {
  const { rotation, x, y, lastMovement, lowest, upwardKicks } = state
  return { rotation, x, y, lastMovement, lowest, upwardKicks, action, before }
}

const actionsTo = ({ action, before }: Stop): Action[] => (before ? [...actionsTo(before), action!] : [])

/** The spin that a hard drop to row y would be. */
const spinOnDrop = (state: State, y: number) => (state.y === y ? spinOf(state) : 'none')

/** Steers the piece by the fewest of the engine's own steps to where a hard drop makes the move, and lists them. */
function steer(state: State, move: Move): Action[] | null {
  const piece = state.piece!
  const rotations = twinsOf(piece)[move.rotation]!
  const hasArrived = () =>
    state.x === move.x &&
    rotations.includes(state.rotation) &&
    landing(state.board, state.shape, state.x, state.y) === move.y &&
    (!move.spin || move.spin === spinOnDrop(state, move.y))
  if (hasArrived()) return []

  const stops = [stopAt(state, null, null)]
  // A pose is visited again only with fewer upward kicks spent, as it may then get further.
  const kicksSpent = new Map<number, number>()
  for (const stop of stops) {
    for (const action of STEPS) {
      putPiece(state, piece, stop)
      state.lowest = stop.lowest
      state.upwardKicks = stop.upwardKicks
      if (!perform(state, indexOfAction(action))) continue
      if (hasArrived()) return [...actionsTo(stop), action]
      const place = (state.y * state.board.width + state.x) * 4 + state.rotation
      if (state.upwardKicks >= (kicksSpent.get(place) ?? Infinity)) continue
      kicksSpent.set(place, state.upwardKicks)
      stops.push(stopAt(state, action, stop))
    }
  }
  return null
}

/** Plays a solution through on the engine. Null if a piece cannot get there within the limit on upward kicks. */
export function placementsTo(solved: Position, start: State): Placement[] | null {
  const moves: Move[] = []
  for (let position = solved; position.before; position = position.before) moves.unshift(position.move!)

  const state = cloneState(start)
  const placements: Placement[] = []
  for (const move of moves) {
    if (move.holdFirst) hold(state)
    const steps = state.over ? null : steer(state, move)
    if (!steps) return null
    placements.push({
      kind: state.piece!.kind,
      cells: cellsAt(state.shape.masks, move.x, move.y),
      spin: spinOnDrop(state, move.y),
      actions: [...(move.holdFirst ? ['hold' as const] : []), ...steps, 'hardDrop'],
    })
    hardDrop(state)
    settle(state)
  }
  return state.over?.reason === 'finished' ? placements : null
}
