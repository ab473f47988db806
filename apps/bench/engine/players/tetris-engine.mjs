import peer from 'tetris-engine'
import { cellsOfGrid, stackOf, translate, withRandom } from '../script.mjs'

const NAMES = Object.keys(peer.tetraShapes)

const turned = (grid) => grid.map((_, x) => grid.map((row) => row[x]).reverse())

function cellsOf(kind, turns) {
  let grid = peer.tetraShapes[`${kind}Shape`]
  for (let turn = 0; turn < turns; turn++) grid = turned(grid)
  return cellsOfGrid(grid, 2)
}

/** It has no hard drop, so a piece goes down row by row; and it builds a view after every step, wanted or not. */
export function tetrisEngine(script) {
  const actions = translate(script, cellsOf, {
    turn: 'rotate',
    left: 'moveLeft',
    right: 'moveRight',
    drop: null,
  }).flat()
  // It draws once for each shape, and takes the last whose draw was low.
  const draws = script.flatMap(({ kind }) => NAMES.map((name) => (name[0] === kind ? 0 : 0.99)))

  return {
    place() {
      const engine = new peer.Engine(10, 20, () => {})
      const { statistic } = engine.state
      let drawn = 0
      const random = () => draws[drawn++] ?? 0
      function drop() {
        const dealt = statistic.countShapesFalled
        for (let rows = 0; rows < 30 && statistic.countShapesFalled === dealt; rows++) engine.moveDown()
      }
      function play() {
        engine.start()
        for (const action of actions) {
          if (action) engine[action]()
          else drop()
        }
      }
      function stack() {
        const { body } = engine.state
        return stackOf((x, y) => body[19 - y][x].cssClasses[3]?.[0])
      }
      return { play: () => withRandom(random, play), stack }
    },
  }
}
