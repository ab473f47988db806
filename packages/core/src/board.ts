import { cellsAt, type Shape } from './piece'

/** Rows above the visible well in which a piece may still turn and lock. */
export const HIDDEN_ROWS = 20

/**
 * The cells that one piece left in one row. A row is a chain of these, newest first, down to the blank strip. Strips
 * are shared between copies of a board, so a lock, a clear and a clone never handle single letters.
 */
export interface Strip {
  readonly mask: number
  readonly kind: string
  /** Cells with the same number hold together when blocks fall in groups. */
  readonly group: number
  readonly older: Strip | null
  /** The whole row up to this strip, once somebody has asked for it. */
  drawn: string
}

/** The locked cells. Collisions read `masks` alone: `masks[y]` is row y, and its bit x is column x. */
export interface Board {
  readonly width: number
  /** The mask of a full row. */
  readonly full: number
  readonly blank: Strip
  readonly masks: number[]
  readonly strips: Strip[]
  /** Every row from this one up is empty. */
  top: number
  /** What `rowsOf` last gave, until a cell changes. */
  rows: readonly string[] | null
}

export function createBoard(width: number, height: number): Board {
  const blank = { mask: 0, kind: '.', group: 0, older: null, drawn: '.'.repeat(width) }
  const masks = Array<number>(height + HIDDEN_ROWS).fill(0)
  return { width, full: (1 << width) - 1, blank, masks, strips: masks.map(() => blank), top: 0, rows: null }
}

export const cloneBoard = ({ width, full, blank, masks, strips, top, rows }: Board): Board => ({
  width,
  full,
  blank,
  masks: masks.slice(),
  strips: strips.slice(),
  top,
  rows,
})

/** Whether a shape with its bottom left at (x, y) is inside the well and clear of the stack. */
export function fits(board: Board, shape: Shape, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x + shape.width > board.width || y + shape.height > board.masks.length) return false
  return y >= board.top || !overlaps(board, shape, x, y)
}

function overlaps({ masks }: Board, shape: Shape, x: number, y: number): boolean {
  for (let row = 0; row < shape.height; row++) if (masks[y + row]! & (shape.masks[row]! << x)) return true
  return false
}

/** The y at which a shape comes to rest when it falls from (x, y). */
export function landing(board: Board, shape: Shape, x: number, y: number): number {
  let rest = Math.min(y, board.top)
  while (rest && !overlaps(board, shape, x, rest - 1)) rest--
  return rest
}

/** Walls, floor and ceiling count as blocked. */
export const isBlocked = (board: Board, x: number, y: number) =>
  x < 0 || x >= board.width || ((board.masks[y] ?? -1) & (1 << x)) !== 0

export function fillCells(board: Board, y: number, mask: number, kind: string, group: number) {
  board.masks[y]! |= mask
  board.strips[y] = { mask, kind, group, older: board.strips[y]!, drawn: '' }
  if (y >= board.top) board.top = y + 1
  board.rows = null
}

/** Lays rows of letters, floor first. Touching cells of one letter hold together. */
export function fillRows(board: Board, rows: readonly string[]) {
  rows.forEach((row, y) => {
    for (let x = 0; x < board.width; x++) if (row[x] !== '.') fillCells(board, y, 1 << x, row[x]!, row.charCodeAt(x))
  })
}

export function emptyRow(board: Board, y: number) {
  board.masks[y] = 0
  board.strips[y] = board.blank
  board.rows = null
}

/** Takes a row out, and moves every row above it down by one. */
export function removeRow(board: Board, y: number) {
  const { masks, strips } = board
  for (board.top--; y < board.top; y++) {
    masks[y] = masks[y + 1]!
    strips[y] = strips[y + 1]!
  }
  emptyRow(board, y)
}

export const cellsAbove = (board: Board, height: number) => cellsAt(board.masks.slice(height), 0, height)

function textOf(strip: Strip): string {
  if (strip.drawn) return strip.drawn
  const older = textOf(strip.older!)
  for (let x = 0; x < older.length; x++) strip.drawn += strip.mask & (1 << x) ? strip.kind : older[x]
  return strip.drawn
}

/** The rows as text, floor first. */
export const rowsOf = (board: Board) => (board.rows ??= board.strips.map(textOf))
