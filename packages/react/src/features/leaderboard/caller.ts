import { codeOf, Delay, request } from '../../base/http'

export type Ask = <Answer>(method: string, path: string, body?: object, patienceMs?: number) => Promise<Answer>

const EVERYTHING = '*'

/** Makes one player's requests, and none while the server has asked for patience. */
export function createCaller(address: string, ownToken: () => string | undefined) {
  /** When a route, or every route, may be asked again. */
  const waits = new Map<string, { until: number; delay: Delay }>()
  let refusedToken: string | undefined

  const token = () => (ownToken() === refusedToken ? undefined : ownToken())

  function refuseIfEarly(scope: string) {
    const wait = waits.get(scope)
    if (wait && Date.now() < wait.until) throw new Delay(wait.delay.message, wait.until - Date.now(), wait.delay.isBusy)
  }

  const ask: Ask = async (method, path, body, patienceMs) => {
    const route = `${method} ${path}`
    refuseIfEarly(EVERYTHING)
    refuseIfEarly(route)
    const used = token()
    try {
      return await request(method, `${address}/api/${path}`, used, body, patienceMs)
    } catch (error) {
      if (error instanceof Delay) {
        // Joining has a limit of its own, which may last an hour.
        const scope = error.isBusy && route !== 'POST players' ? EVERYTHING : route
        waits.set(scope, { until: Date.now() + error.waitMs, delay: error })
      }
      if (!used || codeOf(error) !== 'bad-token') throw error
      // The player was removed. What anyone may read can still be read.
      refusedToken = used
      return ask(method, path, body, patienceMs)
    }
  }

  return { ask, hasToken: () => !!token() }
}

const FIRST_RETRY_MS = 2000
const LAST_RETRY_MS = 60_000

/** How long to wait after so many failures in a row. A crowd that was sent away together does not come back together. */
export function retryMsAfter(error: unknown, failures: number) {
  if (error instanceof Delay) return error.waitMs + Math.random() * FIRST_RETRY_MS
  return Math.min(FIRST_RETRY_MS * 1.5 ** failures, LAST_RETRY_MS)
}
