import { expect, it } from 'vitest'
import { fuzz } from './testing/fuzz'

// For a long run: FUZZ_RUNS=1000000 FUZZ_SEED=2 npx vitest run replay/fuzz
const runs = Number(process.env.FUZZ_RUNS ?? 4000)

it('throws only BlocksError for changed replays whose checksums are right', { timeout: 60_000 + 10 * runs }, () => {
  const outcomes = fuzz(runs, process.env.FUZZ_SEED ?? 1)
  expect(Object.keys(outcomes).sort()).toEqual(['accepted', 'replay-damaged', 'replay-too-long', 'replay-version'])
  expect(outcomes.accepted).toBeGreaterThan(runs / 50)
})
