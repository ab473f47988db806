import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { presets } from '@blocks/core'
import { expect, test } from '@playwright/test'
import { build } from 'esbuild'
import { samplesIn } from '../../../scripts/docs/pages.mjs'
import { watchProblems } from '../support/consumer.mjs'
import { inRepo } from '../support/serve.mjs'

const ADDRESS = 'http://127.0.0.1/sample.html'

/** What a sample that names a server is told of its board. */
const EMPTY_TABLE = {
  board: { id: 'daily', mode: 'ultra', rules: presets.ultra(), period: 'all', endsAt: null },
  total: 0,
  entries: [],
  guests: true,
}

/** What a sample may load, from whatever host and folder it names: one of the scripts, or a file of the built demo. */
function fileFor(url) {
  const name = basename(new URL(url).pathname) || 'index.html'
  const inFolder = inRepo(`packages/embed/dist/blocks/${name}`)
  if (existsSync(inFolder)) return inFolder
  const paths = [`apps/demo/dist/${name}`, `apps/demo/dist/assets/${name}`]
  return (name.startsWith('blocks-') ? [`packages/embed/dist/${name}`] : paths).map(inRepo).find(existsSync)
}

/** Opens a sample, and returns what went wrong. Every request is answered here, and none leaves the browser. */
async function open(page, code) {
  const problems = watchProblems(page)
  const script = /blocks(-game|-match)?\.js/.test(code) ? '' : '<script src="blocks-game.js"></script>'
  await page.route('**', (route) => {
    const url = route.request().url()
    if (url === ADDRESS)
      return route.fulfill({ contentType: 'text/html; charset=utf-8', body: `<!doctype html>${script}${code}` })
    if (url.includes('/api/boards/')) return route.fulfill({ json: EMPTY_TABLE })
    const path = fileFor(url)
    return route.fulfill(path ? { path, headers: { 'access-control-allow-origin': '*' } } : { status: 404 })
  })
  await page.goto(ADDRESS)

  for (const element of await page.locator('blocks-board, blocks-replay').all()) {
    await element.evaluate(({ ready }) => ready)
    problems.push(...(await element.locator('[part=fault]').allTextContents()))
  }
  for (const element of await page.locator('blocks-game').all()) {
    await element.evaluate(({ ready }) => ready)
    await expect(element.locator('[data-part=game]')).toBeAttached()
    // Ends a game, so that the sample's listeners run too.
    await element.evaluate(({ game }) => (game.start(), game.act('hardDrop'), game.end()))
  }
  for (const element of await page.locator('blocks-match').all()) {
    await expect(element.locator('[data-part=match]')).toBeAttached()
    await element.evaluate(({ match }) => (match?.start(), match?.games[0].end()))
  }
  for (const frame of await page.locator('iframe').all()) {
    await frame.scrollIntoViewIfNeeded()
    await expect(frame.contentFrame().locator('[data-part=game]')).toBeAttached()
  }
  await page.evaluate(() => new Promise(requestAnimationFrame))
  return problems
}

test('a wrong sample gives an error', async ({ page }) => {
  expect(await open(page, '<blocks-game mode="chess"></blocks-game>')).toEqual([expect.stringContaining('mode')])
})

for (const { place, code } of samplesIn('html')) {
  test(`the sample at ${place} gives no error`, async ({ page }) => {
    expect(await open(page, code)).toEqual([])
  })
}

const TAGS = 'blocks-game, blocks-match, blocks-replay'
const comesLate = ({ code }) =>
  /<script[^>]* (defer|async|type="module")/.test(code) && /<blocks-(game|match|replay)/.test(code)

for (const { place, code } of samplesIn('html').filter(comesLate)) {
  test(`the sample at ${place} keeps its room before its script comes`, async ({ page }) => {
    const heights = () => page.locator(TAGS).evaluateAll((tags) => tags.map(({ offsetHeight }) => offsetHeight))
    await page.setContent(`<!doctype html>${code.replace(/<script[^]*?<\/script>/g, '')}`)
    const before = await heights()
    await open(page, code)
    expect(await heights()).toEqual(before)
  })
}

test('the sample that seats a bot over a MessageChannel plays in a browser too', async ({ page }) => {
  const { code } = samplesIn('js').find(({ place, code }) => /tbp\.md/.test(place) && code.includes('MessageChannel'))
  const { outputFiles } = await build({
    stdin: { contents: code, resolveDir: inRepo('apps/e2e') },
    bundle: true,
    format: 'esm',
    write: false,
    // The workspace's own settings would lead to the packages' source, not to what is built.
    tsconfigRaw: {},
    logLevel: 'error',
  })
  const logged = page.waitForEvent('console')
  await page.addScriptTag({ type: 'module', content: outputFiles[0].text })
  expect((await logged).text(), 'the winner, and no forfeit').toBe('0')
})
