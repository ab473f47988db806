import { suggest } from '../../bot'
import { ACTIONS } from '../../game/actions'
import { below, createRandom } from '../../random'

/** Gives whole numbers from `min` to `max`, the same for the same seed. */
export function dice(seed) {
  const random = createRandom(String(seed), 0)
  return (min, max) => min + below(random, max - min + 1)
}

/** Places pieces as the bot would, by key taps at a person's pace. Returns the number of inputs. */
export function playLikeAPerson(game, until, seed = 1) {
  const roll = dice(seed)
  let inputs = 0
  while (game.snapshot().status !== 'over' && !until(game.snapshot())) {
    const { pieces } = game.snapshot()
    const actions = suggest(game)?.actions ?? []
    game.start()
    game.advance(roll(200, 700))
    for (const action of actions) {
      if (game.snapshot().pieces !== pieces) break
      game.press(action)
      game.advance(roll(30_000, 90_000) / 1000)
      game.release(action)
      // Two quick taps of one direction would slam, where the rules have that.
      game.advance(roll(30_000, 120_000) / 1000 + (action === 'left' || action === 'right' ? game.rules.slamMs : 0))
      inputs += 2
    }
  }
  return inputs
}

/** Places one piece as the bot would, and stops in the millisecond of its lock. */
export function placePiece(game) {
  game.start()
  while (game.snapshot().status === 'playing' && !game.snapshot().active) game.advance(game.dueIn())
  for (const action of suggest(game)?.actions ?? []) {
    if (action === 'hardDrop') game.advance(game.rules.hardDrop.waitMs)
    game.act(action)
  }
}

/** Makes calls of every kind but `end`, with no plan. */
export function mash(game, calls, seed) {
  const roll = dice(seed)
  for (let call = 0; call < calls; call++) {
    const kind = roll(0, 20)
    const action = ACTIONS[roll(0, ACTIONS.length - 1)]
    if (kind < 5) game.press(action)
    else if (kind < 10) game.release(action)
    else if (kind < 12) game.act(action)
    else if (kind < 13) game.pause()
    else if (kind < 16) game.resume()
    else game.advance(roll(0, 700_000) / 1000)
  }
}

/** Places pieces until that many lines are cleared, and stops as the last of them fills. */
export function clearLines(game, lines) {
  while (game.snapshot().lines < lines && game.snapshot().status !== 'over') placePiece(game)
}
