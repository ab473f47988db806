import type { Rules, Snapshot } from '@blocks/core'
import { toDrawing, type Drawing } from '@blocks/core/picture'
import type { Look } from './theme-colors'

/** One player's part of a picture. */
export interface Panel {
  snapshot: Snapshot
  heading: string
  figures: readonly (readonly [name: string, value: string])[]
}

export interface CardOptions {
  rules: Rules
  look: Look
  cellSize: number
}

// Measures are in cells.
const MARGIN = 0.5
const HEADING = 1.5
const FIGURES = 2.25
const LEAST_WIDTH = 12
/** Over the well, where a piece enters. */
const HEADROOM = 2

/** Paints games side by side, each with a heading over it and figures under it. The first call sets the canvas's size. */
export function createCard(canvas: HTMLCanvasElement, { rules, look, cellSize }: CardOptions) {
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  const { colors, ink, font } = look
  const [margin, heading, figures] = [MARGIN, HEADING, FIGURES].map((cells) => Math.round(cells * cellSize)) as [
    number,
    number,
    number,
  ]
  let box: { width: number; height: number } | undefined

  function write(text: string, x: number, y: number, size: number, weight: number, room: number) {
    context.font = `${weight} ${Math.round(size * cellSize)}px ${font}`
    context.fillText(text, x, y, room)
  }

  function paintDrawing({ width, height, patches }: Drawing, left: number, room: { width: number; height: number }) {
    context.save()
    context.beginPath()
    context.rect(left, heading, room.width, room.height)
    context.clip()
    // A stack that outgrows the first frame keeps its floor, and loses its top.
    context.translate(left + Math.floor((room.width - width) / 2), heading + room.height - height)
    for (const patch of patches.slice(1)) {
      context.fillStyle = patch.color
      context.fillRect(patch.x, patch.y, patch.width, patch.height)
    }
    context.restore()
  }

  return function paint(panels: readonly Panel[]) {
    const options = { cellSize, colors, pieces: rules.pieces, height: rules.height + HEADROOM }
    const drawings = panels.map(({ snapshot }) => toDrawing(snapshot, options))
    if (!box) {
      const most = (side: 'width' | 'height') => Math.max(...drawings.map((drawing) => drawing[side]))
      box = { width: Math.max(LEAST_WIDTH * cellSize, most('width')), height: most('height') }
      canvas.width = panels.length * (box.width + margin) + margin
      canvas.height = heading + box.height + figures
    }
    // A theme's background may be see-through, which a GIF cannot be.
    for (const color of ['#fff', colors.background]) {
      context.fillStyle = color
      context.fillRect(0, 0, canvas.width, canvas.height)
    }
    const { width, height } = box
    panels.forEach((panel, index) => {
      const left = margin + index * (width + margin)
      paintDrawing(drawings[index]!, left, { width, height })
      Object.assign(context, { fillStyle: ink, textAlign: 'center', textBaseline: 'middle' })
      write(panel.heading, left + width / 2, heading / 2, 0.85, 700, width)
      const column = width / panel.figures.length
      panel.figures.forEach(([name, value], place) => {
        const x = Math.round(left + (place + 0.5) * column)
        write(name, x, heading + height + figures * 0.27, 0.62, 400, column)
        write(value, x, heading + height + figures * 0.67, 0.85, 700, column)
      })
    })
  }
}
