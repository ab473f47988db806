import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { transform } from 'esbuild'
import { describe, expect, test } from 'vitest'
import { root } from '../workspace.mjs'
import { bundlePage, PAGES } from './pages.mjs'

const labelsFolder = join(root, 'packages/react/dist/labels')
const languages = readdirSync(labelsFolder).flatMap((file) => file.match(/^(?!en\.)(.+)\.js$/)?.[1] ?? [])
const labelsOf = async (language) => Object.values(await import(join(labelsFolder, `${language}.js`)))[0]
const en = await labelsOf('en')

/** For each thing that a page may leave out: a page that has it, and text of it that survives minifying. */
const EXTRAS = {
  fumen: { page: `export * from '@blocks/core/fumen'`, mark: '115@' },
  viewer: { page: `export { ReplayViewer } from '@blocks/react'`, mark: en.replayDamaged },
}
for (const language of languages) {
  EXTRAS[language] = {
    page: `export * from '@blocks/react/labels/${language}'`,
    mark: (await labelsOf(language)).stopWatching,
  }
}

async function extrasIn(code) {
  const unescaped = (await transform(code, { charset: 'utf8' })).code
  return Object.keys(EXTRAS).filter((name) => unescaped.includes(EXTRAS[name].mark))
}

/** The bot is in a chunk that several entries share, so it is known by the name of one of its weights. */
const hasBot = (code) => code.includes('rowTransitions')

describe('the checks find, in a page that uses it,', () => {
  test.each(Object.keys(EXTRAS))('%s', async (name) => {
    expect(await extrasIn((await bundlePage(EXTRAS[name].page)).code)).toContain(name)
  })

  test('the bot', async () => {
    expect(hasBot((await bundlePage(`export { Autoplay } from '@blocks/react'`)).code)).toBe(true)
  })
})

test.each(Object.keys(PAGES))('the %s bundle has no fumen, viewer, translation or bot', async (name) => {
  const { code } = await bundlePage(PAGES[name])
  expect(await extrasIn(code)).toEqual([])
  expect(hasBot(code)).toBe(false)
})

test('blocks-game.js has no fumen, viewer or translation', async () => {
  expect(await extrasIn(readFileSync(join(root, 'packages/embed/dist/blocks-game.js'), 'utf8'))).toEqual([])
})
