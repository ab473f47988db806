import { createBoard, landing, type Board } from '../board'
import { cloneState } from '../game/clone'
import { enter } from '../game/entry'
import { spinOf } from '../game/lock'
import type { State } from '../game/state'
import type { Action } from '../game/types'
import type { Piece, Shape } from '../piece'
import { searchRoutes, type Pose } from '../reach/routes'
import { roomOf } from '../reach/spots'
import { haveSameCells } from '../reach/turns'
import type { Rules } from '../rules/types'
import type { FinesseKey } from './types'

/** The fewest keys to each place of one piece in an empty well, by `placeOf`. */
type FinesseTable = ReadonlyMap<string, readonly FinesseKey[]>

/** Whether finesse counts this control: left, right and the turns. */
export const steers = (action: Action) => action === 'left' || action === 'right' || action.startsWith('rotate')

/** Equal for poses that drop onto the same cells, such as an S turned left and an S turned right. */
const placeOf = (shape: Shape, x: number) => `${x}:${shape.masks}`

const keysTo = ({ before, action, toWall }: Pose): readonly FinesseKey[] =>
  Object.freeze(before ? [...keysTo(before), Object.freeze({ action: action!, toWall })] : [])

/** Searches by presses, from where the piece in play would enter on that stack. */
function searchFromEntry(state: State, board: Board, arrive: (pose: Pose, restY: number) => boolean): Pose | null {
  const trial = Object.assign(cloneState(state), { board })
  enter(trial, state.piece!)
  return trial.over ? null : searchRoutes(trial, roomOf(trial), 'presses', arrive)
}

function buildTable(state: State): FinesseTable {
  const table = new Map<string, readonly FinesseKey[]>()
  searchFromEntry(state, createBoard(state.rules.width, state.rules.height), (pose) => {
    const place = placeOf(state.piece!.shapes[pose.rotation], pose.x)
    if (!table.has(place)) table.set(place, keysTo(pose))
    return false
  })
  return table
}

const tablesByRules = /* @__PURE__ */ new WeakMap<Rules, Map<Piece, FinesseTable>>()

function tableFor(state: State): FinesseTable {
  const tables = tablesByRules.get(state.rules) ?? new Map<Piece, FinesseTable>()
  tablesByRules.set(state.rules, tables)
  if (!tables.has(state.piece!)) tables.set(state.piece!, buildTable(state))
  return tables.get(state.piece!)!
}

function keysOnStack(state: State): readonly FinesseKey[] | null {
  const { piece, shape, x, y } = state
  const spin = spinOf(state)
  const isThere = (pose: Pose) =>
    pose.x === x && pose.y === y && pose.spin === spin && haveSameCells(piece!.shapes[pose.rotation], shape)
  const pose = searchFromEntry(state, state.board, isThere)
  return pose && keysTo(pose)
}

/**
 * The fewest keys that bring the piece in play from its entry to its present columns and shape, in an empty well. Null
 * if a straight drop could not have put it where it rests, as after a tuck or a spin. Under instant gravity a piece
 * moves along the stack, so there they are the fewest keys on this very stack.
 */
export function fewestKeys(state: State): readonly FinesseKey[] | null {
  const { board, shape, x, y } = state
  if (state.fallsAtOnce) return keysOnStack(state)
  if (landing(board, shape, x, board.top) !== y) return null
  return tableFor(state).get(placeOf(shape, x)) ?? null
}
