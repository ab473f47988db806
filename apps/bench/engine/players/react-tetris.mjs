import { importBundled } from '../../import-bundled.mjs'
import { byFrame, cellsOfGrid, FRAMES, stackOf, translate, withRandom } from '../script.mjs'

// Its files import each other without extensions, which Node cannot follow.
const { init, update, viewMatrix, getBlocks, pieces } = await importBundled(
  'react-tetris/lib/models/Game',
  'react-tetris/lib/models/Piece',
)

const WORDS = { turn: 'FLIP_CLOCKWISE', left: 'MOVE_LEFT', right: 'MOVE_RIGHT', drop: 'HARD_DROP' }
const PREVIEWS = 5

export function reactTetris(script) {
  const lists = translate(script, (kind, turns) => cellsOfGrid(getBlocks(kind)[turns], 3), WORDS)
  const actions = lists.flat()
  const frames = byFrame(lists)
  const kinds = script.map(({ kind }) => kind)
  const draws = kinds.map((kind) => (pieces.indexOf(kind) + 0.5) / pieces.length)
  const work = (play) => () => {
    let game = init()
    game.piece.piece = kinds[0]
    game.queue.queue = kinds.slice(1, 1 + PREVIEWS)
    let dealt = 1 + PREVIEWS
    const random = () => draws[dealt++] ?? 0
    return {
      play: () => (game = withRandom(random, () => play(game))),
      stack: () => stackOf((x, y) => game.matrix[19 - y][x]),
    }
  }
  return {
    place: work((game) => {
      for (let index = 0; index < actions.length; index++) game = update(game, actions[index])
      return game
    }),
    placeAndView: work((game) => {
      for (let index = 0; index < actions.length; index++) viewMatrix((game = update(game, actions[index])))
      return game
    }),
    minute: work((game) => {
      for (let frame = 0; frame < FRAMES; frame++) {
        if (frame % 60 === 59) game = update(game, 'TICK')
        if (frames[frame]) game = update(game, frames[frame])
        viewMatrix(game)
      }
      return game
    }),
  }
}
