import { randomId } from '../leaderboards/ids'

/** The seed of a round. The load test puts a fixed one here, so that it can play recorded games. */
export const drawSeed = randomId
