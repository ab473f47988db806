import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { root } from '../workspace.mjs'
import { pages } from './pages.mjs'

const SOURCE = ['packages/*/src/*', 'apps/demo/*', ':!*.test.*', ':!*/fixtures/*']

const isInSource = (words) => spawnSync('git', ['grep', '-qF', words, '--', ...SOURCE], { cwd: root }).status === 0

test('each message that the page on trouble quotes is one that the code gives', () => {
  const { text } = pages.find(({ path }) => path === 'docs/troubleshooting.md')
  const quoted = [...text.matchAll(/“(.+?)”/g)].map(([, message]) => message)
  expect(quoted).not.toEqual([])
  expect(quoted.filter((message) => !isInSource(message))).toEqual([])
})
