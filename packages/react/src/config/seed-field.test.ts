import { foldSeed } from '@blocks/react'
import { expect, test } from 'vitest'

test.each([
  ...['bako–timu', 'bako—timu', 'bako‑timu', 'bako−timu', 'ｂａｋｏ－ｔｉｍｕ', '\ufeffbako-\u200btimu\u200e\r\n'],
  ...['"bako-timu"', "'bako-timu'", '“bako-timu”', '„bako-timu“', '« bako-timu »', '「bako-timu」', '`bako-timu`'],
])('the seed %j is bako-timu', (typed) => expect(foldSeed(typed)).toBe('bako-timu'))

test.each(["it's", `"a'`, 'two words', 'ラーメン', '👨‍👩‍👧', 'Café'])('the seed %j stays as it is', (typed) =>
  expect(foldSeed(typed)).toBe(typed),
)
