import type { Cell } from '@blocks/core'
import type { Drawing, Easel } from './canvas'

/** A drawing that goes by its progress, from 0 to 1. */
const over = (lastsMs: number, draw: (easel: Easel, progress: number) => void): Drawing => ({
  lastsMs,
  draw: (easel, ageMs) => draw(easel, ageMs / lastsMs),
})

const easeOut = (progress: number) => 1 - (1 - progress) ** 3

export function middleOf(cells: readonly Cell[]): Cell {
  const mean = (axis: keyof Cell) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length + 0.5
  return { x: mean('x'), y: mean('y') }
}

/** A spun piece: its outline turns as it swells, inside a ring. */
export const flare = (cells: readonly Cell[], tint: string) =>
  over(480, ({ pen, colorOf }, progress) => {
    const { x, y } = middleOf(cells)
    const spread = easeOut(progress)
    pen.translate(x, y)
    pen.globalAlpha = 1 - progress ** 2
    pen.strokeStyle = colorOf(tint)
    pen.lineWidth = 0.45 * (1 - spread) + 0.04
    pen.beginPath()
    pen.arc(0, 0, 1.2 + 4 * spread, 0, 2 * Math.PI)
    pen.stroke()
    pen.rotate(-0.9 * spread)
    pen.scale(1 + spread, 1 + spread)
    pen.lineWidth = 0.12 * (1 - progress)
    pen.fillStyle = colorOf('flash')
    for (const cell of cells) pen.strokeRect(cell.x - x, cell.y - y, 1, 1)
    pen.globalAlpha = (1 - spread) ** 2
    for (const cell of cells) pen.fillRect(cell.x - x, cell.y - y, 1, 1)
  })

/** The layers of a shaft, each shorter than the last, so that it is brightest at its foot. */
const SHAFT = [1, 0.8, 0.6, 0.42, 0.26]

/** Light that stands up from a row, cell by cell. */
export const shafts = (floor: number, tints: string) =>
  over(700, ({ pen, columns, rows, colorOf }, progress) => {
    pen.globalAlpha = 0.15 * (1 - progress) ** 1.2
    for (let x = 0; x < columns; x++) {
      const height = (rows - floor) * easeOut(progress) * (0.6 + 0.1 * ((x * 7) % 4))
      pen.fillStyle = colorOf(tints[Math.floor((x * tints.length) / columns)]!)
      for (const share of SHAFT) pen.fillRect(x, floor, 1, Math.round(height * share))
    }
  })

/** Arrows that rise through the well. */
export const chevrons = (tint: string) =>
  over(750, ({ pen, columns, rows, colorOf }, progress) => {
    pen.strokeStyle = colorOf(tint)
    for (const place of [0, 1, 2]) {
      const y = (rows + 4) * (1 - (1 - progress) ** 1.6) - place * 1.7
      pen.globalAlpha = (0.7 - place * 0.2) * (1 - progress ** 2)
      pen.lineWidth = 0.7 - place * 0.2
      pen.beginPath()
      pen.moveTo(-1, y - 3)
      pen.lineTo(columns / 2, y)
      pen.lineTo(columns + 1, y - 3)
      pen.stroke()
    }
  })

// An LCD can only turn whole cells on and off.

function inkCells({ pen, columns, colorOf }: Easel, rows: Iterable<number>, sizeAt: (x: number, y: number) => number) {
  pen.fillStyle = colorOf('ink')
  for (const y of rows) {
    for (let x = 0; x < columns; x++) {
      const size = sizeAt(x, y)
      if (size) pen.fillRect(x + (1 - size) / 2, y + (1 - size) / 2, size, size)
    }
  }
}

const allRows = ({ rows }: Easel) => Array(Math.round(rows)).keys()

/** Full rows go out from the middle. */
export const wipeRows = (rows: readonly number[], lastsMs: number) =>
  over(lastsMs, (easel, progress) => {
    const half = easel.columns / 2
    inkCells(easel, rows, (x) => {
      const ahead = Math.abs(x + 0.5 - half) - progress * (half + 1)
      return ahead > 0 ? 0.92 : ahead > -1 ? 0.4 : 0
    })
  })

/** Diamonds of dots spread from a place. */
export const wipeRings = (from: Cell, count: number) =>
  over(360 + count * 160, (easel, progress) =>
    inkCells(easel, allRows(easel), (x, y) => {
      const distance = Math.abs(x - Math.floor(from.x)) + Math.abs(y - Math.floor(from.y))
      const behind = Math.floor(progress * count * 9) - distance
      return behind >= 0 && behind < count * 4 && behind % 4 === 0 ? 0.36 : 0
    }),
  )

/** An arrow of dots rises through the well. */
export const wipeUp = () =>
  over(600, (easel, progress) =>
    inkCells(easel, allRows(easel), (x, y) => {
      const behind = Math.floor(progress * (easel.rows + 6) - y - Math.abs(x + 0.5 - easel.columns / 2))
      return [0.45, 0.25][behind] ?? 0
    }),
  )
