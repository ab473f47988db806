import type { Session } from '../runtime/session'
import { together, type Stop } from '../base/signal'
import { workInSlices } from '../base/slices'

/**
 * Lets the bot search between its turns, a short slice to a task, so that a key never waits for it. `think` returns
 * whether more is left. What is not done by its next turn is done then, so the result is the same on any machine.
 */
export function thinkWhenIdle(session: Session, think: () => boolean): Stop {
  let stopThinking: Stop | undefined

  function rest() {
    stopThinking?.()
    stopThinking = undefined
  }

  const goOn = () => (stopThinking ??= workInSlices(think, rest))

  return together(
    rest,
    session.onTick(goOn),
    session.store.subscribe(({ status, live, countdown }) => {
      // The bot warms up during a countdown, so that its first search is as quick as the rest.
      if (live && countdown) goOn()
      else if (status !== 'playing' || !live) rest()
    }),
  )
}
