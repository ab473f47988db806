import { expect, test } from 'vitest'
import { readSeed, readWhole } from './typed'

test.each([
  ...['bako–timu', 'bako—timu', 'bako‑timu', 'bako−timu', 'ｂａｋｏ－ｔｉｍｕ', '\ufeffbako-\u200btimu\u200e\r\n'],
  ...['"bako-timu"', "'bako-timu'", '“bako-timu”', '„bako-timu“', '« bako-timu »', '「bako-timu」', '`bako-timu`'],
])('the seed %j is bako-timu', (typed) => expect(readSeed(typed)).toBe('bako-timu'))

test.each(["it's", `"a'`, 'two words', 'ラーメン', '👨‍👩‍👧', 'Café'])('the seed %j stays as it is', (typed) =>
  expect(readSeed(typed)).toBe(typed),
)

test.each(['12', '１２', ' 12\u00a0', '\u200b12', '+12', '012', '12ms', '12 MS', '１２ｍｓ'])('%j is 12', (typed) =>
  expect(readWhole(typed, 'ms')).toBe(12),
)

test.each(['', '1 2', '1.2', '1,200', '12s', '1e1', '0x12', 'twelve'])('%j is not guessed at', (typed) =>
  expect(readWhole(typed, 'ms')).toBeNaN(),
)
