import type { Action } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import type { Stop } from '../../base/signal'
import type { Solo } from '../../runtime/solo'
import { autoplayer } from './driver'

const STEP_MS = 110
const THINK_MS = 260
const ENDING_MS = 2500

/** Has the bot play at a pace that can be followed, until the returned function is called. */
export function runBot({ store, session, controls }: Solo): Stop {
  let steps: Action[] = []
  /** Where the last step left the piece. If gravity has moved it since, the steps no longer hold. */
  let expected: unknown
  let timer = setTimeout(step, THINK_MS)

  function playAgain() {
    controls.restart()
    step()
  }

  function step() {
    session.resume()
    const { game } = store.getState()
    const { over, active, level } = game.snapshot()
    if (over) {
      timer = setTimeout(playAgain, ENDING_MS)
      return
    }
    if (active !== expected || !steps.length) steps = [...(suggest(game)?.actions ?? [])]
    // The faster pieces fall, the more steps the bot needs to take at once.
    const isHurried = (game.rules.gravityMs?.slice(0, level).at(-1) ?? Infinity) < 2 * STEP_MS
    const actions = steps.splice(0, isHurried ? Math.max(1, steps.length - 1) : 1)
    for (const action of actions) controls.act(action)
    expected = game.snapshot().active
    const isMidPiece = steps.length > 0 || isHurried
    timer = setTimeout(step, actions[0] === 'softDrop' ? STEP_MS / 4 : isMidPiece ? STEP_MS : THINK_MS)
  }

  return () => {
    clearTimeout(timer)
    if (store.getState().driver === autoplayer) session.pause()
  }
}
