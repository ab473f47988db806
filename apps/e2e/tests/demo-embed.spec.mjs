import { presets } from '@blocks/core'
import { restoreGame, verifyReplay } from '@blocks/core/replay'
import { expect } from '@playwright/test'
import { button, cellsOf, copyBy, gameOf, open, test, topOut } from '../support/demo.mjs'
import { listen } from '../support/serve.mjs'

const SEED = `"><img src=x> &amp; '`

/** Shows a page of another site, which has this markup. */
async function visitHost(page, markup) {
  const host = await listen((_, response) =>
    response.setHeader('Content-Type', 'text/html; charset=utf-8').end(`<!doctype html><title>Host</title>${markup}`),
  )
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

test('the script snippet plays the game that was previewed', async ({ page }) => {
  const { snippet, next } = await design(page, 'Script tag')
  await visitHost(page, snippet)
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
  await expect(page.getByRole('alert')).toContainText('from 200 to 2000')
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

test('the language, the options and the colours stay in the address, and reach the site', async ({ page }) => {
  async function expectBranded(scope) {
    await expect(button(scope, 'Spielen')).toBeVisible()
    await expect(scope.locator('[data-part=well] [data-kind=G]')).toHaveCount(2 * 7)
    await expect(scope.locator('[part~=body]')).toHaveCSS('background-color', 'rgb(16, 32, 48)')
  }
  await open(page, 'embed.html?lang=de')
  await page.getByLabel('Modus').selectOption('marathon')
  await page.getByText('Regeln und Optionen').click()
  await page.getByLabel('Spalten').fill('８')
  await page.getByLabel('Müllreihen').fill('2')
  await page.getByLabel('Eigene Farben').check()
  await page.getByLabel('Wählen: Gehäuse').fill('#102030')
  await expect(page).toHaveURL(/102030/)
  await page.reload()
  await expect(page.getByLabel('Spalten')).toBeVisible()
  await expectBranded(page)

  const script = await page.locator('pre').textContent()
  await page.getByRole('radio', { name: 'iframe' }).check()
  const iframe = await page.locator('pre').textContent()
  await visitHost(page, script)
  await expectBranded(page)
  await visitHost(page, iframe)
  await expectBranded(page.frameLocator('iframe'))
})

test('poor contrast gets a warning, which goes with its cause', async ({ page }) => {
  await open(page, 'embed.html?color-panel=ffffff&color-pieces=000')
  const text = page.getByRole('textbox', { name: 'Text', exact: true })
  await text.fill('999')
  await expect(page.locator('.warning')).toHaveText(/^Text: the contrast with the panel is 2.8 to 1. It needs 4.5/)
  await text.fill('#33')
  await expect(page.getByRole('alert')).toContainText('Text: enter a colour')
  await expect(button(page, 'Copy the snippet')).toBeDisabled()
  await text.fill('#333')
  await expect(page.getByText('enough contrast')).toBeVisible()
})

test('the usual colours of the pieces count for the contrast too', async ({ page }) => {
  await open(page, 'embed.html?color-panel=2ec4cf&color-text=000&color-accent=000')
  await expect(page.locator('.warning')).toHaveText(/^Pieces I, .* as low as 1 to 1/)
  await expect(page.getByText('enough contrast')).toBeHidden()
  await open(page, 'embed.html?color-panel=000&color-text=fff&color-accent=fff&theme=classic&pieces=pentominoes')
  await expect(page.getByText('enough contrast')).toBeVisible()
})

test('the script snippet keeps its room, and shows nothing, until its script comes', async ({ page }) => {
  await open(page, 'embed.html?box-width=200&box-height=239')
  await page.getByRole('heading', { name: 'Words and links' }).click()
  await page.getByLabel('Small print').fill('No prizes')
  await page.getByLabel('Start button').fill('Bake!')
  const snippet = await page.locator('pre').textContent()
  await visitHost(page, snippet.replace(/<script src.*/, ''))
  const room = await page.locator('blocks-game').boundingBox()
  expect(room).toMatchObject({ width: 200, height: 239 })
  await expect(page.getByText('No prizes')).toBeHidden()
  await visitHost(page, snippet)
  await expect(button(page, 'Bake!')).toBeVisible()
  await expect(page.getByText('No prizes')).toBeVisible()
  expect(await gameOf(page).boundingBox()).toEqual(room)
})

test('the corners of the frame show the page behind it, light or dark', async ({ page }) => {
  await open(page, 'embed.html?snippet=iframe')
  const snippet = await page.locator('pre').textContent()
  const corner = () => page.screenshot({ clip: { x: 0, y: 0, width: 2, height: 2 } })
  for (const [visitor, site] of [
    ['light', 'dark'],
    ['dark', 'normal'],
  ]) {
    await page.emulateMedia({ colorScheme: visitor })
    await visitHost(page, `<html style="color-scheme: ${site}; background: teal"><body style="margin: 0">${snippet}`)
    await expect(gameOf(page.frameLocator('iframe'))).toBeVisible()
    const framed = await corner()
    await page.locator('iframe').evaluate((frame) => frame.remove())
    expect(framed.equals(await corner()), `a ${site} site for a ${visitor} visitor`).toBe(true)
  }
})

test('the frame plays in the sandbox that the manual gives, and says so in a stricter one', async ({ page, site }) => {
  const framed = (sandbox) => `<iframe src="${site}frame.html" sandbox="${sandbox}" width="360" height="560"></iframe>`
  const frame = page.frameLocator('iframe')
  await visitHost(page, framed('allow-scripts allow-same-origin'))
  await button(frame, 'Play').click()
  await expect(gameOf(frame)).toHaveAttribute('data-status', 'playing')
  await visitHost(page, framed('allow-scripts'))
  await expect(frame.getByText('allow-scripts allow-same-origin')).toBeVisible()
})

test('a frame that is scrolled out of view pauses, and leaves the keys to its page', async ({ page, site }) => {
  await visitHost(
    page,
    `<iframe src="${site}frame.html?mode=marathon" width="360" height="560"></iframe><div style="height: 4000px"></div>`,
  )
  const game = gameOf(page.frameLocator('iframe'))
  await button(game, 'Play').click()
  await page.evaluate(() => scrollTo(0, 1500))
  await expect(game).toHaveAttribute('data-status', 'paused')
  await page.keyboard.press('p')
  await page.keyboard.press('ArrowDown')
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1500)
  await expect(game).toHaveAttribute('data-status', 'paused')
  expect(await game.locator('[data-stat=score]').textContent()).toBe('0')
})

test('the snippets of a match play it', async ({ page }) => {
  async function expectMatch(scope) {
    await scope.locator('[data-command=ready]').click()
    await expect(scope.locator('[data-part=match]')).toHaveAttribute('data-status', 'playing')
    await expect(scope.locator('[data-seat="0"] [data-part=well] [data-kind=G]')).toHaveCount(2 * 9)
  }
  await open(page, 'embed.html?garbage-rows=2')
  await page.getByLabel('Mode').selectOption('versus')
  await page.getByLabel('Bot’s level').selectOption('3')
  await expect(page.locator('[data-part=match]')).toBeVisible()
  const script = await page.locator('pre').textContent()
  await page.getByRole('radio', { name: 'iframe' }).check()
  const iframe = await page.locator('pre').textContent()
  await visitHost(page, iframe)
  await expectMatch(page.frameLocator('iframe'))
  await visitHost(page, script)
  await expectMatch(page)
})

test('the page opens on the mode in play, and leads back to that game where it was left', async ({ page }) => {
  await open(page, '?mode=zen&seed=tuesday')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Space')
  const address = page.url()
  await page.getByRole('link', { name: 'Put Blocks on your site' }).click()
  await expect(page.getByLabel('Mode')).toHaveValue('zen')
  await page.getByLabel('Mode').selectOption('rush')
  await page.reload()
  await page.getByRole('link', { name: 'Back to the game' }).click()
  await expect(page).toHaveURL(address)
  await expect(page.locator('[data-part=game]')).toHaveAttribute('data-status', 'paused')
})
