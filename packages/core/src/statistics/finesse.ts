import { createBoard, landing, type Board } from '../board'
import { ACTIONS, perform } from '../game/actions'
import { cloneState } from '../game/clone'
import { enter } from '../game/entry'
import type { State } from '../game/state'
import type { Action } from '../game/types'
import type { Piece } from '../piece'
import type { Rules } from '../rules/types'
import type { FinesseKey } from './types'

/** The fewest keys to each place of one piece, by `placeOf`. */
type FinesseTable = ReadonlyMap<string, readonly FinesseKey[]>

type Pose = Pick<State, 'shape' | 'rotation' | 'x' | 'y'>

const isDirection = (action: Action) => action === 'left' || action === 'right'

/** Whether finesse counts this control: left, right and the turns. */
export const steers = (action: Action) => isDirection(action) || action.startsWith('rotate')

/** In the order that settles a tie: a tap before a held key, and a move before a turn. */
function steeringKeys(): FinesseKey[] {
  const keysOf = (actions: Action[], toWall: boolean) => actions.map((action) => Object.freeze({ action, toWall }))
  const directions = ACTIONS.filter(isDirection)
  const turns = ACTIONS.filter((action) => steers(action) && !isDirection(action))
  return [...keysOf(directions, false), ...keysOf(directions, true), ...keysOf(turns, false)]
}

/** Equal for poses that drop onto the same cells, such as an S turned left and an S turned right. */
const placeOf = (board: Board, { shape, x, y }: Pose) => `${x},${landing(board, shape, x, y)}:${shape.masks}`

const poseOf = ({ shape, rotation, x, y }: Pose): Pose => ({ shape, rotation, x, y })

/** Searches breadth first with the engine's own moves, so the table is right for any width, kicks and pieces. */
function buildTable(state: State, piece: Piece, board: Board): FinesseTable {
  const trial = Object.assign(cloneState(state), { board })
  enter(trial, piece)

  const table = new Map<string, readonly FinesseKey[]>()
  const seen = new Set<string>()
  const queue = [{ pose: poseOf(trial), keys: [] as readonly FinesseKey[] }]
  const choices = steeringKeys()
  for (const { pose, keys } of queue) {
    const id = `${pose.x}:${pose.rotation}:${state.fallsAtOnce && pose.y}`
    if (seen.has(id)) continue
    seen.add(id)
    const place = placeOf(board, pose)
    if (!table.has(place)) table.set(place, Object.freeze(keys))

    for (const key of choices) {
      Object.assign(trial, pose, { upwardKicks: 0 })
      const press = () => perform(trial, ACTIONS.indexOf(key.action))
      let moved = press()
      while (moved && key.toWall) moved = press()
      queue.push({ pose: poseOf(trial), keys: [...keys, key] })
    }
  }
  return table
}

const tablesByRules = /* @__PURE__ */ new WeakMap<Rules, Map<Piece, FinesseTable>>()

function tableFor(state: State, piece: Piece, empty: Board): FinesseTable {
  const tables = tablesByRules.get(state.rules) ?? new Map<Piece, FinesseTable>()
  tablesByRules.set(state.rules, tables)
  if (!tables.has(piece)) tables.set(piece, buildTable(state, piece, empty))
  return tables.get(piece)!
}

/**
 * The fewest keys that bring the piece in play from its entry to its present columns and shape, in an empty well. Null
 * if a straight drop could not have put it where it rests, as after a tuck or a spin. Under instant gravity a piece
 * moves along the stack, so there they are the fewest keys on this very stack.
 */
export function fewestKeys(state: State): readonly FinesseKey[] | null {
  const { board, shape, x, y } = state
  if (state.fallsAtOnce) return buildTable(state, state.piece!, board).get(placeOf(board, state)) ?? null
  if (landing(board, shape, x, board.top) !== y) return null
  const empty = createBoard(state.rules.width, state.rules.height)
  return tableFor(state, state.piece!, empty).get(placeOf(empty, state)) ?? null
}
