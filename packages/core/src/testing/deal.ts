import { createGame } from '../index'

/** The first `count` pieces of a game. Each is dropped apart from the last, in the largest well, until it is full. */
export function dealOf(mode, seed, count, queue = '') {
  const rules = {
    ...mode,
    width: 24,
    height: 40,
    hardDrop: { points: 0, waitMs: 0 },
    lineClearDelayMs: 0,
    entryDelayMs: 0,
  }
  const game = createGame({ rules, seed, queue })
  let letters = ''
  while (letters.length < count) {
    const { active, over } = game.snapshot()
    if (over) throw new Error(`The well was full after ${letters.length} pieces.`)
    const column = (letters.length % 6) * 4
    for (let steps = Math.abs(column - 10); steps; steps--) game.act(column < 10 ? 'left' : 'right')
    game.act('hardDrop')
    letters += active.kind
  }
  return letters
}
