import { expect, test } from 'vitest'
import { readWhole } from './typed'

test.each(['12', '１２', ' 12\u00a0', '\u200b12', '+12', '012', '12ms', '12 MS', '１２ｍｓ'])('%j is 12', (typed) =>
  expect(readWhole(typed, 'ms')).toBe(12),
)

test.each(['', '1 2', '1.2', '1,200', '12s', '1e1', '0x12', 'twelve'])('%j is not guessed at', (typed) =>
  expect(readWhole(typed, 'ms')).toBeNaN(),
)
