import { below, createRandom, freshSeed, readSeed } from '../random'
import { read, whole } from '../schema'

// The streams of a seed that matches use. The deal and the starting garbage have the lowest ones.
export const HOLE_STREAM = 100
const ROUND_STREAMS = 1000

/** The seed of one round in a series. The first round has the series' own seed, and each later one another. */
export function roundSeed(seed: string | number, round: number): string {
  const text = readSeed(seed)
  read(whole(1, 1_000_000), round, 'round', 'invalid-argument')
  if (round === 1) return text
  const random = createRandom(text, ROUND_STREAMS + round)
  return freshSeed((count) => below(random, count))
}
