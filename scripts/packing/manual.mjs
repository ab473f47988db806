import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, posix, sep } from 'node:path'
import { root } from '../workspace.mjs'

const LINK = /(!?)\[([^\]]*)\]\((?!\w+:|#)([^)#\s]+)(#[^)\s]*)?\)/g

/** The manual's pages, as paths from the root of the repository. */
export const manualPages = () => [
  ...readdirSync(join(root, 'docs'), { recursive: true })
    .filter((path) => path.endsWith('.md'))
    .map((path) => `docs/${path.replaceAll(sep, '/')}`),
  'CHANGELOG.md',
]

/** A page that moves from `from` to `to`, with its links following. A link to what is not packed becomes its words. */
function relink(text, from, to, packed) {
  return text.replace(LINK, (_, isPicture, words, link, anchor = '') => {
    const target = posix.join(posix.dirname(from), link)
    if (!packed.includes(target)) return isPicture ? '' : words
    return `[${words}](${posix.relative(posix.dirname(to), target)}${anchor})`
  })
}

/** Puts the manual in a pack, with `readme` as its README, so that no link in it leads out of the pack. */
export function writeManual(folder, readme, edit = (text) => text) {
  const pages = manualPages()
  for (const [from, to] of [[readme, 'README.md'], ...pages.map((page) => [page, page])]) {
    const text = relink(readFileSync(join(root, from), 'utf8'), from, to, [...pages, 'LICENSE'])
    mkdirSync(dirname(join(folder, to)), { recursive: true })
    writeFileSync(join(folder, to), edit(text))
  }
}
