import { expect, test } from 'vitest'
import { unmetClaims } from './printed.mjs'

const sample = (...claims) => claims.map((claim) => `console.log(value) // ${claim}`).join('\n')

test('a claim is met by whole lines of output, in order', () => {
  expect(unmetClaims(sample('[0, 900]', 'move, lock'), 'other\n[ 0, 900 ]\nmove\nlock\n')).toEqual([])
  expect(unmetClaims(sample('2'), '25\n')).toEqual(['2'])
  expect(unmetClaims(sample('1', '2'), '2\n1\n')).toEqual(['2'])
})
