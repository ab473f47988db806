import type { Stop } from '../base/signal'

/** Keeps something running for each item of a list that changes. Those that stay in the list are not disturbed. */
export function createRunning<Item>(start: (item: Item) => Stop | undefined) {
  const running = new Map<Item, Stop | undefined>()
  return {
    keep(items: readonly Item[]) {
      for (const [item, stop] of running) {
        if (items.includes(item)) continue
        running.delete(item)
        stop?.()
      }
      for (const item of items) if (!running.has(item)) running.set(item, start(item))
    },
  }
}
