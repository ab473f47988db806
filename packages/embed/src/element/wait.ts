import type { Shell } from './face'

/** The message lies over the top of what is shown, which plays on. */
const BANNER =
  'position:absolute;z-index:1;display:flex;align-items:center;gap:8px;margin:4px;padding:8px;border:1px solid;' +
  'border-radius:8px;background:Canvas;color:CanvasText;font:14px system-ui'

/** An element's wait for code that a change has asked for. `redraw` is called when it has come, or is to be tried again. */
export function createWait({ root, sayFailure }: Shell, report: (error: unknown) => void, redraw: () => void) {
  const calls: (() => unknown)[] = []
  let pending: Promise<unknown> | undefined
  let failure: HTMLElement | undefined

  function fail(error: unknown) {
    report(error)
    failure = sayFailure?.(redraw)
    if (!failure) return
    failure.style.cssText = BANNER
    root.prepend(failure)
  }

  async function follow(fetching: Promise<unknown>) {
    try {
      await fetching
      if (pending === fetching) redraw()
    } catch (error) {
      if (pending !== fetching) return
      pending = undefined
      fail(error)
    }
  }

  return {
    /** Takes what the latest change is waiting for, if anything. */
    isNeeded(fetching: Promise<unknown> | undefined) {
      failure?.remove()
      failure = undefined
      pending = fetching
      if (fetching) void follow(fetching)
      else if (calls.length) queueMicrotask(() => calls.splice(0).forEach((call) => call()))
      return !!fetching
    },

    /** Puts a call off until the game that it is meant for is there. Returns whether it had to. */
    putOff: (call: () => unknown) => !!pending && calls.push(call) > 0,

    hasFailed: () => !!failure,

    async end() {
      while (pending) await pending
    },
  }
}
