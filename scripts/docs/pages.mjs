import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../workspace.mjs'

const FENCE = /^([ \t]*)(`{3,})(\w*).*\n([^]*?)^\1\2[ \t]*$/gm

/** Every Markdown and MDX page of the repository, as `{ path, text }`. */
export const pages = execSync('git ls-files --cached --others --exclude-standard "*.md" "*.mdx"', {
  cwd: root,
  encoding: 'utf8',
})
  .split('\n')
  .filter((path) => path && existsSync(join(root, path)))
  .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n') }))

const samples = pages.flatMap(({ path, text }) =>
  [...text.matchAll(FENCE)].map(({ index, 3: language, 4: code }) => ({
    place: `${path}:${text.slice(0, index).split('\n').length}`,
    language,
    code,
  })),
)

/** The fenced samples in these languages, or in any. */
export const samplesIn = (...languages) =>
  samples.filter(({ language }) => !languages.length || languages.includes(language))

/** A page less its fenced samples. */
export const proseOf = (text) => text.replace(FENCE, '')
