import fc from 'fast-check'
import { createGame } from '../index'

const SIZE = { width: 8, height: 11 }
const TURNS = { rotateCw: 1, rotateCcw: 3 }
const STATES = '0R2L'

const row = fc.array(fc.constantFrom(...'G...'), { minLength: 8, maxLength: 8 }).map((cells) => cells.join(''))
const rubble = fc.array(
  row.filter((cells) => cells.includes('.')),
  { minLength: 8, maxLength: 8 },
)
const BOARDS = fc.sample(rubble, { seed: 1, numRuns: 120, unbiased: true })

/** Where a turn puts each cell in the open, counted from the piece's first cell before it. */
function turnInTheOpen(rules, queue, from, action) {
  const game = createGame({ rules, queue, seed: 0 })
  for (let rows = 0; rows < 3; rows++) game.act('softDrop')
  for (let turns = 0; turns < from; turns++) game.act('rotateCw')
  const [first] = game.snapshot().active.cells
  game.act(action)
  return game.snapshot().active.cells.map(({ x, y }) => ({ x: x - first.x, y: y - first.y }))
}

/** A game for each place that the first piece can reach. */
function reachable(start) {
  const keyOf = (game) => {
    const { rotation, cells } = game.snapshot().active
    return `${rotation} ${cells[0].x} ${cells[0].y}`
  }
  const games = new Map([[keyOf(start), start]])
  for (const game of games.values()) {
    for (const action of ['left', 'right', 'softDrop', 'rotateCw']) {
      const moved = game.clone()
      if (moved.act(action) && !games.has(keyOf(moved))) games.set(keyOf(moved), moved)
    }
  }
  return games.values()
}

/**
 * Tries every turn from every reachable place on many boards of rubble, beside the first of `offsetsFor(turn)` that
 * fits. Gives the turns that differ, and each `turn offset` that decided one, such as `0→R (-1,1)` or `0→R refused`.
 */
export function surveyTurns(mode, kinds, offsetsFor) {
  const rules = { ...mode, ...SIZE, softDrop: { points: 0 } }
  const actions = rules.turns === 'both' ? Object.keys(TURNS) : ['rotateCw']
  const seen = new Set()
  const wrong = []
  for (const queue of kinds) {
    const open = [0, 1, 2, 3].map((from) => actions.map((action) => turnInTheOpen(rules, queue, from, action)))
    for (const board of BOARDS.filter((_, index) => index % kinds.length === kinds.indexOf(queue))) {
      for (const game of reachable(createGame({ rules, queue, seed: 0, board: board.join('\n') }))) {
        const { rows, active } = game.snapshot()
        const [first] = active.cells
        actions.forEach((action, way) => {
          const turn = `${STATES[active.rotation]}→${STATES[(active.rotation + TURNS[action]) % 4]}`
          const place = ([dx, dy]) =>
            open[active.rotation][way].map(({ x, y }) => ({ x: first.x + x + dx, y: first.y + y + dy }))
          const offset = [[0, 0], ...offsetsFor(turn)].find((at) => place(at).every(({ x, y }) => rows[y]?.[x] === '.'))
          const turned = game.clone()
          const got = [turned.act(action), turned.snapshot().active.cells]
          const expected = offset ? [true, place(offset)] : [false, active.cells]
          if (JSON.stringify(got) !== JSON.stringify(expected)) wrong.push({ board, active, turn, got, expected })
          else seen.add(`${turn} ${offset ? `(${offset})` : 'refused'}`)
        })
      }
    }
  }
  return { seen, wrong }
}
