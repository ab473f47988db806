import { execFileSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { extname, join, posix } from 'node:path'
import { root } from '../../../scripts/workspace.mjs'
import { read } from './contents.mjs'
import { escapeHtml, highlight } from './markdown.mjs'

const LANGUAGES = {
  '.mjs': 'js',
  '.js': 'js',
  '.jsx': 'tsx',
  '.ts': 'ts',
  '.tsx': 'tsx',
  '.html': 'html',
  '.css': 'css',
}

const isFolder = (path) => statSync(join(root, path)).isDirectory()

/** The file that a link to this path shows: a folder's README, if it has one. */
export function fileShownFor(path) {
  const readme = posix.join(path, 'README.md')
  return isFolder(path) && existsSync(join(root, readme)) ? readme : path.replace(/\/$/, '')
}

/** A file of code that the manual links to, or all those of a folder, as an article. */
export function sourceArticle(path) {
  const files = execFileSync('git', ['ls-files', path], { cwd: root, encoding: 'utf8' }).trim().split('\n')
  const listing = (file) =>
    `${files.length > 1 ? `<h2>${escapeHtml(posix.relative(path, file))}</h2>` : ''}
<figure class="code">${highlight(read(file), LANGUAGES[extname(file)] ?? 'text')}</figure>`
  const listings = files.filter((file) => !/\.test\.|\.png$/.test(file)).map(listing)
  return `<h1>${escapeHtml(path)}</h1>\n${listings.join('\n')}`
}
