import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../workspace.mjs'
import { pages, proseOf } from './pages.mjs'

const LINK = /\]\(([^)\s]+)|^\[[^\]]+\]: (\S+)|<(?:img|a)\s[^>]*?(?:src|href)="([^"]+)"/gm

/** Other sites, and Storybook's links to its own pages. */
const isElsewhere = (link) => /^(\w+:|(\.?\/)?\?path=)/.test(link)

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (text) =>
  [...proseOf(text).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  )

function resolves(from, link) {
  const [file, anchor] = decodeURI(link).split('#')
  const path = file ? posix.join(posix.dirname(from), file) : from
  const page = pages.find((page) => page.path === path)
  return page && anchor ? anchorsOf(page.text).includes(anchor) : existsSync(join(root, path))
}

test.each(pages.map(({ path, text }) => [path, text]))('the links of %s resolve', (path, text) => {
  const links = [
    ...proseOf(text)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(LINK),
  ].map((match) => match[1] ?? match[2] ?? match[3])
  expect(links.filter((link) => !isElsewhere(link) && !resolves(path, link))).toEqual([])
})
