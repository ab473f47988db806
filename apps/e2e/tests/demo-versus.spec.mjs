import { expect } from '@playwright/test'
import { startProgram } from '../../../packages/server/src/testing/program.mjs'
import { button, copyBy, gameOf, open, openPanel, parametersOf, test, topOut } from '../support/demo.mjs'
import { inRepo } from '../support/serve.mjs'

const matchOf = (page) => page.locator('[data-part=match]')
const expectStatus = (page, status) => expect(matchOf(page)).toHaveAttribute('data-status', status)
const stackOf = (page, seat) => page.locator(`[data-seat="${seat}"] [data-part=well] [role=img] [data-kind]`)
const versusLink = (page, name) => page.getByRole('group', { name: 'Versus' }).getByRole('link', { name })

async function start(page) {
  await expect(matchOf(page)).toBeFocused()
  await page.keyboard.press('Enter')
  await expectStatus(page, 'playing')
}

test('the bot is one click away, is loaded only then, and waits under a panel', async ({ page }) => {
  const scripts = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
  const hasMatchCode = async () => (await Promise.all(scripts)).some((script) => script.includes('blocks-match-card'))
  await open(page)
  expect(await hasMatchCode()).toBe(false)
  await versusLink(page, 'The bot').click()
  await start(page)
  expect(await hasMatchCode()).toBe(true)
  await expect(stackOf(page, 1).first()).toBeVisible()
  await openPanel(page, 'Replays')
  await expectStatus(page, 'paused')
  await page.keyboard.press('Escape')
  await expect(matchOf(page)).toBeFocused()
})

test('two share a keyboard', async ({ page }) => {
  await open(page)
  await versusLink(page, 'Two players').click()
  await start(page)
  for (const key of ['w', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key)
  await expect(stackOf(page, 0)).toHaveCount(4)
  await expect(stackOf(page, 1)).toHaveCount(8)
})

test('a round is shared as a link, which opens from the address and from pasted text', async ({ page }) => {
  await page.goto('?play=versus&level=1&height=8&first-to=1')
  await start(page)
  await topOut(page)
  const link = await copyBy(page, matchOf(page).locator('[data-command=copy]'))
  expect(link).toMatch(/\?play=versus#match=blocksmatch1-[\w-]+$/)
  await page.goto(link)
  await expect(matchOf(page)).toHaveAttribute('data-watching')
  await matchOf(page).locator('[data-command=back]').click()
  await expect(page).toHaveURL(/\?play=versus$/)
  await expect(matchOf(page)).toBeFocused()

  await open(page, '?mode=zen&width=8')
  for (const pasted of [`Look: 「${link}」. Bye`, link.replace(/.{40}/g, '$&\r\n> ')]) {
    const panel = await openPanel(page, 'Replays')
    await panel.getByRole('textbox').fill(pasted)
    await button(panel, 'Watch').click()
    await expect(matchOf(page)).toHaveAttribute('data-watching')
    expect(page.url()).not.toContain('Look')
    await button(page, 'Back to the game').click()
    await expect(gameOf(page)).toBeFocused()
    expect(parametersOf(page.url())).toEqual({ mode: 'zen', width: '8' })
  }
})

test('a bad level is named, and the match is played without it', async ({ page }) => {
  await page.goto('?play=versus&level=11&all-spins=true')
  await expect(page.locator('.notice')).toHaveText(/used\. "level" was ignored: [^"]+ from 1 to 10\. $/)
  await expectStatus(page, 'ready')
})

test('an activity that cannot be loaded says so, and the rest still works', async ({ page }) => {
  await open(page)
  await page.route('**/assets/*.js', (route) => route.abort())
  await versusLink(page, 'The bot').click()
  await expect(page.getByRole('alert')).toContainText('could not be loaded')
  await page.goBack()
  await expect(gameOf(page)).toBeFocused()
})

test('without a server, online play is hidden, and a link to it says why', async ({ page }) => {
  await open(page, '?play=online&room=lunch')
  await expect(page.getByRole('alert')).toContainText('needs a Blocks server')
  await expect(versusLink(page, /./)).toHaveCount(2)
})

test(
  'with a server, a friend joins a room from its link, and the Embed page names that server',
  { tag: '@slow' },
  async ({ page, browser }) => {
    const program = await startProgram({ env: { BLOCKS_SITE: inRepo('apps/demo/dist') } })
    const friend = await browser.newPage()
    try {
      await open(page, `${program.url}/`)
      await versusLink(page, 'Online').click()
      await page.locator('[data-command=join]').click()
      const link = await copyBy(page, page.locator('[data-command=copy]'))
      await expect(page).toHaveURL(link)
      expect(parametersOf(link)).toEqual({ play: 'online', room: expect.any(String) })
      await friend.goto(link)
      for (const player of [friend, page]) await player.locator('[data-command=ready]').click()
      await expectStatus(page, 'playing')

      await test.step('a visit to another page keeps the seat, and whoever leaves can ask for a quick match', async () => {
        await versusLink(friend, 'The bot').click()
        await expect(matchOf(page)).toContainText('away')
        await versusLink(friend, 'Online').click()
        await expectStatus(friend, 'playing')
        await button(friend, 'Give up or leave').click()
        await button(friend, 'Leave').click()
        await button(friend, 'Quick match').click()
        await expect(matchOf(friend)).toContainText('Looking for an opponent')
      })

      await page.getByRole('link', { name: 'Put Blocks on your site' }).click()
      await page.getByLabel('Mode').selectOption('online')
      await expect(page.locator('pre')).toContainText(`<blocks-match opponent="online" server="${program.url}"`)
      await expect(matchOf(page)).toBeVisible()
    } finally {
      await friend.close()
      await program.stop()
    }
  },
)
