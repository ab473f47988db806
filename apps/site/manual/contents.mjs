import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { root } from '../../../scripts/workspace.mjs'

/** The manual's first page, whose lists are its table of contents. */
export const FRONT = 'docs/README.md'

export const read = (path) => readFileSync(join(root, path), 'utf8')

/** The groups of the contents, as `{ heading, pages: [{ title, path, about }] }`. Paths are from the repository's root. */
export function readContents() {
  const [, ...sections] = read(FRONT).split(/^## /m)
  return sections.map((section) => ({
    heading: section.slice(0, section.indexOf('\n')),
    pages: [...section.matchAll(/^- \[(.+?)\]\((.+?)\): (.+)/gm)].map(([, title, link, about]) => ({
      title,
      path: posix.join('docs', link),
      about,
    })),
  }))
}

/** Where a file of the repository is, from the manual's folder on the site. */
export function placeOf(path) {
  const inside = path.replace(/^docs\//, '')
  return inside.replace(/README\.md$/, 'index.html').replace(/\.md$/, '.html')
}

/** The way from one place in the manual's folder to another. */
export const wayTo = (from, to) => posix.relative(posix.dirname(`/docs/${from}`), posix.join('/docs', to))
