import { expect, it } from 'vitest'
import { playerName } from './player-name'

it.each([
  ['  Two \r\n\t words\u00a0', 'Two words'],
  ['e\u0301'.repeat(24), 'é'.repeat(24)],
  ['🇯🇵'.repeat(24), '🇯🇵'.repeat(24)],
  [`\u200f${'א'.repeat(24)}\u200f`, `\u200f${'א'.repeat(24)}\u200f`],
])('takes %j', (given, kept) => {
  expect(playerName.parse(given)).toBe(kept)
})

it.each([
  ['', /1 to 24/],
  [' \u200b\u3164 ', /1 to 24/],
  ['\u2800\u{1d159}\ufe0f\u115f', /1 to 24/],
  ['n'.repeat(25), /1 to 24/],
  ['😀'.repeat(25), /1 to 24/],
  [`a${'\u0316'.repeat(500)}`, /1 to 24/],
  ['a\0', /control/],
  ['a\ud83d', /broken emoji/],
  [7, /text/],
])('refuses name %#', (given, cause) => {
  expect(playerName.safeParse(given).error.issues[0].message).toMatch(cause)
})
