import fc from 'fast-check'
import { expect, test } from 'vitest'
import { expectAgreement, smallPositions } from './testing/plain-solver'

test('with three pieces, the solver agrees with trying everything', { timeout: 300_000 }, () => {
  const answers = fc.sample(smallPositions(3), { seed: 3, numRuns: 20 }).flatMap(expectAgreement)
  expect(new Set(answers)).toEqual(new Set(['solved', 'impossible']))
})
