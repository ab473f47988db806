// A branded game, made on the Embed page alone.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { unzipSync } from 'fflate'
import { button, gameOf, open, resultOf, test } from '../support/demo.mjs'
import { PHONE } from '../support/hosts.mjs'
import { disc, listenIn, LOGO, svg, tone } from '../support/media.mjs'
import { serveFolder } from '../support/serve.mjs'

const picture = (name, text) => ({ name, mimeType: 'image/svg+xml', buffer: Buffer.from(text) })
const sound = (name, seconds) => ({ name, mimeType: 'audio/wav', buffer: tone(seconds) })
const field = (page, name) => page.getByLabel(name, { exact: true })
const unfold = (page, name) => page.getByRole('heading', { name }).click()

async function choose(page, name, file) {
  await field(page, name).setInputFiles(file)
  await expect(page.getByText(file.name).first()).toBeVisible()
}

/** A test reloads within a millisecond of its last key, as no person does. A read waits for the writes before it. */
const afterWrites = () =>
  new Promise((resolve) => {
    indexedDB.open('blocks-demo').onsuccess = ({ target }) => {
      target.result.transaction('embed:1').objectStore('embed:1').count().onsuccess = () => resolve()
    }
  })

async function downloadFolder(page, folder) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the folder').click()])
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(await download.path())))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), bytes)
  }
}

/** Plays by touch until the time is up, and gives the link on the result. */
async function playBranded(page, scope) {
  await expect.poll(() => scope.getByAltText('Corner <Bakery>').evaluate((logo) => logo.naturalWidth)).toBe(480)
  await expect(scope.locator('[data-kind]').first()).toHaveCSS('background-image', /pictures\/piece\.svg/)
  await button(scope, 'Bake!').tap()
  const inGame = (code) => gameOf(scope).evaluate(code)
  await expect(async () => {
    await scope.locator('[data-action=rotateCw]').tap()
    expect(await inGame(() => window.heard)).toContain(0.77)
  }).toPass({ intervals: [50] })
  await expect.poll(() => inGame(() => window.tracks[0].currentTime)).toBeGreaterThan(0)
  await scope.locator('[data-action=hardDrop]').tap()
  await page.clock.runFor(31_000)
  await expect(resultOf(scope)).toContainText('Time’s up')
  await expect(scope.locator('[data-result=score]')).toContainText(/[1-9]/)
  return scope.getByRole('link', { name: 'Get your bun' })
}

test('its folder plays by touch on another origin, and from a disk', async ({ page, browser }) => {
  const folder = test.info().outputPath('site')
  const other = await serveFolder(folder)
  await open(page, 'embed.html')
  await page.getByLabel('Mode').selectOption('marathon')
  await page.getByLabel('Time limit').fill('30')
  await unfold(page, 'Logo and pictures')
  await choose(page, 'Logo', picture('our logo.svg', LOGO))
  await choose(page, 'Every cell', picture('bun.svg', disc('#c9812f')))
  await unfold(page, 'Sounds and music')
  await choose(page, 'A turn', sound('whisk.wav', 0.77))
  await choose(page, 'Music', sound('radio.wav', 12))
  await unfold(page, 'Words and links')
  await page.getByLabel('Title').fill('Corner <Bakery>')
  await page.getByLabel('Start button').fill('Bake!')
  await page.getByLabel('Link on the result').fill('Get your bun')
  await page.getByLabel('Address of that link').fill(`${other.url}/bun.html`)

  await page.evaluate(afterWrites)
  await page.reload()
  await expect(gameOf(page).getByAltText('Corner <Bakery>')).toBeVisible()
  await expect(button(page, 'Bake!')).toBeVisible()
  await downloadFolder(page, folder)
  const head = '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
  writeFileSync(join(folder, 'index.html'), head + (await page.locator('pre').textContent()))
  writeFileSync(join(folder, 'bun.html'), `${head}<h1>One bun</h1>`)

  const phone = await browser.newContext(PHONE)
  const troubles = []
  phone.on('console', (message) => message.type() === 'error' && troubles.push(message.text()))
  phone.on(
    'request',
    (request) => /^http/.test(request.url()) && !request.url().startsWith(other.url) && troubles.push(request.url()),
  )
  await phone.addInitScript(listenIn)
  await phone.clock.install()
  const visitor = await phone.newPage()
  await visitor.goto(`${other.url}/`)
  const link = await playBranded(visitor, visitor.frameLocator('iframe'))
  const [opened] = await Promise.all([phone.waitForEvent('page'), link.tap()])
  await expect(opened.getByRole('heading')).toHaveText('One bun')
  await opened.close()

  await visitor.goto(pathToFileURL(join(folder, 'blocks-game/index.html')).href)
  await expect(await playBranded(visitor, visitor)).toBeVisible()
  expect(troubles).toEqual([])
  await phone.close()
  other.close()
})

test('a file that is huge or of the wrong kind gets one message, and the one before it stays', async ({ page }) => {
  await open(page, 'embed.html')
  await unfold(page, 'Logo and pictures')
  await unfold(page, 'Sounds and music')
  await choose(page, 'Logo', picture('good.svg', LOGO))
  for (const [name, file, message] of [
    ['Logo', picture('words.svg', 'Hello'), 'words.svg is not a picture'],
    ['Logo', sound('tone.wav', 1), 'tone.wav is not a picture'],
    ['Logo', picture('poster.svg', svg('', 5000)), 'poster.svg has a side of more than 4096 pixels'],
    ['Logo', picture('heavy.svg', ' '.repeat(2_000_001)), 'heavy.svg is larger than 2 MB'],
    ['A move', sound('song.wav', 11), 'song.wav is longer than 10 seconds'],
    ['A move', picture('logo.mp3', LOGO), 'logo.mp3 is not a sound'],
    ['Music', picture('logo.wav', LOGO), 'logo.wav is not a sound'],
  ]) {
    await field(page, name).setInputFiles(file)
    await expect(page.getByRole('alert').filter({ hasText: message })).toHaveCount(1)
  }
  await expect(gameOf(page).locator('img')).toHaveJSProperty('naturalWidth', 480)
  await button(page, 'Remove: Logo').click()
  await expect(gameOf(page).locator('img')).toHaveCount(0)
})

test('where the browser keeps nothing, the page says so and works on', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Refused', 'SecurityError')
    }
  })
  await open(page, 'embed.html')
  await unfold(page, 'Words and links')
  await page.getByLabel('Title').fill('Bakery')
  await expect(page.getByRole('alert')).toContainText('a reload would lose them')
  await expect(page.locator('pre')).toContainText('<b slot="header">Bakery</b>')
})
