import { expect, test } from 'vitest'
import { manualPages } from '../../../scripts/packing/manual.mjs'
import { FRONT, readContents } from './contents.mjs'

test("the manual's first page lists every other page, once", () => {
  const listed = readContents().flatMap(({ pages }) => pages.map(({ path }) => path))
  expect([FRONT, ...listed].sort()).toEqual(manualPages().sort())
})
