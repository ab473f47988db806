import { restoreGame } from '@blocks/core/replay'
import { expect, test } from '@playwright/test'
import { firefoxPath, launchFirefox } from '../support/firefox.mjs'
import { findFaults } from '../support/layout.mjs'
import { documentOf, script, serveSite } from '../support/site.mjs'

test.skip(!firefoxPath && !process.env.CI, 'No Firefox: install firefox-esr, or name one in BLOCKS_FIREFOX.')

test('the widget is played in Firefox, through a reload and a line clear to game over', async () => {
  test.slow()
  expect(firefoxPath, 'CI must have Firefox').toBeTruthy()
  const browser = await launchFirefox()
  const site = await serveSite()
  try {
    const page = await browser.newPage()
    const complaints = []
    page.on('pageerror', (error) => complaints.push(error.message))
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
    // Puppeteer's own waiting does not notice a change inside a shadow root.
    async function find(selector) {
      const look = () => page.$(`blocks-game >>> ${selector}`)
      await expect.poll(async () => !!(await look()), { message: selector, timeout: 30_000 }).toBe(true)
      return look()
    }
    const textOf = async (selector) => (await find(selector)).evaluate((element) => element.textContent)
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key)
    }

    // Zen has no clock, so a slow machine changes nothing.
    const element =
      '<blocks-game mode="zen" theme="handheld" seed="tuesday" board="....GGGGGG" queue="TI"></blocks-game>'
    const headers = { 'content-security-policy': "default-src 'self'" }
    await page.setViewport({ width: 1000, height: 720 })
    await page.goto(site.add('html', documentOf(script('/blocks-game.js'), element), headers))
    await (await find('[data-overlay=ready] button')).click()
    await press('c', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', ' ')
    await expect.poll(() => textOf('[data-stat=lines]')).toBe('1')
    await press('ArrowUp', 'ArrowRight', ' ')

    await page.reload()
    expect(await textOf('[data-overlay=paused]')).toContain('Welcome back')
    expect(await textOf('[data-stat=pieces]')).toBe('2')
    await (await find('[data-overlay=paused] button')).click()
    const root = await find('[data-status=playing]')
    for (const [width, height] of [
      [360, 640],
      [1000, 720],
    ]) {
      await page.setViewport({ width, height })
      await page.screenshot({ path: test.info().outputPath(`firefox-${width}.png`) })
      expect(await root.evaluate(findFaults)).toEqual([])
      expect((await (await find('[data-part=well]')).boundingBox()).height).toBeGreaterThan(350)
    }

    await page.evaluate(() => addEventListener('blocks:gameover', ({ detail }) => (window.ending = detail)))
    for (let drops = 0; drops < 30 && !(await page.evaluate('!!window.ending')); drops++) await press(' ')
    expect(await textOf('[data-overlay=over]')).toContain('Game over')
    const { replay, snapshot } = JSON.parse(await page.evaluate('JSON.stringify(ending)'))
    expect(restoreGame(replay).snapshot(), 'the same game in Node').toEqual(snapshot)
    expect(complaints).toEqual([])
  } finally {
    site.close()
    await browser.close()
  }
})
