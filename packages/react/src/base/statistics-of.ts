import { BlocksError, type Game } from '@blocks/core'
import { analyzeGame, type Statistics } from '@blocks/core/replay'

/** Undefined for a game that was under way before anyone asked, and has no replay to count from. */
export function statisticsOf(game: Game): Statistics | undefined {
  try {
    return analyzeGame(game)
  } catch (error) {
    if (error instanceof BlocksError) return undefined
    throw error
  }
}
