import { createGame } from '@blocks/core'
import { byFrame, FRAMES, rules, stackOf, translate } from '../script.mjs'

// Every player has this form: each of its works sets a game up, and returns `play` to time and `stack` to check.

const entered = new Map()

function cellsOf(kind, turns) {
  if (!entered.has(kind + turns)) {
    const game = createGame({ rules, queue: kind })
    for (let turn = 0; turn < turns; turn++) game.act('rotateCw')
    entered.set(kind + turns, game.snapshot().active.cells)
  }
  return entered.get(kind + turns)
}

export function blocks(script) {
  const lists = translate(script, cellsOf, { turn: 'rotateCw', left: 'left', right: 'right', drop: 'hardDrop' })
  const actions = lists.flat()
  const frames = byFrame(lists)
  const queue = script.map(({ kind }) => kind).join('')
  const work = (play) => () => {
    const game = createGame({ rules, queue })
    game.start()
    return { play: () => play(game), stack: () => stackOf((x, y) => game.snapshot().rows[y][x]) }
  }
  return {
    place: work((game) => {
      for (let index = 0; index < actions.length; index++) game.act(actions[index])
    }),
    placeAndView: work((game) => {
      for (let index = 0; index < actions.length; index++) {
        game.act(actions[index])
        game.snapshot()
      }
    }),
    minute: work((game) => {
      for (let frame = 0; frame < FRAMES; frame++) {
        game.advance(1000 / 60)
        if (frames[frame]) game.act(frames[frame])
        game.snapshot()
      }
    }),
  }
}
