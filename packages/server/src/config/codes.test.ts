import { expect, it } from 'vitest'
import { pastedCodes } from './codes'

it.each([
  ['a column', 'AB12\r\nCD34\r\nEF56\r\n'],
  ['old line ends', 'AB12\rCD34\rEF56'],
  ['commas', 'AB12, CD34,EF56,'],
  ['a comma after each line', 'AB12,\nCD34,\nEF56'],
  ['a row', 'AB12\tCD34\tEF56\r\n'],
  ['semicolons and wide commas', 'AB12; CD34，EF56'],
  ['blank lines and odd spaces', '\ufeff\n\n AB12\u00a0\n \n\u200bCD34\u200f\n,,\nEF56'],
  ['a chat', '```csv\nAB12\nCD34\nEF56\n```'],
  ['quotes', '"AB12", "CD34","EF56"'],
  ['a heading', 'Coupon codes:\nAB12\nCD34\nEF56'],
  ['a heading over commas', 'CODE\nAB12, CD34, EF56'],
  ['a German heading', 'Gutscheincode\nAB12\nCD34\nEF56'],
  ['a Japanese heading', 'クーポンコード\nAB12\nCD34\nEF56'],
  ['repeats', 'code\nAB12\nCD34\nab12\ncode\nEF56\nCD34'],
  ['a shop’s export', 'sep=;\nValue;discount_code;Ends\n"10,5";AB12;2027-03-01\n10;CD34;\n;EF56;never'],
  ['a list', [' AB12', 'CD34', '', 'EF56', 'AB12']],
])('reads codes from %s', (_, given) => {
  expect(pastedCodes.parse(given).codes).toEqual(['AB12', 'CD34', 'EF56'])
})

it('says what it left out, and keeps codes that only look like something else', () => {
  expect(pastedCodes.parse('Code\nA1\nA1')).toEqual({ codes: ['A1'], repeats: 1, header: 'Code' })
  for (const codes of [
    ['007', '=1+1', '1E5'],
    ['FREE-COUPON', 'B'],
    ['CODE10', 'CODE11'],
    ['ABCD', 'AB12', 'CD34'],
  ]) {
    expect(pastedCodes.parse(codes.join('\n')).codes).toEqual(codes)
  }
})

it.each([
  ['AB12,10%\nCD34,10%', /line 1 has 2 columns/],
  ['AB12\n\nCD34 EF56', /line 3: "CD34 EF56" has a space/],
  ['Spring\nAB12\nCD34', /line 1: "Spring" looks like a heading/],
  ['code,value\nAB12,5\nTotal,5', /line 3: "Total" looks like a row of totals/],
  ['code,value,expires\n', /no code follows/],
  ['1.23457E+11', /spreadsheet has shortened/],
  ['AB12\n"CD34', /Quote Not Closed/],
  ['AB\ufffd12', /broken character/],
  ['A'.repeat(201), /longer than 200/],
])('names the cause where a paste is unclear (%#)', (given, cause) => {
  expect(pastedCodes.safeParse(given).error.issues[0].message).toMatch(cause)
})
