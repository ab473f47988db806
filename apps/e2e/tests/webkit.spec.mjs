// Safari's engine, as WebKitGTK has it. Zen has no clock, so a slow machine changes nothing.
import { writeFile } from 'node:fs/promises'
import { restoreGame } from '@blocks/core/replay'
import { test as base, expect } from '@playwright/test'
import { findFaults } from '../support/layout.mjs'
import { inRepo, serveFolder } from '../support/serve.mjs'
import { documentOf, script, serveSite } from '../support/site.mjs'
import { hasWebKit, launchWebKit } from '../support/webkit.mjs'

const GAME = '[data-part=game]'
const WATCH_ERRORS = `
  window.errors = []
  addEventListener('error', ({ message }) => errors.push(message))
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)))
  console.error = (...words) => errors.push(words.join(' '))`

const test = base.extend({
  webkit: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      expect(hasWebKit, 'CI must have WebKit').toBe(true)
      const page = await launchWebKit()
      await use(page)
      await page.close()
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  /** Opens a page with the widget's script, at an origin whose storage is empty. */
  visit: async ({ webkit }, use) => {
    const site = await serveSite()
    const head = script(site.add('js', WATCH_ERRORS)) + script('/blocks-game.js')
    await use((body, headers) => webkit.goto(site.add('html', documentOf(head, body), headers)))
    expect(await webkit.evaluate(() => window.errors)).toEqual([])
    site.close()
  },
})

test.skip(!hasWebKit && !process.env.CI, 'No WebKit: on Debian, install webkit2gtk-driver, xvfb and xauth.')
test.describe.configure({ timeout: 240_000 })

const expectText = (webkit, selector) => expect.poll(() => webkit.textOf(selector), { message: selector })
const keepPicture = async (webkit, name) => writeFile(test.info().outputPath(`${name}.png`), await webkit.screenshot())

async function topOut(webkit) {
  await expect(async () => {
    if (await webkit.has('[data-status=playing]')) await webkit.press('Space')
    expect(await webkit.has('[data-overlay=over]')).toBe(true)
  }).toPass({ intervals: [20] })
}

test('the widget is played through a line clear and a reload to game over', async ({ webkit, visit }) => {
  await visit('<blocks-game mode="zen" seed="tuesday" height="10" board="....GGGGGG" queue="TI"></blocks-game>', {
    'content-security-policy': "default-src 'self'",
  })
  await webkit.click('[data-overlay=ready] button')
  await webkit.press('c', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space')
  await expectText(webkit, '[data-stat=lines]').toBe('1')
  await webkit.press('ArrowUp', 'ArrowRight', 'Space')
  await expectText(webkit, '[data-stat=pieces]').toBe('2')
  await keepPicture(webkit, 'playing')

  await webkit.reload()
  await expectText(webkit, '[data-overlay=paused]').toContain('Welcome back')
  await expectText(webkit, '[data-stat=pieces]').toBe('2')
  await webkit.click('[data-overlay=paused] [data-main]')
  await webkit.waitFor('[data-status=playing]')

  await webkit.evaluate(() => addEventListener('blocks:gameover', ({ detail }) => (window.ending = detail)))
  await topOut(webkit)
  await keepPicture(webkit, 'over')
  const { replay, snapshot } = JSON.parse(await webkit.evaluate(() => JSON.stringify(window.ending)))
  expect(restoreGame(replay).snapshot(), 'the same game in Node').toEqual(snapshot)
})

test('a dialog takes a setting and gives the keys back, and a click outside pauses', async ({ webkit, visit }) => {
  await visit('<input id="field"><blocks-game mode="zen" style="height: 600px"></blocks-game>')
  await webkit.click('[data-overlay=ready] button')
  await webkit.click('[data-tool=settings]')
  await webkit.click('[role=dialog] [type=checkbox]')
  await webkit.waitFor(`${GAME}[data-patterns]`)
  await keepPicture(webkit, 'settings')
  await webkit.press('Escape', 'p')
  await webkit.waitFor('[data-status=playing]')
  await webkit.press('Space')
  await expectText(webkit, '[data-stat=pieces]').toBe('1')
  await webkit.click('[data-tool=sound]')
  await webkit.press('Space')
  await expectText(webkit, '[data-stat=pieces]').toBe('2')

  await webkit.click('#field')
  await webkit.waitFor('[data-status=paused]')
  await webkit.reload()
  await webkit.waitFor(`${GAME}[data-patterns]`)
})

test('the widget fits small boxes and large', async ({ webkit, visit }) => {
  for (const mode of ['handheld', 'marathon']) {
    await visit(`<blocks-game mode="${mode}" seed="tuesday" storage-key="none"></blocks-game>`)
    for (const [width, height] of [
      [200, 200],
      [300, 250],
      [500, 300],
      [240, 480],
      [360, 640],
      [1000, 700],
    ]) {
      await webkit.evaluate(
        (style) => void (document.querySelector('blocks-game').style.cssText = style),
        `width: ${width}px; height: ${height}px`,
      )
      const box = `${mode}, ${width} by ${height}`
      expect(await webkit.on(GAME, (root) => [root.offsetWidth, root.offsetHeight]), box).toEqual([width, height])
      await keepPicture(webkit, `${mode}-${width}x${height}`)
      expect.soft(await webkit.on(GAME, findFaults), box).toEqual([])
      const well = await webkit.on('[data-part=well]', (element) => element.getBoundingClientRect().toJSON())
      expect.soft(well.height >= 0.6 * height || well.width >= 0.5 * width, `the size of the well: ${box}`).toBe(true)
    }
  }
})

test('the demo is played, comes back after a reload, and shows the replay', async ({ webkit }) => {
  const site = await serveFolder(inRepo('apps/demo/dist'))
  try {
    await webkit.goto(`${site.url}/?mode=zen&height=8&seed=short&lang=en`)
    await webkit.waitFor('[data-overlay=ready]')
    await webkit.press('ArrowLeft', 'Space')
    await expectText(webkit, '[data-stat=pieces]').toBe('1')
    await keepPicture(webkit, 'demo')
    await webkit.reload()
    await webkit.evaluate(`() => { ${WATCH_ERRORS} }`)
    await expectText(webkit, '[data-overlay=paused]').toContain('Welcome back')
    await webkit.press('Enter')
    await webkit.waitFor('[data-status=playing]')
    await topOut(webkit)
    const pieces = await webkit.textOf('[data-stat=pieces]')

    await webkit.on('[data-overlay=over]', (card) => {
      const watch = [...card.querySelectorAll('a, button')].find(({ textContent }) => textContent === 'Watch')
      watch.id = 'watch'
    })
    await webkit.click('#watch')
    await webkit.waitFor('[aria-label=Timeline]')
    await expectText(webkit, '[data-stat=pieces]').toBe(pieces)
    await keepPicture(webkit, 'replay')
    expect(await webkit.evaluate(() => window.errors)).toEqual([])
  } finally {
    site.close()
  }
})
