import { verifyMatch, versusRules } from '@blocks/core/match'
import { test as base, expect } from '@playwright/test'
import { startProgram } from '../../../packages/server/src/testing/program.mjs'
import { PHONE } from '../support/hosts.mjs'
import { slowProxy } from '../support/proxy.mjs'
import { documentOf, script, serveSite } from '../support/site.mjs'

// These pages run on the real clock, as the server does.
const PATIENCE = { timeout: 20_000 }

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  network: async ({}, use) => {
    const [site, program] = await Promise.all([serveSite(), startProgram()])
    const proxy = await slowProxy(program.url, 150)
    await use({ site, proxy })
    proxy.close()
    site.close()
    await program.stop()
  },

  /** The address of a page that holds a match with these attributes. */
  pageWith: ({ network: { site, proxy } }, use) =>
    use((attributes) => {
      const head = `<style>body { margin: 0 } blocks-match { height: 100vh }</style>${script('/blocks-match.js')}`
      const body = `<blocks-match opponent="online" server="${proxy.url}" ${attributes}></blocks-match>
        <script>rounds = []; addEventListener('blocks:matchover', ({ detail }) => rounds.push(detail))</script>`
      return site.add('html', documentOf(head, body))
    }),

  /** Opens an address in a browser of its own, or with `after` in a new tab of that player's browser. */
  visitor: async ({ browser }, use) => {
    const errors = []
    const contexts = []
    await use(async (url, { after, ...options } = {}) => {
      const permissions = ['clipboard-read', 'clipboard-write']
      const context = after?.page.context() ?? (await browser.newContext({ permissions, ...options }))
      contexts.push(context)
      context.on('weberror', (error) => errors.push(error.error().message))
      const page = await context.newPage()
      await page.goto(url)
      const root = page.locator('[data-part=match]')
      const player = {
        page,
        root,
        command: (name) => root.locator(`[data-command=${name}]`),
        snapshot: () => page.evaluate(() => document.querySelector('blocks-match').game.snapshot()),
        expectStatus: (status) => expect(root).toHaveAttribute('data-status', status, PATIENCE),
        expectText: (text) => expect(root).toContainText(text, PATIENCE),
        cellsAt: (seat) => root.locator(`[data-seat="${seat}"] .blocks-stack [data-kind]`),
        /** At a pace that a person could have. */
        async topOut() {
          await root.focus()
          while (!(await player.snapshot()).over) await page.keyboard.press('Space', { delay: 120 })
        },
      }
      return player
    })
    for (const context of contexts) await context.close()
    expect(errors).toEqual([])
  },
})

async function begin(players) {
  for (const player of players) await player.command('ready').click()
  for (const player of players) await player.expectStatus('playing')
}

test('a friend joins by the link on a phone, and a round is played through a reload and a hidden tab', async ({
  pageWith,
  visitor,
}) => {
  const host = await visitor(pageWith('first-to="1"'))
  await host.command('join').click()
  await host.expectText('Send the link to a friend')
  await host.root.getByLabel('Your name').fill('<b>Kim</b>')
  await host.page.keyboard.press('Enter')
  await host.command('copy').click()
  const friend = await visitor(await host.page.evaluate(() => navigator.clipboard.readText()), PHONE)
  await friend.expectText('<b>Kim</b>')
  await begin([host, friend])

  await test.step('a key shows in its own frame', async () => {
    const [before, after] = await host.root.evaluate(async (root) => {
      const place = () => root.querySelector('[data-seat="0"] [data-layer=piece]').getBoundingClientRect().left
      const before = place()
      for (const type of ['keydown', 'keyup']) {
        root.dispatchEvent(new KeyboardEvent(type, { key: 'ArrowLeft', code: 'ArrowLeft', bubbles: true }))
      }
      await new Promise(requestAnimationFrame)
      return [before, place()]
    })
    expect(after).toBeLessThan(before)
  })

  await test.step('a reload gets the seat back', async () => {
    await host.page.keyboard.press('Space')
    await expect(friend.cellsAt(0)).toHaveCount(4, PATIENCE)
    await host.page.reload()
    await host.expectStatus('playing')
    await host.root.focus()
    await host.page.keyboard.press('Space')
    await expect(friend.cellsAt(0)).toHaveCount(8, PATIENCE)
  })

  await test.step('a hidden tab stops nobody', async () => {
    await friend.page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true })
      document.dispatchEvent(new Event('visibilitychange'))
    })
    await host.page.keyboard.press('p')
    await host.topOut()
  })

  await friend.expectText('You win the match!')
  await host.expectStatus('over')
  const [{ winner, replay }] = await host.page.evaluate('rounds')
  expect([winner, verifyMatch(replay, { rules: versusRules() }).winner]).toEqual([1, 1])

  await host.command('watch').click()
  await host.command('back').click()
  await host.command('ready').click()
  await host.expectText('Waiting for')
  await friend.command('ready').click()
  await host.expectStatus('playing')
})

test(
  'a latecomer watches until the next round, and a cut line is mended',
  { tag: '@slow' },
  async ({ pageWith, visitor, network }) => {
    const url = pageWith('room="lunch"')
    const first = await visitor(url)
    await first.expectText('Send the link')
    const second = await visitor(url)
    await begin([first, second])
    const late = await visitor(url)
    await late.expectText('You are watching until the next round')

    network.proxy.cut()
    await first.expectText('Reconnecting')
    network.proxy.mend()
    for (const player of [first, second]) await player.expectStatus('playing')
    await second.topOut()
    await first.expectText('You win the round')
    await begin([first, second, late])
    await expect(first.root.locator('[data-seat]')).toHaveCount(3)
  },
)

test(
  'a player who closes the tab and opens the link again has their seat',
  { tag: '@slow' },
  async ({ pageWith, visitor }) => {
    const url = pageWith('room="lunch"')
    const first = await visitor(url)
    await first.expectText('Send the link')
    const second = await visitor(url, { after: first })
    await begin([first, second])
    await second.root.press('Space')
    await expect(first.cellsAt(1)).toHaveCount(4, PATIENCE)
    await second.page.close()
    await first.expectText('away')

    const again = await visitor(url, { after: second })
    await again.expectStatus('playing')
    await again.root.press('Space')
    await expect(first.cellsAt(1)).toHaveCount(8, PATIENCE)
    await expect(first.root).not.toContainText('away')
  },
)

test(
  'a quick match offers the bot while nobody comes, and pairs two who do',
  { tag: '@slow' },
  async ({ pageWith, visitor }) => {
    const url = pageWith('')
    const first = await visitor(url)
    await first.command('quick').click()
    await first.expectText('Nobody has come yet')
    await first.command('bot').click()
    await first.expectText('Bot 1')
    await first.root.getByRole('button', { name: 'Back to online play' }).click()
    await first.command('quick').click()
    await first.expectText('Looking for an opponent')
    const second = await visitor(url)
    await second.command('quick').click()
    await begin([first, second])
  },
)

test('a server that is gone, or of another version, is named, with a way on', async ({
  pageWith,
  visitor,
  network,
}) => {
  network.proxy.cut()
  const player = await visitor(pageWith('room="lunch"'))
  await player.expectText('The server cannot be reached')
  await expect(player.command('bot')).toBeVisible()

  network.proxy.mend()
  const asOlderClient = (route) => route.continue({ postData: { ...route.request().postDataJSON(), version: 999 } })
  await player.page.route('**/api/rooms/join', asOlderClient, { times: 1 })
  await player.command('join').click()
  await player.expectText('another version of Blocks')
  await player.command('join').click()
  await player.expectText('Send the link')
})

test('it plays under the manual’s content policy with no report, and names a policy that blocks it', async ({
  visitor,
  network: { proxy, site },
}) => {
  const listener = site.add(
    'js',
    `reports = []; addEventListener('securitypolicyviolation', (event) => reports.push(event.blockedURI))`,
  )
  function under(allowed) {
    const body = `<blocks-match opponent="online" server="${proxy.url}" room="lunch"></blocks-match>`
    const headers = { 'content-security-policy': `default-src 'self'; connect-src ${allowed}` }
    return visitor(site.add('html', documentOf(script(listener) + script('/blocks-match.js'), body), headers))
  }
  const socket = proxy.url.replace('http', 'ws')
  const allowed = await under(`${proxy.url} ${socket}`)
  await allowed.expectText('Send the link')
  expect(await allowed.page.evaluate('reports')).toEqual([])

  await (await under(proxy.url)).expectText(`Content Security Policy blocks online play.Add ${socket} to connect-src.`)
  await (await under("'self'")).expectText(`Add ${proxy.url} to connect-src.`)
})

test(
  'it joins a room from a sandboxed frame, with no error',
  { tag: '@slow' },
  async ({ pageWith, visitor, network }) => {
    const frame = `<iframe sandbox="allow-scripts" width="900" height="700" src="${pageWith('room="lunch"')}"></iframe>`
    const { page } = await visitor(network.site.add('html', documentOf('', frame)))
    await expect(page.frameLocator('iframe').locator('[data-part=match]')).toContainText('Send the link', PATIENCE)
  },
)
