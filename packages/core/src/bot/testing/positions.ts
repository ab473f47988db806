import fc from 'fast-check'
import { createGame } from '../../index'

const STEPS = ['left', 'right', 'softDrop', 'softDrop', 'softDrop', 'rotateCw', 'rotateCcw', 'rotate180', 'hold']

/** A ragged stack, full of overhangs, made from a list of throws of 0 to 9. */
function pictureOf({ width, height }, share, throws) {
  const rowAt = (y) =>
    Array.from({ length: width }, (_, x) => (throws[(y * width + x) % throws.length] < 4 ? 'G' : '.'))
  const rows = Array.from({ length: Math.floor(height * share) }, (_, y) => rowAt(y).with(y % width, '.'))
  return rows.map((row) => row.join('')).join('\n')
}

/** A game under those rules whose piece has already moved about, and may be hard dropped at once. */
export const positions = (anyRules, { maxSteps = 30, queues = ['', '', 'T'] } = {}) =>
  fc
    .record({
      rules: anyRules,
      seed: fc.nat(),
      queue: fc.constantFrom(...queues),
      share: fc.constantFrom(0, 0.3, 0.5, 0.7, 0.9),
      throws: fc.noBias(fc.array(fc.nat(9), { minLength: 97, maxLength: 97 })),
      steps: fc.array(fc.constantFrom(...STEPS), { maxLength: maxSteps }),
    })
    .map(({ rules, seed, queue, share, throws, steps }) => {
      const game = createGame({
        rules: { ...rules, garbageRows: 0, hardDrop: { ...rules.hardDrop, waitMs: 0 } },
        seed,
        queue: typeof rules.pieces === 'string' ? queue : '',
        board: pictureOf(rules, share, throws),
      })
      steps.forEach(game.act)
      return game
    })
    .filter((game) => !game.snapshot().over)

/** Plays a placement's actions on a copy of the game, and gives the lock that they end in. */
export function lockAfter(game, { actions }) {
  const trial = game.clone()
  const locks = []
  trial.on((event) => event.type === 'lock' && locks.push(event))
  const refused = actions.filter((action) => !trial.act(action))
  if (refused.length || locks.length !== 1) throw new Error(`${actions}: ${locks.length} locks; refused: ${refused}`)
  const { kind, cells, spin } = locks[0]
  return { kind, cells, spin, actions }
}
