import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { test as plain } from '@playwright/test'
import { freePort, makeFolder, removeFolder, watch } from '../../../packages/server/src/testing/processes.mjs'
import { startProgram } from '../../../packages/server/src/testing/program.mjs'
import { violationsOn } from '../support/axe.mjs'
import { createConsumer, INSTALL_MS } from '../support/consumer.mjs'
import { button, gameOf, resultOf } from '../support/demo.mjs'
import { expect, PHONE, test as base } from '../support/hosts.mjs'
import { layoutFaults } from '../support/layout.mjs'
import { Player, settle } from '../support/player.mjs'
import { joinAndPlay, untilPlaying } from '../support/ranked.mjs'
import { inRepo, listen } from '../support/serve.mjs'

const ADMIN = 'a long admin token'
const NOW = '2026-03-02T08:00Z'
const config = {
  boards: {
    daily: { mode: 'ultra', period: 'day' },
    once: { mode: 'ultra', period: 'day', attempts: 1 },
    coffee: {
      title: 'Brew <b>Week</b>',
      mode: 'ultra',
      starts: '2026-03-03',
      ends: '2026-03-04',
      contact: { label: 'Email', consent: 'We write to you only if you win.' },
      rewards: [{ score: 10, text: 'A free cup', codes: ['A1'] }],
    },
  },
}

const test = base.extend({
  /** A real server on another origin than the page. It keeps its address and its data when it is started again. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const env = { BLOCKS_DATA: makeFolder('data'), PORT: await freePort(), BLOCKS_ADMIN_TOKEN: ADMIN }
    const server = { start: async (now = NOW) => Object.assign(server, await startProgram({ env, config, now })) }
    await use(await server.start())
    await server.kill()
    removeFolder(env.BLOCKS_DATA)
  },
})

const widget = (url, board = 'daily') => `<script src="${url}/blocks-game.js"></script>
  <blocks-game server="${url}" leaderboard="${board}" style="height: 600px"></blocks-game>`

test('a guest is ranked, through a reload and a server that is down, and is among yesterday’s winners', async ({
  page,
  visit,
  server,
  complaints,
}) => {
  const name = '\u202e<b>=1+1</b> 🧱'
  const game = await visit(widget(server.url))
  await joinAndPlay(game, name)
  await game.press('Space', 'Space', 'p')
  await server.kill()
  await page.route('**/blocks-game.js', (route) =>
    route.fulfill({ path: inRepo('packages/embed/dist/blocks-game.js') }),
  )
  await game.reload()
  expect(await game.snapshot()).toMatchObject({ status: 'paused', pieces: 2 })
  await game.button('Resume').click()
  await untilPlaying(game)
  await game.topOut()
  await expect(game.overlay('over')).toContainText('Your result is kept')

  await server.start('2026-03-02T08:05Z')
  await game.wait(60_000)
  await expect(game.overlay('over')).toContainText('Your place: 1 of 1')
  const { score, pieces } = await game.snapshot()
  expect((await server.ask('GET', '/api/boards/daily')).body.entries).toMatchObject([{ name, score }])

  await server.setClock('2026-03-03T08:00Z')
  await game.reload()
  await game.overlay('ready').getByRole('button', { name: 'Leaderboard' }).click()
  await expect(game.dialog()).toContainText('There are no results.')
  await game.button('Yesterday').press('Enter')
  await expect(game.dialog().getByRole('rowheader')).toHaveText(name)
  await page.setViewportSize({ width: 216, height: 720 })
  await expect(game.part('toolbar')).toHaveCSS('opacity', '0.45')
  expect((await game.dialog().getByRole('rowheader').boundingBox()).width).toBeGreaterThan(60)
  await game.button(`Watch ${name}`).press('Enter')
  await expect(game.dialog()).toBeHidden()
  await game.wait(30_000)
  expect(await game.snapshot()).toMatchObject({ score, pieces })
  await page.setViewportSize(PHONE.viewport)
  await settle(page, game.wait)
  expect(await layoutFaults(game)).toEqual([])
  await game.press('Enter')
  await expect(game.button('Yesterday')).toHaveAttribute('aria-pressed', 'true')
  await game.button(`Watch ${name}`).press('Enter')
  await expect(game.dialog()).toBeHidden()
  await page.goBack()
  await expect(game.button('Yesterday')).toHaveAttribute('aria-pressed', 'true')
  expect(complaints.splice(0).filter((text) => !text.includes('ERR_CONNECTION'))).toEqual([])
})

test('an attempt has one line of play, in a copy of its tab and on another device', async ({
  page,
  browser,
  visit,
  server,
}) => {
  const { body } = await server.ask('POST', '/api/admin/players', { token: ADMIN, body: { userId: '1', name: 'Ann' } })
  const game = await visit(widget(server.url, 'once').replace('style=', `player-token="${body.token}" style=`))
  await expect(game.overlay('ready')).toContainText('You have 1 attempt')
  await game.button('Play').click()
  await untilPlaying(game)
  await game.press('Space', 'Space', 'Space', 'p')
  await expect(game.part('well').locator('[data-kind]')).toHaveCount(0)

  // A window that a page opens gets a copy of its tab's storage, as with Duplicate Tab.
  const [other] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open(location.href))])
  const copy = new Player(other, game.wait, 'blocks-game')
  await copy.button('Resume').click()
  await untilPlaying(copy)
  await copy.press('Space', 'p')
  await expect(game.overlay('ready')).toContainText('begun in another tab')
  await game.button('Continue the ranked game here').click()
  expect(await game.snapshot()).toMatchObject({ status: 'paused', pieces: 4 })

  const phone = await browser.newPage()
  await phone.goto(page.url())
  await expect(gameOf(phone)).toContainText('begun elsewhere')
  await phone.close()

  await server.skip(60_000)
  await game.button('End game').click()
  await game.button('End the attempt').click()
  await expect(game.overlay('over')).toContainText('Your place: 1 of 1')
  await expect(copy.overlay('ready')).toContainText('You have no attempt left.')
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('a contest opens, gives a code, asks for a contact, tells its host, and ends', async ({
    page,
    visit,
    server,
  }) => {
    const game = await visit(`<meta name="viewport" content="width=device-width">${widget(server.url, 'coffee')}`)
    await expect(game.overlay('ready')).toContainText(/Brew <b>Week<\/b>.*Opens Mar 3, 2026/)
    await server.setClock('2026-03-04T08:00Z')
    await game.reload()
    await expect(game.overlay('ready')).toContainText('Ends in')
    await page.evaluate(() => addEventListener('blocks:ranked', ({ detail }) => (window.verdicts ??= []).push(detail)))
    await joinAndPlay(game, 'Heron')
    await game.key('hardDrop').tap()
    await game.tool('pause').tap()
    await server.skip(60_000)
    await game.button('End game').tap()
    await expect(game.overlay('over')).toContainText('A free cupA1')
    expect(await page.evaluate(() => window.verdicts)).toMatchObject([
      { counted: true, rank: 1, reward: { code: 'A1' } },
    ])

    await game.wait(1000)
    await game.root.getByRole('textbox', { name: 'Email' }).tap()
    await page.keyboard.type('r p@example.com')
    await expect(game.root.getByRole('textbox')).toHaveValue('r p@example.com')
    await game.press('Enter')
    await expect(game.overlay('over')).toContainText('The organiser has your contact.')

    await server.setClock('2026-03-05T08:00Z')
    await game.reload()
    await expect(game.overlay('over')).toContainText(/Your place: 1 of 1.*This contest has ended/)
    await game.overlay('over').getByRole('button', { name: 'Leaderboard' }).tap()
    await expect(game.dialog()).toContainText('A free cupA1')
  })

  test('a board with one attempt says so first, and gives no second, in this tab or another', async ({
    page,
    context,
    visit,
    server,
  }) => {
    const game = await visit(`<meta name="viewport" content="width=device-width">${widget(server.url, 'once')}`)
    await expect(game.overlay('ready')).toContainText('You have 1 attempt, with no restart.')
    await joinAndPlay(game, 'Once')
    await game.key('hardDrop').tap()
    await game.press('r')
    await game.tool('pause').tap()
    expect((await game.snapshot()).pieces).toBe(1)
    await expect(game.button('New game')).toBeHidden()

    const other = await context.newPage()
    await other.goto(page.url())
    await expect(gameOf(other)).toContainText('begun in another tab')
    await button(other, 'Play').tap()
    await expect(gameOf(other).locator('.blocks-board-line')).toHaveText('Not ranked')
    await other.close()

    await server.skip(60_000)
    await game.button('End game').tap()
    await game.button('End the attempt').tap()
    await expect(game.overlay('over')).toContainText('Your place: 1 of 1')
    await expect(game.button('Play again')).toBeHidden()
    await expect(game.overlay('over')).toContainText(/You have no attempt left.*Next challenge in/)
    await expect(game.button('Play unranked')).toBeInViewport()
    await game.reload()
    await expect(game.overlay('over')).toContainText(/Your place: 1 of 1.*You have no attempt left/)
  })
})

test(
  'a shared browser gives each user their own attempt, and a way on in a low box',
  { tag: '@slow' },
  async ({ page, visit, server }) => {
    const game = await visit(widget(server.url, 'once').replace('600px', '250px; width: 300px'))
    async function signIn(userId) {
      const { body } = await server.ask('POST', '/api/admin/players', { token: ADMIN, body: { userId, name: userId } })
      await page
        .locator('blocks-game')
        .evaluate((element, token) => element.setAttribute('player-token', token), body.token)
    }
    await signIn('Ann')
    await expect(game.overlay('ready')).toContainText('You have 1 attempt')
    await game.button('Play').click()
    await untilPlaying(game)
    await game.press('Space', 'Space', 'p')
    await signIn('Bob')
    await expect(game.overlay('ready')).toContainText('You have 1 attempt')
    await signIn('Ann')
    await server.skip(60_000)
    await game.button('End game').click()
    await game.button('End the attempt').click()
    await expect(game.overlay('over')).toContainText('Your place: 1 of 1')
    await expect(game.button('Play unranked')).toBeInViewport({ ratio: 0.99 })
  },
)

test('axe finds nothing on the screens of a ranked game', { tag: '@slow' }, async ({ visit, server }) => {
  const game = await visit(widget(server.url, 'once'))
  const look = async (shown) => {
    await expect(shown).toBeVisible()
    expect(await violationsOn(game)).toEqual([])
  }
  await look(game.root.getByText('1 attempt'))
  await game.button('Play').click()
  await look(game.dialog().getByRole('textbox'))
  await game.press('Escape')
  await joinAndPlay(game, 'Heard')
  await game.press('Space', 'p')
  await server.skip(60_000)
  await game.button('End game').click()
  await look(game.button('End the attempt'))
  await game.button('End the attempt').click()
  await look(game.button('Share'))
  await game.overlay('over').getByRole('button', { name: 'Leaderboard' }).click()
  await look(game.dialog().getByRole('table'))
  await game.button('Watch Heard').click()
  await look(game.root.getByText('Heard', { exact: true }).and(game.root.locator('.blocks-board-line bdi')))
})

/** On the real clock. */
async function playRanked(page) {
  await button(page, 'Play').click()
  await page.getByRole('textbox', { name: 'Your name' }).fill('Visitor')
  await page.keyboard.press('Enter')
  await expect(gameOf(page)).toHaveAttribute('data-status', 'playing', { timeout: 30_000 })
  await page.keyboard.press('Space')
  await page.keyboard.press('p')
  await button(page, 'End game').click()
  await expect(resultOf(page)).toContainText('Your place: 1 of 1')
}

async function watchAsOwner(page, link) {
  await page.goto(link)
  await page.getByRole('link', { name: /^daily/ }).click()
  await page.getByRole('link', { name: 'Watch Visitor' }).click()
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible()
}

async function playDaily(page, url) {
  await page.goto(url)
  await page.getByRole('link', { name: /^Daily/ }).click({ timeout: 120_000 })
  await expect(gameOf(page)).toContainText('Everyone gets the same pieces.', { timeout: 120_000 })
  await playRanked(page)
  await expect(page.locator('[data-part=leaderboard]').getByRole('rowheader')).toHaveText('Visitor')
}

plain('the server serves the built demo, with Daily, a result to share and its replay', async ({ page, context }) => {
  const program = await startProgram({ env: { BLOCKS_SITE: inRepo('apps/demo/dist') }, now: NOW })
  try {
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    await playDaily(page, program.url)
    await button(resultOf(page), 'Share').click()
    await expect(button(resultOf(page), 'Copied')).toBeVisible()
    const shared = await page.evaluate(() => navigator.clipboard.readText())
    expect(shared).toMatch(
      /^Blocks · daily · 2026-03-02\nScore \d+\nPlace 1 of 1\nStreak: 1 day\n(\p{Emoji}{10}\n)+http.*\?play=daily$/u,
    )
    await button(page, 'Watch Visitor').click()
    await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible()
    await expect(page.locator('.bar.replay')).toContainText('Visitor')

    // The next day on a phone, where only the game has the table.
    await program.setClock('2026-03-03T08:00Z')
    await page.setViewportSize(PHONE.viewport)
    await page.goBack()
    await button(page.locator('[data-overlay=ready]'), 'Leaderboard').click()
    await button(page, 'Yesterday').click()
    await button(page, 'Watch Visitor').click()
    await expect(page.locator('.bar.replay')).toContainText('Visitor')
    await page.goBack()
    await expect(button(page.getByRole('dialog'), 'Yesterday')).toHaveAttribute('aria-pressed', 'true')
  } finally {
    await program.kill()
  }
})

plain(
  'the demo that npm start serves has Daily, and a link to the owner’s page',
  { tag: '@slow' },
  async ({ page }) => {
    plain.slow()
    const data = makeFolder('data')
    const env = { PATH: process.env.PATH, NO_COLOR: '1', BLOCKS_DATA: data }
    const words = [inRepo('node_modules/vite/bin/vite.js'), '--port', await freePort()]
    const vite = watch(
      spawn(process.execPath, words, { cwd: inRepo('apps/demo'), env }),
      /Local: +(\S+)\n[^]*owner's page: (\S+)\n/,
    )
    try {
      const [, demo, ownersPage] = await vite.ready
      await playDaily(page, demo)
      await watchAsOwner(page, ownersPage)
    } finally {
      await vite.stop()
      removeFolder(data)
    }
  },
)

plain(
  'the packed server, installed in an empty folder, ranks a game in a page of another origin',
  { tag: '@slow' },
  async ({ page }) => {
    plain.setTimeout(INSTALL_MS)
    const consumer = await createConsumer()
    const site = await listen((_, response) => response.setHeader('content-type', 'text/html').end(widget(url)))
    let server, url
    try {
      await consumer.install(...(await consumer.pack('server')))
      const env = { PATH: consumer.env.PATH, PORT: '0', BLOCKS_ADMIN_TOKEN: ADMIN }
      const program = spawn(join(consumer.folder, 'node_modules/.bin/blocks-server'), { cwd: consumer.folder, env })
      server = watch(program, /server is at (\S+)\n/)
      url = (await server.ready)[1]
      await page.goto(site.url)
      await playRanked(page)
      await watchAsOwner(page, `${url}/admin#token=${ADMIN}`)
      expect(await server.stop()).toBe(0)
      expect(await consumer.read('blocks-data/blocks.sqlite')).toMatch(/^SQLite format/)
    } finally {
      await server?.stop()
      site.close()
      await consumer.remove()
    }
  },
)
