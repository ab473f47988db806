import type { Game, PresetOptions, Rules, Spin } from '@blocks/core'
import type { Puzzle } from '@blocks/core/puzzle'

export type Pieces = Extract<Rules['pieces'], string>

export const KINDS: Record<Pieces, string> = { tetrominoes: 'IOTSZJL', pentominoes: 'IFELJNMPQTUVWXYRZS' }
export const WIDTHS = { min: 4, max: 24 }
export const HEIGHTS = { min: 4, max: 40 }
/** The rows over a stack in which pieces can enter and turn. */
export const HEADROOM = 4

/** The parts of a goal that are switched on, with their numbers as they were typed. */
export interface GoalForm {
  readonly lines?: string
  readonly clear?: { readonly lines: string; readonly spin: Spin | ''; readonly count: string }
  readonly combo?: string
  readonly perfect?: boolean
  readonly dig?: boolean
}

/** What the editor holds. It need not be a puzzle yet. */
export interface Draft {
  readonly title: string
  readonly text: string
  /** Floor first. It may be larger than the well, so that making the well smaller and larger again loses nothing. */
  readonly cells: readonly string[]
  readonly width: number
  readonly height: number
  readonly queue: string
  readonly held: string
  readonly goal: GoalForm
  readonly options: Omit<PresetOptions, 'width' | 'height'>
  /** The text of the puzzle that it was opened from, or last tried as. */
  readonly origin?: string
}

export const BLANK: Draft = {
  title: '',
  text: '',
  cells: [],
  width: 10,
  height: 10,
  queue: '',
  held: '',
  goal: { lines: '1' },
  options: {},
}

export const piecesOf = ({ options }: Draft): Pieces =>
  typeof options.pieces === 'string' ? options.pieces : 'tetrominoes'

/** Every row of the well, floor first. A letter that is no piece of the chosen set is garbage. */
export function rowsOf(draft: Draft): string[] {
  const { cells, width, height } = draft
  const foreign = new RegExp(`[^.${KINDS[piecesOf(draft)]}]`, 'g')
  return Array.from({ length: height }, (_, y) =>
    (cells[y] ?? '').slice(0, width).padEnd(width, '.').replace(foreign, 'G'),
  )
}

/** Rows from the floor, as a picture: top row first, without the empty ones above the stack. */
export function stackOf(floorFirst: readonly string[]): string[] {
  const rows = [...floorFirst].reverse()
  const top = rows.findIndex((row) => /[^.]/.test(row))
  return top < 0 ? [] : rows.slice(top)
}

export function withCell({ cells }: Draft, x: number, y: number, letter: string): string[] {
  const rows = Array.from({ length: Math.max(cells.length, y + 1) }, (_, row) => cells[row] ?? '')
  rows[y] = rows[y]!.padEnd(x, '.').slice(0, x) + letter + rows[y]!.slice(x + 1)
  return rows
}

export const heightFor = (stackRows: number, least: number) =>
  Math.max(least, Math.min(stackRows + HEADROOM, HEIGHTS.max))

export function draftOfPuzzle({ title = '', text = '', board, queue, held, goal, options = {} }: Puzzle): Draft {
  const { width = 10, height, ...others } = options
  const cells = board ? board.split('\n').reverse() : []
  const { lines, clear, combo, perfect, dig } = goal
  return {
    title,
    text,
    cells,
    width: cells[0]?.length ?? width,
    height: height ?? (cells.length > 20 ? heightFor(cells.length, 0) : 20),
    queue,
    held: held ?? '',
    goal: {
      lines: lines?.toString(),
      clear: clear && { lines: String(clear.lines), spin: clear.spin ?? '', count: String(clear.count ?? 1) },
      combo: combo?.toString(),
      perfect,
      dig,
    },
    options: others,
  }
}

/** The stack and the pieces in view of a game, in place of the draft's. */
export function takenFromGame({ rules, snapshot }: Game, draft: Draft): Partial<Draft> {
  const { rows, clearing, active, next, hold } = snapshot()
  const cells = stackOf(rows.filter((_, y) => !clearing.includes(y))).reverse()
  return {
    cells,
    width: rules.width,
    height: heightFor(cells.length, draft.height),
    queue: (active?.kind ?? '') + next.join(''),
    held: hold ?? '',
    options: { ...draft.options, pieces: typeof rules.pieces === 'string' ? rules.pieces : undefined },
  }
}
