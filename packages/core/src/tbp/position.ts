import { rowsOf } from '../board'
import type { State } from '../game/state'
import { pieceOf } from '../piece'
import { fieldsOf } from './connection'
import { cellsOfMove, type TbpMove } from './move'

export const COLUMNS = 10
export const ROWS = 40

/** What a `start` message says. Both ends keep one up to date, and so the game can tell when the bot's is wrong. */
export interface Position {
  readonly hold: string | null
  /** The piece in play, and then the previews. */
  readonly queue: readonly string[]
  readonly combo: number
  readonly back_to_back: boolean
  /** Floor first. */
  readonly board: readonly (readonly (string | null)[])[]
}

export const isPiece = (value: unknown): value is string => pieceOf('tetrominoes', value) !== undefined

const isListOf = <T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] =>
  Array.isArray(value) && value.every(isItem)

const isRow = (value: unknown): value is unknown[] => Array.isArray(value) && value.length === COLUMNS

const padded = (rows: Position['board']) =>
  Array.from({ length: ROWS }, (_, y) => rows[y] ?? Array<null>(COLUMNS).fill(null))

export const positionOf = ({ board, held, piece, next, combo, backToBack }: State): Position => ({
  hold: held && held.kind,
  queue: [piece!, ...next].map(({ kind }) => kind),
  combo,
  back_to_back: backToBack,
  board: padded(rowsOf(board).map((row) => [...row].map((cell) => (cell === '.' ? null : cell)))),
})

/** The position in a `start` message, or null if it has none. */
export function readPosition(message: unknown): Position | null {
  const { hold, queue, combo, back_to_back, board } = fieldsOf(message)
  if (!isListOf(queue, isPiece) || !isListOf(board, isRow)) return null
  return {
    hold: isPiece(hold) ? hold : null,
    queue,
    combo: Number.isInteger(combo) ? Math.max(0, Math.min(combo as number, 1000)) : 0,
    back_to_back: back_to_back === true,
    board: padded(board.map((row) => row.map((cell) => (isPiece(cell) ? cell : cell ? 'G' : null)))),
  }
}

/** The position after a move, or null if it cannot be made. A piece that is not the one in play means a hold. */
export function afterMove(position: Position, move: TbpMove): Position | null {
  const { type } = move.location
  const [current, ...queue] = position.queue
  let { hold } = position
  if (type !== current) {
    if (!current || type !== (hold ?? queue.shift())) return null
    hold = current
  }
  const rows = position.board.map((row) => [...row])
  for (const { x, y } of cellsOfMove(move)) {
    if (rows[y]?.[x] !== null) return null
    rows[y][x] = type
  }
  const kept = rows.filter((row) => row.includes(null))
  const lines = ROWS - kept.length
  return {
    hold,
    queue,
    combo: lines ? position.combo + 1 : 0,
    back_to_back: lines ? lines === 4 || move.spin !== 'none' : position.back_to_back,
    board: padded(kept),
  }
}

/** The pieces that `told` lacks at the end of its queue, if that is all it lacks of `real`; else null. */
export function newPieces(told: Position, real: Position): readonly string[] | null {
  const asFarAsTold = { ...real, queue: real.queue.slice(0, told.queue.length) }
  return JSON.stringify(asFarAsTold) === JSON.stringify(told) ? real.queue.slice(told.queue.length) : null
}
