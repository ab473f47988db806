import { BlocksError, shapeOf, shapesOf, type Rules } from '@blocks/core'
import { refuseOption } from '../base/check'

const MAX_SIDE = 60

/** A diagram's rows, floor first. It is written as a starting board is, but may be of any size and have full rows. */
export function readPicture(board: string, pieces: Rules['pieces'] = 'tetrominoes', width?: number, height?: number) {
  const lines = String(board).toUpperCase().match(/\S+/g)?.reverse() ?? []
  width ??= lines[0]?.length ?? 10
  height ??= lines.length || 20
  if (![width, height].every((side) => Number.isInteger(side) && side > 0 && side <= MAX_SIDE)) {
    refuseOption('The width and height of a well', `whole numbers from 1 to ${MAX_SIDE}`, [width, height])
  }
  if (lines.length > height || lines.some((line) => line.length !== width)) {
    throw new BlocksError('invalid-board', `board must have at most ${height} rows, each of ${width} cells.`)
  }
  const garbage = shapesOf({ pieces }).some(({ kind }) => kind === 'X') ? 'G#' : 'G#X'
  // Asking for a letter's shape refuses one that is no piece's.
  const read = (letter: string) =>
    '._0'.includes(letter) ? '.' : garbage.includes(letter) ? 'G' : (shapeOf({ pieces }, letter), letter)
  return Array.from({ length: height }, (_, y) => lines[y]?.replace(/./g, read) ?? '.'.repeat(width))
}
