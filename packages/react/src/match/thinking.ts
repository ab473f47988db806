import type { Session } from '../runtime/session'
import { together, type Stop } from '../base/signal'

const SLICE_MS = 3

/**
 * Lets the bot search between its turns, a short slice to a task, so that a key never waits for it. `think` returns
 * whether more is left. What is not done by its next turn is done then, so the result is the same on any machine.
 */
export function thinkWhenIdle(session: Session, think: () => boolean): Stop {
  let timer: ReturnType<typeof setTimeout> | undefined

  function slice() {
    const endsAt = performance.now() + SLICE_MS
    let isMore = think()
    while (isMore && performance.now() < endsAt) isMore = think()
    timer = isMore ? setTimeout(slice) : undefined
  }

  function rest() {
    clearTimeout(timer)
    timer = undefined
  }

  return together(
    rest,
    session.onTick(() => (timer ??= setTimeout(slice))),
    session.store.subscribe(({ status, live, countdown }) => {
      // The bot warms up during a countdown, so that its first search is as quick as the rest.
      if (live && countdown) timer ??= setTimeout(slice)
      else if (status !== 'playing' || !live) rest()
    }),
  )
}
