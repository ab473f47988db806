import type { Stop } from './signal'

/** Short enough that a key which comes meanwhile is still answered in its frame. */
const SLICE_MS = 3

/** Repeats `step` while it returns true, a few milliseconds to a task, so that keys and drawing have their turn. */
export function workInSlices(step: () => boolean, done?: () => void, { startsNow = false } = {}): Stop {
  let timer: ReturnType<typeof setTimeout> | undefined
  function work() {
    const until = performance.now() + SLICE_MS
    let isMore = step()
    while (isMore && performance.now() < until) isMore = step()
    if (isMore) timer = setTimeout(work)
    else done?.()
  }
  if (startsNow) work()
  else timer = setTimeout(work)
  return () => clearTimeout(timer)
}
