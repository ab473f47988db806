import { BlocksError } from '../errors'
import type { Cell } from '../piece'

/** The size of every fumen's field. */
export const WIDTH = 10
export const HEIGHT = 23

/** The longest text that is read, and so the longest code that is written. */
export const MAX_TEXT = 20_000

export const misfit = (cause: string) => new BlocksError('fumen-misfit', `A fumen holds ${cause}.`)

export function checkWidth(width: number) {
  if (width !== WIDTH) throw misfit(`a well ${WIDTH} wide, not ${width}`)
}

/** A piece may reach two rows over the top. */
export const isInField = ({ x, y }: Cell) => x >= 0 && x < WIDTH && y >= 0 && y <= HEIGHT + 1

/** Rows, top first, without the empty ones above the stack. */
export function stackOf(rows: readonly string[]): string[] {
  const top = rows.findIndex((row) => /[^.]/.test(row))
  return top < 0 ? [] : rows.slice(top)
}
