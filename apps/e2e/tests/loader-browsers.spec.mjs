// `blocks.js` in each browser: from another origin, under a strict policy, and with files that fail to come.
import { expect, test } from '@playwright/test'
import { firefoxPath, launchFirefox } from '../support/firefox.mjs'
import { serveBlocks } from '../support/folder.mjs'
import { documentOf, script, serveSite } from '../support/site.mjs'
import { hasWebKit, launchWebKit } from '../support/webkit.mjs'

const PUZZLE = JSON.stringify({ board: 'GGG....GGG', queue: 'I', goal: { lines: 1 } })
const WATCH = `
  window.faults = []
  addEventListener('error', ({ message }) => faults.push(message))
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)))
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(violatedDirective))`

/** Each gives a page that has `goto`, `evaluate` and `press`, and the function that ends it. */
const BROWSERS = {
  Chromium: {
    isThere: true,
    launch: async (page) => [{ ...driverOf(page), press: () => page.keyboard.press('Space') }, () => {}],
  },
  Firefox: {
    isThere: !!firefoxPath,
    async launch() {
      const browser = await launchFirefox()
      const page = await browser.newPage()
      return [{ ...driverOf(page), press: () => page.keyboard.press(' ') }, () => browser.close()]
    },
  },
  WebKit: {
    isThere: hasWebKit,
    async launch() {
      const page = await launchWebKit()
      return [{ ...driverOf(page), press: () => page.press('Space') }, page.close]
    },
  },
}

const driverOf = (page) => ({ goto: (url) => page.goto(url), evaluate: (...given) => page.evaluate(...given) })

for (const [name, { isThere, launch }] of Object.entries(BROWSERS)) {
  test(`in ${name}, each file can fail and be tried again, and the puzzle is then played`, async ({ page: own }) => {
    test.skip(!isThere && !process.env.CI, `No ${name}.`)
    test.slow()
    const [[page, quit], site, blocks] = await Promise.all([launch(own), serveSite(), serveBlocks()])
    const has = (selector) =>
      page.evaluate((given) => !!document.querySelector('blocks-game').shadowRoot?.querySelector(given), selector)
    const expectShown = (selector) =>
      expect.poll(() => has(selector), { message: selector, timeout: 30_000 }).toBe(true)

    async function tryAgain(failing) {
      await expectShown('[role=alert] button')
      const asked = blocks.asked.length
      blocks.failing = failing
      await page.evaluate(() =>
        document.querySelector('blocks-game').shadowRoot.querySelector('[role=alert] button').click(),
      )
      await expect.poll(() => blocks.asked.length).toBeGreaterThan(asked)
    }

    try {
      const policy = `default-src 'none'; script-src 'self' ${blocks.url}; img-src 'self'; require-trusted-types-for 'script'`
      const head = script(site.add('js', WATCH)) + blocks.script
      const body = `<blocks-game lang="de" puzzle='${PUZZLE}'></blocks-game>`
      blocks.failing = /^blocks-game-/
      await page.goto(site.add('html', documentOf(head, body), { 'content-security-policy': policy }))
      await tryAgain(/^(de|puzzles|ending)-/)
      await expect.poll(() => blocks.asked.join()).toMatch(/puzzles-/)
      await expect(async () => {
        await tryAgain(/^ending-/)
      }).toPass({ timeout: 30_000 })
      await expectShown('[data-part=game][lang=de] [data-part=goal]')

      await page.evaluate(() => void document.querySelector('blocks-game').focus())
      await page.press()
      await expectShown('[data-status=over]')
      await tryAgain(undefined)
      await expectShown('[data-overlay=over][data-won]')
      const look = () => {
        const card = document.querySelector('blocks-game').shadowRoot.querySelector('[data-overlay=over]')
        return [getComputedStyle(card).position, window.faults]
      }
      expect(await page.evaluate(look)).toEqual(['absolute', []])
    } finally {
      site.close()
      blocks.close()
      await quit()
    }
  })
}
