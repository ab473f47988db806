import { botGame, shortGame } from '../../../packages/server/src/testing/games.mjs'
import { expect, PHONE } from '../support/hosts.mjs'
import { test, TOKEN } from '../support/owner.mjs'

test.use(PHONE)

const askAsOwner = async (server, method, path, body) =>
  (await server.ask(method, `/api/admin${path}`, { token: TOKEN, body })).body

const shownNames = async (server) => (await server.ask('GET', '/api/boards/cafe')).body.entries.map(({ name }) => name)

/** A user of the site plays once on the board `cafe`. */
async function play(server, name, replayOf = shortGame) {
  const { token } = await askAsOwner(server, 'POST', '/players', { userId: name, name })
  const run = (await server.ask('POST', '/api/boards/cafe/runs', { token })).body
  await server.skip(120_000)
  expect((await server.ask('POST', `/api/runs/${run.id}`, { token, body: { replay: replayOf(run) } })).status).toBe(200)
  return token
}

async function openCafe(owner, server, fields, fill = () => {}) {
  await askAsOwner(server, 'POST', '/boards', { id: 'cafe', mode: 'ultra', seeds: 'shared', ...fields })
  await fill()
  await owner.page.goto(`${server.url}/admin#/boards/cafe`)
}

test('the token leaves the address, lasts for the tab, and is asked for without one', async ({ owner, server }) => {
  await expect(owner.link('New board')).toBeVisible()
  expect(owner.page.url()).toBe(`${server.url}/admin`)
  await owner.page.reload()
  await owner.page.getByRole('link', { name: /^daily/ }).click()
  await expect(owner.page.getByRole('main')).toContainText('changed only in the server’s configuration file')
  await expect(owner.link('Change')).toBeHidden()

  await owner.goTo('Boards')
  await owner.link('New board').click()
  await owner.fill({ Title: 'A draft' })
  await owner.button('Sign out').click()
  expect(await owner.page.evaluate(() => sessionStorage.length)).toBe(0)
  await owner.page.goto(`${server.url}/admin/`)
  for (const wrong of ['guess', '合言葉']) {
    await owner.field('Owner’s token').fill(wrong)
    await owner.button('Sign in').click()
    await expect(owner.page.getByText('That is not this server’s token')).toBeVisible()
  }
  await owner.check()
  await owner.field('Owner’s token').fill(` ${TOKEN} `)
  await owner.button('Sign in').click()
  await owner.goTo('Health')
  await expect(owner.page.getByText('All is well.')).toBeVisible()

  await server.kill()
  await owner.goTo('Runs')
  await expect(owner.page.getByRole('alert')).toContainText('The server does not answer.')
})

test('the form names what is wrong, keeps a draft, adds codes, and warns before a new table', async ({
  owner,
  server,
}) => {
  const rewards = [{ score: 1, text: 'A cup', codes: ['A1'] }]
  await openCafe(owner, server, { options: { width: 12 }, rewards }, () => play(server, 'Ann'))
  await owner.goTo('Health')
  await expect(owner.page.getByRole('main')).toContainText('"A cup" of cafe has no codes left, of 1.')
  await owner.check()
  await owner.link('Open the board').click()
  await owner.link('Change').click()

  await owner.fill({ Title: 'Café', 'More codes': 'B 2', 'First day': '2027-02-02', 'Last day': '2027-02-01' })
  await owner.button('Save').click()
  await expect(owner.field('More codes')).toBeFocused()
  await expect(owner.field('More codes')).toHaveAccessibleDescription(/^Line 1: "B 2" has a space/)
  await owner.check()
  await owner.fill({ 'More codes': 'Voucher\nB2\nA1' })
  await owner.page.reload()
  await expect(owner.page.getByText('It is not saved yet')).toBeVisible()
  await owner.button('Save').click()
  await expect(owner.field('Last day')).toHaveAccessibleDescription('The last day must not be before the first.')
  await owner.fill({ 'Last day': '' })
  await owner.button('Save').click()
  await expect(owner.names()).toHaveText(['Ann'])
  expect((await askAsOwner(server, 'GET', '/boards/cafe')).definition).toMatchObject({
    title: 'Café',
    options: { width: 12 },
    rewards: [{ codes: ['A1', 'B2'] }],
  })

  await owner.link('Change').click()
  await owner.fill({ 'Time limit': '1:30' })
  await owner.button('Save').click()
  await expect(owner.dialog()).toContainText('The present one, with 1 player, goes out of sight')
  await owner.check()
  await owner.button('Cancel', owner.dialog()).click()
  expect(await shownNames(server)).toEqual(['Ann'])
  await owner.button('Save').click()
  await owner.button('Start a new table').click()
  await expect(owner.card('Table')).toContainText('No one is in this table yet.')

  await owner.button('Delete board').click()
  await owner.button('Delete board', owner.dialog()).click()
  await expect(owner.page.getByText('Make your first.')).toBeVisible()
  await owner.check()
})

test('a name is allowed or hidden, a player banned, and each is undone', async ({ owner, server }) => {
  await openCafe(owner, server, {}, () => play(server, 'Rival Roast'))
  await owner.goTo('Names')
  await owner.field('Your own words').fill('rival, other')
  await owner.act('Save', 'Saved')
  const [madeUp] = await shownNames(server)
  expect(madeUp).not.toBe('Rival Roast')
  await expect(owner.page.getByRole('listitem')).toContainText(`Others see ${madeUp}`)
  await owner.check()

  await owner.act('Allow', 'shown to everyone')
  expect(await shownNames(server)).toEqual(['Rival Roast'])
  await owner.act('Undo', 'Undone.')
  expect(await shownNames(server)).toEqual([madeUp])
  await owner.act('Allow', 'shown to everyone')
  await owner.button('Decided').click()
  await owner.link('Rival Roast').click()
  await owner.act('Hide', 'hidden')
  expect(await shownNames(server)).toEqual([madeUp])
  await owner.act('Undo', 'Undone.')
  await owner.act('Ban', 'banned')
  expect(await shownNames(server)).toEqual([])
  await owner.check()
  await owner.goTo('Names')
  await owner.button('Banned').click()
  await owner.act('Lift the ban', 'back in the tables')
  expect(await shownNames(server)).toEqual(['Rival Roast'])

  await play(server, 'Ann')
  await owner.field('Hold every name until I allow it').check()
  await owner.act('Save', 'Saved')
  expect(await shownNames(server)).not.toContain('Ann')
})

test('a marked run is found fine or removed, and put back', async ({ owner, server }) => {
  await openCafe(owner, server, {}, () => play(server, 'Tin', (run) => botGame(run, 400, 80)))
  await expect.poll(() => askAsOwner(server, 'GET', '/status'), { timeout: 60_000 }).toMatchObject({ markedRuns: 1 })
  await owner.goTo('Runs')
  await expect(owner.page.getByRole('listitem')).toContainText('Like the bot')
  await owner.check()
  await owner.link('Watch Tin').click()
  await expect(owner.page.getByRole('slider', { name: 'Timeline' })).toBeInViewport()
  await owner.act('It is fine', 'no longer marked')
  await owner.act('Undo', 'Undone.')
  await owner.act('Remove run', 'Removed.')
  expect(await shownNames(server)).toEqual([])
  await owner.goTo('Runs')
  await owner.button('Removed').click()
  await owner.link('Watch Tin').click()
  await owner.act('Put back', 'The run is back.')
  expect(await shownNames(server)).toEqual(['Tin'])
})

test('a table has pages, a search and past days, and all that people wrote stays text', async ({ owner, server }) => {
  const odd = '\u2069\u202e<img src=x>=1+1'
  const fields = {
    title: odd,
    period: 'day',
    contact: { label: odd, consent: odd },
    rewards: [{ score: 1, text: odd }],
  }
  await openCafe(owner, server, fields, async () => {
    for (let number = 1; number <= 21; number++) await play(server, `Player ${number}`)
    const token = await play(server, odd)
    await server.ask('PUT', '/api/boards/cafe/contact', { token, body: { contact: `${odd}@example.com` } })
    await server.setClock('2027-02-28T12:00Z')
  })
  await owner.field('Period').selectOption('2027-02-27')
  await expect(owner.names()).toHaveCount(20)
  await owner.button('Next').click()
  await expect(owner.names()).toHaveText(['Player 21', odd])
  await owner.check()
  await owner.field('Search').fill('@EXAMPLE')

  await expect(owner.page.getByRole('rowheader')).toHaveText([`${odd} ${odd}@example.com`])

  await owner.names().click()
  await expect(owner.card('Contact')).toContainText(`They agreed to: ${odd}`)
  await expect(owner.page.getByRole('main').locator('img')).toHaveCount(0)
  await owner.button('Erase contact').click()
  await owner.button('Erase contact', owner.dialog()).click()
  await expect(owner.card('Contact')).toBeHidden()
  await owner.button('Back').click()
  await expect(owner.field('Search')).toHaveValue('@EXAMPLE')
  await expect(owner.card('Table')).toContainText('No one in this table matches.')
})
