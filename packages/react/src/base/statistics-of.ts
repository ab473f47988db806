import { BlocksError, type Game } from '@blocks/core'
import type { Statistics } from '@blocks/core/replay'
import { createChunk } from './chunk'

/** The counts and the finesse search. */
export const analysis = /* @__PURE__ */ createChunk(() => import('./analysis'))

/** Undefined until `analysis` has come, and for a game that was under way before anyone asked, and has no replay to count from. */
export function statisticsOf(game: Game): Statistics | undefined {
  try {
    return analysis.store.getState().module?.analyzeGame(game)
  } catch (error) {
    if (error instanceof BlocksError) return undefined
    throw error
  }
}
