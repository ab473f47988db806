import { test as base, expect } from '@playwright/test'
import { Player, settle } from './player.mjs'
import { documentOf, script, serveSite } from './site.mjs'

export { expect }

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }

const FILLS_WINDOW = '.slot > * { height: 100vh }'
const HOUR_MS = 3_600_000

async function renderOnServer(props) {
  const [{ createElement }, { renderToString }, { BlocksGame }] = await Promise.all(
    ['react', 'react-dom/server', '@blocks/react'].map((name) => import(name)),
  )
  return renderToString(createElement(BlocksGame, props))
}

/** The place of a game in a page. */
export const slot = (props, id = 'one', markup = '') =>
  `<div id="${id}" class="slot" data-props="${JSON.stringify(props).replace(/[&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}">${markup}</div>`

export const test = base.extend({
  /** `'widget'` is the built `blocks-game.js`; `'react'` is the built `BlocksGame` in a React page. */
  host: ['widget', { option: true }],

  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite()
      await use(site)
      site.close()
    },
    { scope: 'worker' },
  ],

  /** Errors and warnings of every page. A test fails if it leaves any here, so it takes out those it expects. */
  complaints: async ({ context }, use) => {
    const complaints = []
    context.on('weberror', (error) => complaints.push(`Uncaught: ${error.error().message}`))
    context.on('console', (message) => /error|warning/.test(message.type()) && complaints.push(message.text()))
    await use(complaints)
    expect(complaints).toEqual([])
  },

  context: async ({ context }, use) => {
    await context.addInitScript(() => {
      window.realTimers = { setTimeout, clearTimeout, requestAnimationFrame }
    })
    await context.clock.install({ time: 0 })
    await context.clock.pauseAt(HOUR_MS)
    await use(context)
  },

  /** Lets this many milliseconds pass in the page, whose clock otherwise stands still. */
  wait: ({ page }, use) => use((ms) => page.clock.runFor(ms)),

  /** Opens a page with this body, which loads whatever it needs itself. */
  visit: async ({ page, site, wait, complaints }, use) => {
    void complaints
    await use(async (body, headers) => {
      await page.goto(site.add('html', documentOf(script('/probes.js'), body), headers))
      await settle(page, wait)
      return new Player(page, wait, 'blocks-game')
    })
  },

  /** The address of a page with a game of these props, in this test's host. */
  pageFor: ({ site, host }, use) =>
    use(async (props, options = {}) => {
      const { around = (game) => game, css = FILLS_WINDOW, headers, development, onServer, unstyled } = options
      const isReact = host === 'react'
      const sheets = [isReact && !unstyled && '/styles.css', site.add('css', `body { margin: 0 } ${css}`)]
      const links = sheets.filter(Boolean).map((href) => `<link rel="stylesheet" href="${href}">`)
      const scripts = isReact
        ? [development ? '/react-development.js' : '/react.js']
        : ['/blocks-game.js', '/widget.js']
      const game = slot(props, 'one', isReact && onServer ? await renderOnServer(props) : '')
      const body = `<main>${around(game)}</main>${scripts.map(script).join('')}`
      return site.add('html', documentOf(links.join('') + script('/probes.js'), body), headers)
    }),

  /** Opens such a page, and gives the game the focus unless `focus` is false. */
  open: async ({ page, pageFor, wait, hasTouch, complaints }, use) => {
    void complaints
    await use(async (props = {}, { focus = !hasTouch, ...options } = {}) => {
      await page.goto(await pageFor(props, options))
      const game = new Player(page, wait)
      await game.arrive()
      if (focus) await game.root.focus()
      return game
    })
  },
})

/** Declares the same tests for the widget and for React. The two share their code, so `npm test` runs only the first. */
export function inBothHosts(declare) {
  for (const host of ['widget', 'react']) {
    test.describe(host, { tag: host === 'react' ? '@slow' : [] }, () => {
      test.use({ host })
      declare(host)
    })
  }
}
