import { readFile } from 'node:fs/promises'
import { presets } from '@blocks/core'
import { restoreGame, verifyReplay } from '@blocks/core/replay'
import { expect } from '@playwright/test'
import { button, cellsOf, copyBy, gameOf, open, test, topOut } from '../support/demo.mjs'
import { inRepo, listen } from '../support/serve.mjs'

const SEED = `"><img src=x> &amp; '`

/** Shows a page of another site, which has this markup and, if given, this script. */
async function visitHost(page, markup, script) {
  const host = await listen(({ url }, response) => {
    const isScript = url === '/blocks-game.js'
    response.setHeader('Content-Type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`)
    response.end(isScript ? script : `<!doctype html><title>Host</title>${markup}`)
  })
  await page.goto(host.url).finally(host.close)
}

/** Fills in the Embed page, and gives the snippet and the pieces of the preview. */
async function design(page, kind) {
  await open(page)
  await page.getByRole('link', { name: 'Put Blocks on your site' }).click()
  await page.getByLabel('Mode').selectOption('zen')
  await page.getByLabel('Theme').selectOption('arcade')
  await page.getByLabel('Seed').fill(SEED)
  await page.getByLabel('Width').fill('320')
  await page.getByLabel('Height').fill('500')
  await page.getByRole('radio', { name: kind }).check()
  await expectDesigned(page)
  return { snippet: await copyBy(page, button(page, 'Copy the snippet')), next: await cellsOf(page, 'preview') }
}

async function expectDesigned(scope) {
  await expect(gameOf(scope)).toHaveAttribute('data-blocks-theme', 'arcade')
  expect(await gameOf(scope).boundingBox()).toMatchObject({ width: 320, height: 500 })
}

async function expectToPlay(page, scope, next) {
  await expectDesigned(scope)
  expect(await cellsOf(scope, 'preview')).toBe(next)
  await expect(page.locator('img')).toHaveCount(0)
  await button(scope, 'Play').click()
  await page.keyboard.press('Space')
  await expect(scope.locator('[data-stat=score]')).toContainText(/[1-9]/)
}

test('the script snippet and the downloaded script play the game that was previewed', async ({ page }) => {
  const { snippet, next } = await design(page, 'Script tag')
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download the script').click()])
  expect(download.suggestedFilename()).toBe('blocks-game.js')
  const script = await readFile(await download.path(), 'utf8')
  expect(script === (await readFile(inRepo('packages/embed/dist/blocks-game.js'), 'utf8'))).toBe(true)
  await visitHost(page, snippet, script)
  await expect(page.locator('blocks-game')).toHaveAttribute('seed', SEED)
  await expectToPlay(page, page, next)
})

test('the iframe snippet plays the game that was previewed', async ({ page }) => {
  const { snippet, next } = await design(page, 'iframe')
  await visitHost(page, snippet)
  await expectToPlay(page, page.frameLocator('iframe'), next)
})

test('the React snippet names the same game', async ({ page }) => {
  const { snippet } = await design(page, 'React')
  expect(snippet).toContain('<BlocksGame mode="zen" theme="arcade" seed={"\\">\\u003cimg src=x> &amp; \'"}')
  expect(snippet).toContain('width: 320, height: 500')
})

test('a bad size gets a message, and the preview keeps the last good one', async ({ page }) => {
  await open(page, 'embed.html')
  await page.getByLabel('Width').fill('30"')
  await expect(page.getByRole('alert')).toContainText('from 240 to 2000')
  expect((await gameOf(page).boundingBox()).width).toBe(360)
})

test('the frame leaves the focus alone, and posts a result that Node recomputes exactly', async ({ page, site }) => {
  await visitHost(
    page,
    `<input autofocus><iframe src="${site}frame.html?mode=marathon&height=8&seed=framed" width="360" height="560"></iframe>
    <script>messages = []; onmessage = ({ data }) => messages.push(data)</script>`,
  )
  const frame = page.frameLocator('iframe')
  await expect(gameOf(frame)).toHaveAttribute('data-status', 'ready')
  await expect(page.locator('input')).toBeFocused()
  await button(frame, 'Play').click()
  for (const key of ['ArrowLeft', 'ArrowUp', 'c', 'z', 'ArrowDown']) await page.keyboard.press(key, { delay: 30 })
  await topOut(page, frame)

  await expect.poll(() => page.evaluate('messages.length')).toBe(1)
  const [{ type, snapshot, replay }] = await page.evaluate('messages')
  expect(type).toBe('blocks:gameover')
  expect(snapshot).toMatchObject({ status: 'over', seed: 'framed', hold: expect.any(String) })
  expect(restoreGame(replay).snapshot()).toEqual(snapshot)
  expect(verifyReplay(replay, { rules: presets.marathon({ height: 8 }), seed: 'framed' })).toEqual(snapshot)
})

test('the frame takes a language, and plays on past a bad parameter', async ({ page }) => {
  await open(page, 'frame.html?lang=es&width=1')
  await expect(page.getByRole('alert')).toContainText('Parte de este enlace')
  await button(page, 'Jugar').click()
  await expect(gameOf(page)).toHaveAttribute('data-status', 'playing')
})
