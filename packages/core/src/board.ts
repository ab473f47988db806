import { cellsAt, ShapeRow, type Shape } from './piece'

/** Rows above the visible well in which a piece may still turn and lock. */
export const HIDDEN_ROWS = 20

/**
 * The cells that one piece left in one row. A row is a chain of these, newest first, down to the blank strip. Strips
 * are shared between copies of a board, so a lock, a clear and a clone never handle single letters.
 */
export interface Strip {
  readonly mask: number
  readonly kind: string
  readonly older: Strip | null
  /** The whole row up to this strip, once somebody has asked for it. */
  drawn: string
}

/** Which cells hold together when blocks fall in groups. Both lists have a mask for each row, as a board has. */
export interface Joints {
  /** The cells that are joined to the one on their right. */
  readonly right: number[]
  /** The cells that are joined to the one above. */
  readonly up: number[]
}

/** The locked cells. Collisions read `masks` alone: `masks[y]` is row y, and its bit x is column x. */
export interface Board {
  readonly width: number
  /** How many rows there are, the hidden ones too. */
  readonly ceiling: number
  /** The mask of a full row. */
  readonly full: number
  readonly blank: Strip
  readonly masks: number[]
  readonly strips: Strip[]
  /** Null where blocks fall by whole rows. */
  readonly joints: Joints | null
  /** Every row from this one up is empty. */
  top: number
  /** What `rowsOf` last gave, until a cell changes. */
  rows: readonly string[] | null
}

export function createBoard(width: number, height: number, fallsInGroups = false): Board {
  const blank = { mask: 0, kind: '.', older: null, drawn: '.'.repeat(width) }
  const masks = Array.from({ length: height + HIDDEN_ROWS }, () => 0)
  const strips = masks.map((): Strip => blank)
  const joints = fallsInGroups ? { right: masks.slice(), up: masks.slice() } : null
  return { width, ceiling: masks.length, full: (1 << width) - 1, blank, masks, strips, joints, top: 0, rows: null }
}

export const cloneBoard = ({ width, ceiling, full, blank, masks, strips, joints, top, rows }: Board): Board => ({
  width,
  ceiling,
  full,
  blank,
  masks: masks.slice(),
  strips: strips.slice(),
  joints: joints && { right: joints.right.slice(), up: joints.up.slice() },
  top,
  rows,
})

/** Whether a shape with its bottom left at (x, y) is inside the well and clear of the stack. */
export function fits(board: Board, shape: Shape, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x + shape.width > board.width || y + shape.height > board.ceiling) return false
  return y >= board.top || !overlaps(board, shape, x, y)
}

function overlaps({ masks, top }: Board, shape: Shape, x: number, y: number): boolean {
  const rows = Math.min(shape.height, top - y)
  for (let row = 0; row < rows; row++) if (masks[y + row]! & (shape.masks[row]! << x)) return true
  return false
}

/** The y at which a shape that fits at (x, y) comes to rest when it falls from there. */
export function landing({ masks, top }: Board, { bits, height }: Shape, x: number, y: number): number {
  // The part of the stack that the shape covers, laid out as its `bits` are. Each row further down shifts in from below.
  let covered = 0
  for (let row = Math.min(y + height, top) - 1; row >= 0; row--) {
    covered = (covered << ShapeRow.Bits) | ((masks[row]! >> x) & ShapeRow.Mask)
    if (row < y && covered & bits) return row + 1
  }
  return 0
}

/** Walls, floor and ceiling count as blocked. */
export function isBlocked({ width, masks }: Board, x: number, y: number): boolean {
  if (x < 0 || x >= width || y < 0 || y >= masks.length) return true
  return (masks[y]! & (1 << x)) !== 0
}

/** The full rows from `from` up to `to`, or null if there are none. */
export function fullRows({ masks, full }: Board, from: number, to: number): number[] | null {
  let rows: number[] | null = null
  for (let y = from; y < to; y++) {
    if (masks[y] !== full) continue
    if (rows) rows.push(y)
    else rows = [y]
  }
  return rows
}

export function holdsOnlyFullRows({ masks, full, top }: Board): boolean {
  for (let y = 0; y < top; y++) if (masks[y] !== 0 && masks[y] !== full) return false
  return true
}

export function fillCells(board: Board, y: number, mask: number, kind: string) {
  board.masks[y]! |= mask
  board.strips[y] = { mask, kind, older: board.strips[y]!, drawn: '' }
  if (y >= board.top) board.top = y + 1
  board.rows = null
}

/** Joins the cells of `mask` in row y to each other, and to those of `maskAbove`, wherever they touch. */
export function joinCells(joints: Joints, y: number, mask: number, maskAbove: number) {
  joints.right[y]! |= mask & (mask >> 1)
  joints.up[y]! |= mask & maskAbove
}

/** Locks a shape into the stack, as one piece. Returns whether that fills a row. */
export function placeShape(board: Board, { masks: rows, height }: Shape, x: number, y: number, kind: string): boolean {
  const { masks, strips, joints, full } = board
  let fillsRow = false
  for (let row = 0; row < height; row++) {
    const mask = rows[row]! << x
    // A shape's cells need not touch, so it may skip a row.
    if (!mask) continue
    if ((masks[y + row]! |= mask) === full) fillsRow = true
    strips[y + row] = { mask, kind, older: strips[y + row]!, drawn: '' }
    if (joints) joinCells(joints, y + row, mask, (rows[row + 1] ?? 0) << x)
  }
  board.top = Math.max(board.top, y + height)
  board.rows = null
  return fillsRow
}

const maskOfLetter = (row: string, kind: string) =>
  [...row].reduce((mask, letter, x) => (letter === kind ? mask | (1 << x) : mask), 0)

/** Lays rows of letters, floor first. Touching cells of one letter hold together. */
export function fillRows(board: Board, rows: readonly string[]) {
  rows.forEach((row, y) => {
    for (const kind of new Set(row)) {
      if (kind === '.') continue
      const mask = maskOfLetter(row, kind)
      fillCells(board, y, mask, kind)
      if (board.joints) joinCells(board.joints, y, mask, maskOfLetter(rows[y + 1] ?? '', kind))
    }
  })
}

/** Empties a row, which cuts apart the pieces that crossed it. */
export function emptyRow(board: Board, y: number) {
  board.masks[y] = 0
  board.strips[y] = board.blank
  board.rows = null
  if (!board.joints) return
  board.joints.right[y] = 0
  board.joints.up[y] = 0
  if (y > 0) board.joints.up[y - 1] = 0
}

/** Takes a row out, and moves every row above it down by one. For a board without joints. */
export function removeRow(board: Board, y: number) {
  const { masks, strips } = board
  board.top--
  for (let row = y; row < board.top; row++) {
    masks[row] = masks[row + 1]!
    strips[row] = strips[row + 1]!
  }
  emptyRow(board, board.top)
}

/**
 * Lifts the stack on a new row of garbage, which has its gap in column `hole`. Returns false, with nothing changed, if
 * that would push a cell past the hidden rows.
 */
export function raiseGarbageRow(board: Board, hole: number): boolean {
  const { masks, strips, joints } = board
  if (masks.at(-1) !== 0) return false
  board.top = Math.min(board.top + 1, masks.length)
  for (let y = board.top - 1; y > 0; y--) {
    masks[y] = masks[y - 1]!
    strips[y] = strips[y - 1]!
    if (!joints) continue
    joints.right[y] = joints.right[y - 1]!
    joints.up[y] = joints.up[y - 1]!
  }
  const mask = board.full & ~(1 << hole)
  emptyRow(board, 0)
  fillCells(board, 0, mask, 'G')
  if (joints) joinCells(joints, 0, mask, 0)
  return true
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
