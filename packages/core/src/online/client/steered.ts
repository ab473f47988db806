import { stateOf } from '../../game/game'
import { inputsOf, timeOf } from '../../game/input-log'
import type { Game } from '../../game/types'
import { advanceTo } from '../../replay/restore'
import { MAX_INPUTS_PER_MESSAGE, ROUND_LIMIT_MS } from '../limits'
import type { ClientMessage } from '../messages'

/** Inputs are gathered for this long, unless they attack or end the game. */
const GATHER_MS = 100
/** With no input, the time alone is sent this often. */
const HEARTBEAT_MS = 200

export type Steered = ReturnType<typeof steerGame>

/** Plays the client's own game with no wait for the network, and streams its inputs. `now` is the time in the round. */
export function steerGame(game: Game, epoch: number, now: () => number, send: (message: ClientMessage) => void) {
  const state = stateOf(game)
  const progress = () => ({ count: state.log!.length, timeMs: state.now, rows: state.garbage!.sent, over: state.over })
  let sent = progress()

  /** The game's time at which something is next to be sent. */
  function sendAt(): number {
    const hasInputs = state.log!.length > sent.count
    const isAtLimit = state.now === ROUND_LIMIT_MS
    if (now() < 0 || sent.over || (isAtLimit && sent.timeMs === ROUND_LIMIT_MS && !hasInputs)) return Infinity
    if (state.over || isAtLimit || state.garbage!.sent > sent.rows) return state.now
    return sent.timeMs + (hasInputs ? GATHER_MS : HEARTBEAT_MS)
  }

  return {
    game,
    catchUp: () => advanceTo(game, Math.max(state.now, Math.min(Math.floor(now()), ROUND_LIMIT_MS))),
    sendIfDue() {
      if (sendAt() > state.now) return
      const inputs = inputsOf(state.log!, sent.count)
      sent = progress()
      while (inputs.length > MAX_INPUTS_PER_MESSAGE) {
        const first = inputs.splice(0, MAX_INPUTS_PER_MESSAGE)
        send({ type: 'play', epoch, inputs: first, timeMs: timeOf(first.at(-1)!) })
      }
      send({ type: 'play', epoch, inputs, timeMs: state.now })
    },
    dueIn(): number {
      const timerAt = state.now < ROUND_LIMIT_MS ? state.now + (game.dueIn() ?? Infinity) : Infinity
      return Math.min(timerAt, sendAt()) - now()
    },
  }
}
