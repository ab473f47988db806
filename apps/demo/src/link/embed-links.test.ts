import { expect, test } from 'vitest'
import { linkFromEmbedPage, linkToEmbedPage } from './embed-links'
import { readLink } from './link'

const here = (link) => new URL(link, location.href).href

test.each([
  ['./', ''],
  ['?mode=Sprint&goalLines=20&kicks=srs%2B&seed=a%26b', '?mode=sprint&goal-lines=20&srs-plus=true'],
  ['?mode=zen&drill', '?mode=zen&drill=true'],
  ['?play=versus&level=6&first-to=3&width=8', '?play=versus&level=6&first-to=3&width=8'],
  ['?play=puzzles&lesson=hold', ''],
  ['?mode=zen#replay=blocks1-AAAA', '?mode=zen'],
])('the Embed page opens on the game of %s, and leads back to it', (link, fields) => {
  const page = linkToEmbedPage(readLink(here(link)))
  expect(new URL(page).search).toBe(fields)
  expect(linkFromEmbedPage(page)).toBe(here(link))
})

test.each(['https://example.com/', '//example.com', 'javascript:1'])('the way back is never %s', (back) => {
  expect(linkFromEmbedPage(here(`embed.html#${new URLSearchParams({ back })}`))).toBe(here('./'))
})
