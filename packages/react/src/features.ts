// The build marks this entry 'use client'.

import type { Puzzle } from '@blocks/core/puzzle'
import { leaderboard as leaderboardFeature, type LeaderboardOptions } from './features/leaderboard'
import { puzzle as puzzleFeature } from './features/puzzle'
import { training as trainingFeature } from './features/training'
import { seal, type Feature } from './games/feature'

export type { Feature, LeaderboardOptions }

/** Plays a puzzle, given as an object, as JSON or as its text, with undo and the solver's hints. `Goal` shows its goal. */
export const puzzle = (given: Puzzle | string): Feature => seal(puzzleFeature(given))

/** Ranks the games on a board of a Blocks server, which decides their rules and their pieces. */
export const leaderboard = (options: LeaderboardOptions): Feature => seal(leaderboardFeature(options))

/** Adds the statistics, the history, the finesse drill and their settings. */
export const training = (): Feature => seal(trainingFeature)
