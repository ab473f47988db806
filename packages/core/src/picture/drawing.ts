import { refuse } from '../errors'
import { resolveColors, type PictureColors } from './colors'
import { readPicture, type PictureOptions, type Position } from './position'
import { cellsOfPiece, previewOf, type Preview } from './previews'

/** How to draw a position. */
export interface DrawingOptions extends PictureOptions {
  /** The side of a cell in pixels, from 4 to 200. Default 24. */
  readonly cellSize?: number
  /** Default the game's light theme. */
  readonly colors?: PictureColors
}

/** A rectangle of one colour, in pixels from the top left. */
export interface Patch {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly radius: number
  readonly color: string
}

/** A picture as rectangles, each of which lies over those before it. */
export interface Drawing {
  readonly width: number
  readonly height: number
  readonly patches: readonly Patch[]
}

/** Beside a low stack, the queue stands this many pieces tall before it takes another column. */
const LEAST_IN_COLUMN = 3

/** The box that any piece of the set fits, so that the frames of one game have one size. */
function boxOfSet({ pieces }: PictureOptions, shown: readonly Preview[]) {
  const isFive = shown.some(({ rows }) => rows.join('').replaceAll('.', '').length === 5)
  const set = pieces ?? (isFive ? 'pentominoes' : 'tetrominoes')
  const all = [...'ABCDEFHIJKLMNOPQRSTUVWXYZ'].flatMap((kind) => {
    const cells = cellsOfPiece(set, kind)
    return cells ? [previewOf(kind, cells).rows] : []
  })
  return { columns: Math.max(...all.map((rows) => rows[0]!.length)), rows: Math.max(...all.map((rows) => rows.length)) }
}

/** A position as rectangles, for a canvas: the held piece, the well and the queue, from left to right. */
export function toDrawing(position: Position, options: DrawingOptions = {}): Drawing {
  if (typeof options !== 'object' || !options) refuse('invalid-argument', 'options', 'an object', options)
  const { cellSize = 24 } = options
  if (typeof cellSize !== 'number' || !(cellSize >= 4 && cellSize <= 200)) {
    refuse('invalid-argument', 'options.cellSize', 'a number from 4 to 200', cellSize, { min: 4, max: 200 })
  }
  const colors = resolveColors(options.colors)
  const { rows, next, hold } = readPicture(position, options)
  const patches: Patch[] = []
  const square = (x: number, y: number, side: number, color: string) =>
    patches.push({ x, y, width: side, height: side, radius: Math.floor(side / 8), color })

  function drawRows(lines: readonly string[], left: number, bottom: number, size: number, empty?: string) {
    const gap = Math.ceil(size / 32)
    const line = Math.ceil(size / 12)
    lines.forEach((row, y) => {
      for (const [x, letter] of [...row].entries()) {
        const color = letter === '.' ? empty : colors[letter.toUpperCase()]
        const [cellLeft, top] = [left + x * size, bottom - (y + 1) * size]
        if (color) square(cellLeft, top, size - gap, color)
        if (/[a-z]/.test(letter)) square(cellLeft + line, top + line, size - gap - 2 * line, colors.grid!)
      }
    })
  }

  // A game keeps the room for both, though its hold is empty or its queue has run out.
  const isGame = 'rows' in position
  const small = Math.round(cellSize / 2)
  const box = boxOfSet(options, hold ? [hold, ...next] : next)
  const slot = { width: (box.columns + 1) * small, height: (box.rows + 1) * small }
  const well = { width: rows[0]!.length * cellSize, height: rows.length * cellSize }
  const inColumn = Math.max(LEAST_IN_COLUMN, Math.floor(well.height / slot.height))
  const left = hold || isGame ? slot.width : 0
  const columns = Math.max(isGame ? 1 : 0, Math.ceil(next.length / inColumn))
  const width = left + well.width + columns * slot.width
  const height = Math.max(well.height, Math.max(hold ? 1 : 0, Math.min(next.length, inColumn)) * slot.height)

  function drawPreview(preview: Preview, slotLeft: number, place: number) {
    const x = slotLeft + Math.round((slot.width - preview.rows[0]!.length * small) / 2)
    drawRows(preview.rows, x, place * slot.height + Math.round((slot.height + preview.rows.length * small) / 2), small)
  }

  patches.push({ x: 0, y: 0, width, height, radius: 0, color: colors.background! })
  patches.push({ x: left, y: height - well.height, ...well, radius: 0, color: colors.well! })
  drawRows(rows, left, height, cellSize, colors.grid)
  if (hold) drawPreview(hold, 0, 0)
  next.forEach((preview, index) =>
    drawPreview(preview, left + well.width + Math.floor(index / inColumn) * slot.width, index % inColumn),
  )
  return { width, height, patches }
}
