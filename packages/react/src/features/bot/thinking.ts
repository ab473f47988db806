import type { Game } from '@blocks/core'
import { ponder, type Placement } from '@blocks/core/bot'

const NODES = 10_000

/** How long it thinks before it lets keys and drawing have their turn. */
const SLICE_MS = 5

/**
 * Finds the bot's choice in the game as it now is, without holding up the page. It starts at once, and may call back
 * before it returns. Returns the function that cancels it.
 */
export function askBot(game: Game, onChoice: (choice: Placement | undefined) => void): () => void {
  const thought = ponder(game, { nodes: NODES, count: 1 })
  let timer: ReturnType<typeof setTimeout> | undefined
  function work() {
    const until = performance.now() + SLICE_MS
    while (thought.think()) {
      if (performance.now() < until) continue
      timer = setTimeout(work)
      return
    }
    onChoice(thought.result()[0])
  }
  work()
  return () => clearTimeout(timer)
}
