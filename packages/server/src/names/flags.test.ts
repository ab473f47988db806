import { expect, it } from 'vitest'
import { flagger } from './flags'
import { madeUpName } from './made-up'

const isFlagged = flagger(['Acme Cola', 'größe', '💩'])

it.each([
  'Fuckface',
  'sh1t',
  'ＦＵＣＫ',
  'f.u.c.k',
  'F U C K off',
  'fu\u200bck',
  'fück',
  'big_ass_9',
  '\u202ekcuf',
  'I ♥ ACME-cola',
  'GRÖßE',
  'a💩',
])('flags %j', (name) => expect(isFlagged(name)).toBe(true))

it.each(['Kim', 'Émile 🧱', 'Cassandra', 'J. R. Smith', '山田', 'Acme'])('passes %j', (name) => {
  expect(isFlagged(name)).toBe(false)
})

it('makes up no name that it would flag', () => {
  expect(Array.from({ length: 3000 }, (_, index) => madeUpName(`${index}`)).filter(isFlagged)).toEqual([])
})
