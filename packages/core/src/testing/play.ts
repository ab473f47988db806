import { createGame, presets } from '../index'

export const MODES = Object.keys(presets)
export const ACTIONS = ['left', 'right', 'softDrop', 'hardDrop', 'rotateCw', 'rotateCcw', 'hold']

/** The rows of a picture, top first. Any white space parts them, so a small one fits on a line. */
export const picture = (text) => text.split(/\s+/).filter(Boolean)

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index)

/** Cells as a picture of the tightest box around them, on one line. */
export function outline(cells) {
  const span = (axis) => range(Math.min(...cells.map((c) => c[axis])), Math.max(...cells.map((c) => c[axis])))
  const row = (y) => span('x').map((x) => (cells.some((cell) => cell.x === x && cell.y === y) ? '#' : '.'))
  return span('y')
    .reverse()
    .map((y) => row(y).join(''))
    .join(' ')
}

/** A game with its events written down, and the shorthand that tests read best in. */
export function play(rules, { board, ...options } = {}) {
  const game = createGame({ rules, seed: 'test', board: board && picture(board).join('\n'), ...options })
  const events = []
  game.on((event) => events.push(event))
  const table = {
    ...game,
    events,
    eventsOf: (type) => events.filter((event) => event.type === type),
    last: (type) => table.eventsOf(type).at(-1),
    cells: () => game.snapshot().active.cells,
    /** The piece's leftmost column. */
    x: () => Math.min(...table.cells().map(({ x }) => x)),
    /** The piece's lowest row. */
    y: () => table.cells()[0].y,
    /** The locked cells, top row first. */
    stack() {
      const { rows } = game.snapshot()
      return rows.slice(0, rows.findLastIndex((row) => /[^.]/.test(row)) + 1).reverse()
    },
    /**
     * Starts the game and plays a script. Its words are an action for `act`, `+action` and `-action` for its key going
     * down and up, milliseconds to wait, `land` to soft drop all the way, and `settle` to wait for the next piece.
     * `word*3` plays a word three times.
     */
    run(script = '') {
      game.start()
      for (const [word, times = 1] of picture(script).map((step) => step.split('*'))) {
        for (let count = 0; count < times; count++) playWord(game, word)
      }
      return table
    },
  }
  return table
}

function playWord(game, word) {
  if (word === 'land') while (game.act('softDrop'));
  else if (word === 'settle') while (isClearing(game.snapshot())) game.advance(game.dueIn())
  else if (word[0] === '+') game.press(word.slice(1))
  else if (word[0] === '-') game.release(word.slice(1))
  else if (/^\d/.test(word)) game.advance(Number(word))
  else game.act(word)
}

const isClearing = ({ status, phase }) => status === 'playing' && (phase === 'clearing' || phase === 'entering')

/** A well so narrow that every piece, a flat I, fills a row. One cell of garbage keeps the clears from being perfect. */
export function lineMill(rules) {
  const game = play({ ...rules, width: 4 }, { board: 'G...', queue: 'I'.repeat(400) })
  const clear = (lines) => game.run(`${rules.hardDrop.waitMs} hardDrop settle `.repeat(lines))
  return Object.assign(game, { clear })
}

/** Stands an I up, takes it to the right wall and drops it. */
export const I_DOWN_THE_RIGHT = 'rotateCw right*9 200 hardDrop'

/** Rows that are full but for their last column. */
export const shaft = (rows) => 'GGGGGGGGG. '.repeat(rows)
