import fc from 'fast-check'
import { expect, test } from 'vitest'
import { expectAgreement, smallPositions } from './testing/plain-solver'

test('with three pieces, the solver agrees with trying everything', { timeout: 300_000 }, () => {
  const answers = fc.sample(smallPositions(3), { seed: 3, numRuns: 20 }).flatMap(expectAgreement)
  expect(answers).toEqual(expect.arrayContaining(['solved', 'impossible']))
})

test('so it does with two pentominoes', { timeout: 300_000 }, () => {
  const positions = fc.sample(smallPositions(2), { seed: 5, numRuns: 40 }).filter(({ board }) => /^.{5}/.test(board))
  const answers = positions.flatMap(({ letters, options: { height, hold, lineGravity, halfTurns }, ...position }) =>
    expectAgreement({
      ...position,
      letters: letters.map((letter) => (letter === 'O' ? 'P' : letter)),
      options: { height, hold, lineGravity, halfTurns, pieces: 'pentominoes' },
    }),
  )
  expect(answers).toEqual(expect.arrayContaining(['solved', 'impossible']))
})
