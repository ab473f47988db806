import type { Game } from '@blocks/core'
import type { Placement } from '@blocks/core/bot'
import { createChunk } from '../../base/chunk'
import type { Stop } from '../../base/signal'
import { workInSlices } from '../../base/slices'

const NODES = 10_000

export const mind = /* @__PURE__ */ createChunk(() => import('./mind'))

/** Finds the bot's choice in a game, without holding up the page. It may call back before it returns. */
export const askBot = (game: Game, onChoice: (choice: Placement | undefined) => void): Stop =>
  mind.run(({ ponder }) => {
    const thought = ponder(game, { nodes: NODES, count: 1 })
    return workInSlices(thought.think, () => onChoice(thought.result()[0]), { startsNow: true })
  })
