import AxeBuilder from '@axe-core/playwright'
import { startProgram } from '../../../packages/server/src/testing/program.mjs'
import { WCAG } from './axe.mjs'
import { button } from './demo.mjs'
import { expect, test as base } from './hosts.mjs'

/** With the signs of base64, which a link must not spoil. */
export const TOKEN = 'the+long/token/of+the+owner='

/** The owner's page, as its owner uses it. */
class Owner {
  constructor(page) {
    this.page = page
  }

  button = (name, scope = this.page) => button(scope, name)
  link = (name) => this.page.getByRole('link', { name, exact: true })
  field = (name, scope = this.page) => scope.getByLabel(name, { exact: true })
  card = (name) => this.page.getByRole('region', { name })
  reward = (number) => this.page.getByRole('group', { name: `Reward ${number}` })
  dialog = () => this.page.getByRole('dialog')
  notice = () => this.page.locator('.notice')
  names = () => this.page.getByRole('rowheader').locator('.player')
  goTo = (section) => this.page.getByRole('navigation').getByRole('link', { name: section }).click()

  async fill(values, scope) {
    for (const [name, value] of Object.entries(values)) await this.field(name, scope).fill(value)
  }

  /** Presses a button, and waits until the page says that it has worked. */
  async act(name, said) {
    await this.button(name).click()
    await expect(this.notice()).toContainText(said)
  }

  /** Fails if the screen is wider than the window, or axe finds something on it. */
  async check() {
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().withTags(WCAG).analyze()
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth)).toBe(this.page.viewportSize().width)
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startProgram({
      env: { BLOCKS_ADMIN_TOKEN: TOKEN, LOG_LEVEL: 'info' },
      now: '2027-02-27T12:00Z',
    })
    await use(server)
    await server.kill()
    expect(server.output()).not.toContain(TOKEN)
  },

  /**
   * The owner, in a browser of their own, on the real clock. The test fails if the page throws, breaks its content policy,
   * or asks for an address that has the token or is not the server's.
   */
  owner: async ({ browser, server, viewport, hasTouch, isMobile }, use) => {
    const permissions = ['clipboard-read', 'clipboard-write']
    const page = await browser.newPage({ viewport, hasTouch, isMobile, permissions, timezoneId: 'Europe/Berlin' })
    const faults = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('console', (message) => /policy|trusted/i.test(message.text()) && faults.push(message.text()))
    page.on('request', (request) => {
      const url = decodeURIComponent(request.url())
      if (url.includes(TOKEN) || !url.replace('blob:', '').startsWith(server.url)) faults.push(url)
    })
    await page.goto(`${server.url}/admin#token=${TOKEN}`)
    await use(new Owner(page))
    await page.close()
    expect(faults).toEqual([])
  },
})
