import { shapeOf } from '@blocks/core'

const CELL = 24
const SIDE_COLUMNS = 6
const COLOURS = { I: '#4cc9e0', J: '#5b7cf0', L: '#f09a3e', O: '#ecd04a', S: '#62c96b', T: '#b56ce2', Z: '#ea5f66' }

/** Paints the well, with the held piece to its left and the previews to its right. */
export function draw(canvas, game) {
  const { width, height, rows, clearing, active, ghost, hold, next } = game.snapshot()
  // Setting a canvas's size also clears it.
  canvas.width = (width + 2 * SIDE_COLUMNS) * CELL
  canvas.height = height * CELL
  const context = canvas.getContext('2d')
  context.fillStyle = '#222633'
  context.fillRect(SIDE_COLUMNS * CELL, 0, width * CELL, canvas.height)

  // The engine's y counts up from the floor, and a canvas's down from the top.
  function paint(cells, colour, left = 0, bottom = 0) {
    context.fillStyle = colour
    for (const { x, y } of cells) {
      context.fillRect((SIDE_COLUMNS + left + x) * CELL + 1, (height - 1 - bottom - y) * CELL + 1, CELL - 2, CELL - 2)
    }
  }

  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      if (row[x] !== '.') paint([{ x, y }], clearing.includes(y) ? 'white' : (COLOURS[row[x]] ?? 'gray'))
    }
  })
  if (ghost) paint(ghost, '#ffffff30')
  if (active) paint(active.cells, COLOURS[active.kind])
  if (hold) paint(shapeOf(game.rules, hold), COLOURS[hold], 1 - SIDE_COLUMNS, height - 3)
  next.forEach((kind, index) => paint(shapeOf(game.rules, kind), COLOURS[kind], width + 1, height - 3 * (index + 1)))
}
