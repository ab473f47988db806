import type { Rules } from './types'

/**
 * Whether the time is a game's result, and not the score: its goal is a score, or else lines or rows of garbage at a
 * steady speed.
 */
export const isRace = ({ goalScore, goalLines, digRows, levels, stages }: Rules): boolean =>
  Boolean(goalScore) || (Boolean(goalLines || digRows) && !levels && !stages)
