import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'
import { causeOfOutage } from './outage'

const RETRY_MS = 5000

/** Does some work, and gives how long to rest before more, or null if there is none left. */
export type Step = (stopping: AbortSignal) => Promise<number | null>

/**
 * Work that goes on beside the requests, a step at a time. It runs when the server starts, whenever the function that
 * this gives is called, and `everyMs` after it last found nothing to do.
 */
export function startChore(app: FastifyInstance, what: string, everyMs: number, step: Step): () => void {
  const stopping = new AbortController()
  const { signal } = stopping
  let working: Promise<void> | undefined
  let isWanted = false
  let timer: NodeJS.Timeout | undefined

  function report(error: unknown) {
    if (!signal.aborted) app.log.warn(`${what} must wait. ${causeOfOutage(error) ?? (error as Error).stack}`)
    return RETRY_MS
  }

  async function work() {
    while (isWanted && !signal.aborted) {
      isWanted = false
      const restMs = await step(signal).catch(report)
      if (restMs === null) continue
      isWanted = true
      await sleep(restMs, null, { signal }).catch(() => {})
    }
  }

  function wake() {
    isWanted = true
    working ??= work().then(() => {
      working = undefined
      clearTimeout(timer)
      if (!signal.aborted) timer = setTimeout(wake, isWanted ? 0 : everyMs)
    })
  }

  app.addHook('onListen', async () => wake())
  app.addHook('onClose', async () => {
    stopping.abort()
    clearTimeout(timer)
    await working
  })
  return wake
}
