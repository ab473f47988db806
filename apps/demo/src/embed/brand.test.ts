import { colord } from 'colord'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { brandIn, brandVariables, poorContrasts, readColor, SAMPLE_BRAND, themeUnder } from './brand'

test.each(['#ffcc00', 'FFCC00', ' #FC0; ', '＃ｆｆｃｃ００', 'rgb(255, 204, 0)', 'hsl(48 100% 50%)'])(
  '%j is a colour',
  (typed) => expect(readColor(typed)).toBe('#ffcc00'),
)

test.each(['', '#ffcc0', '#ffcc0080', 'url(x)', '#fff; display: none'])('%j is not', (typed) =>
  expect(readColor(typed)).toBeUndefined(),
)

test('a link gives a brand only if it names a colour, and nothing but colours gets through', () => {
  expect(brandIn(new URLSearchParams('mode=zen'))).toBeUndefined()
  expect(brandIn(new URLSearchParams('color-case=123&color-text=url(x)'))).toEqual({
    ...{ ...SAMPLE_BRAND, case: '#112233', pieces: undefined },
  })
})

test('each colour that is hard to see on the panel is named, with its ratio', () => {
  expect(poorContrasts(SAMPLE_BRAND)).toEqual([])
  expect(poorContrasts({ ...SAMPLE_BRAND, panel: '#ffffff', text: '#777777', pieces: '#ffffff' })).toEqual([
    { name: 'text', ratio: 4.47, least: 4.5 },
    { name: 'pieces', ratio: 1, least: 3 },
  ])
})

test('the inks that are worked out can be read on any colour', () => {
  const color = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, '0')}`)
  const isReadable = (chosen) => {
    const variables = brandVariables({ ...SAMPLE_BRAND, case: chosen, accent: chosen })
    return ['body', 'accent'].every((name) => colord(chosen).contrast(variables[`--blocks-${name}-ink`]) >= 4.5)
  }
  fc.assert(fc.property(color, isReadable), { seed: 1 })
})

test('the theme underneath is as dark as the panel', () => {
  expect(themeUnder(SAMPLE_BRAND)).toBe('light')
  expect(themeUnder({ ...SAMPLE_BRAND, panel: '#102030' })).toBe('dark')
})
