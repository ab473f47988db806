import type { Rules } from './types'

/** Whether the time is a game's result, and not the score: its goal is lines or rows of garbage at a steady speed. */
export const isRace = ({ goalLines, digRows, levels, stages }: Rules): boolean =>
  Boolean(goalLines || digRows) && !levels && !stages
