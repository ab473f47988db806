/** How the bot plays at one level. */
export interface Level {
  /** The time that it takes over each piece. */
  readonly pieceMs: number
  readonly nodes: number
  /** In how many of a hundred moves it slips. */
  readonly slips: number
}

/** From level 1. Each is about a fifth quicker than the one before, and slips less or looks further ahead. */
export const LEVELS: readonly Level[] = [
  { pieceMs: 2000, nodes: 1, slips: 23 },
  { pieceMs: 1640, nodes: 1, slips: 12 },
  { pieceMs: 1340, nodes: 200, slips: 9 },
  { pieceMs: 1100, nodes: 300, slips: 6 },
  { pieceMs: 900, nodes: 300, slips: 3 },
  { pieceMs: 740, nodes: 450, slips: 2 },
  { pieceMs: 605, nodes: 800, slips: 1 },
  { pieceMs: 495, nodes: 2000, slips: 0 },
  { pieceMs: 405, nodes: 6000, slips: 0 },
  { pieceMs: 333, nodes: 20_000, slips: 0 },
]
