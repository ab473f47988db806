import type { Placement } from '../../bot/index'
import { cloneState } from '../../game/clone'
import { hold } from '../../game/entry'
import { hardDrop } from '../../game/lock'
import type { State } from '../../game/state'
import { cellsAt } from '../../piece'
import { actionsTo, searchRoutes, type Pose } from '../../reach/routes'
import { putAt, roomOf } from '../../reach/spots'
import type { Move, Position } from './position'
import { settle } from './trial'

/** The nearest pose from which a hard drop makes the move. */
function poseFor(state: State, { rotation, x, y, spin, needsSpin }: Move): Pose | null {
  const room = roomOf(state)
  const makesMove = (pose: Pose, restY: number) =>
    pose.x === x && restY === y && room.twins[pose.rotation] === rotation && (!needsSpin || pose.spin === spin)
  return searchRoutes(state, room, 'steps', makesMove)
}

/** Plays a solution through on the engine. Null if a piece cannot get there without first spending its upward kicks. */
export function placementsTo(solved: Position, start: State): Placement[] | null {
  const moves: Move[] = []
  for (let position = solved; position.before; position = position.before) moves.unshift(position.move!)

  const state = cloneState(start)
  const placements: Placement[] = []
  for (const move of moves) {
    if (move.holdFirst) hold(state)
    const pose = state.over ? null : poseFor(state, move)
    if (!pose) return null
    const { spin } = pose
    const cells = cellsAt(move.shape.masks, move.x, move.y)
    placements.push({ kind: state.piece!.kind, cells, spin, actions: actionsTo(pose, move.holdFirst) })
    putAt(state, { ...move, spin })
    hardDrop(state)
    settle(state)
  }
  return state.over?.reason === 'finished' ? placements : null
}
