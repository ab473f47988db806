import { expect, test as base } from '@playwright/test'
import { inRepo, serveFolder } from './serve.mjs'

/** Tests of the built demo, served under a sub-path. Each fails on a page error or a request that leaves loopback. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern
    async ({}, use) => {
      const server = await serveFolder(inRepo('apps/demo/dist'), '/games/blocks')
      await use(`${server.url}/`)
      server.close()
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  permissions: ['clipboard-read', 'clipboard-write'],
  async page({ page }, use) {
    const faults = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('response', (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`))
    page.on(
      'request',
      (request) => !/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) && faults.push(request.url()),
    )
    await use(page)
    expect(faults).toEqual([])
  },
})

export const gameOf = (page) => page.locator('[data-part=game]')
export const button = (scope, name) => scope.getByRole('button', { name, exact: true })
export const panelOf = (page) => page.locator('dialog[open]').last()
export const resultOf = (page) => page.locator('[data-overlay=over]')
export const parametersOf = (link) => Object.fromEntries(new URL(link).searchParams)

/** The letters of the cells that a part draws, in reading order. */
export const cellsOf = (scope, part) =>
  scope
    .locator(`[data-part=${part}] [data-kind]`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.kind).join(''))

export async function open(page, link = './') {
  await page.goto(link)
  await expect(gameOf(page)).toBeVisible()
}

/** Opens a panel by its button, through the menu where the screen is small. */
export async function openPanel(page, name, menu = 'Menu') {
  if (await button(page, menu).isVisible()) await button(page, menu).click()
  await page.getByRole('button', { name: new RegExp(`^${name}`) }).click()
  await expect(panelOf(page)).toBeVisible()
  return panelOf(page)
}

/** Clicks a button that copies, and gives what it copied. */
export async function copyBy(page, target) {
  await page.evaluate(() => navigator.clipboard.writeText(''))
  await target.click()
  const read = () => page.evaluate(() => navigator.clipboard.readText())
  await expect.poll(read).not.toBe('')
  return read()
}

/** Parameters for a Zen game that a few drops end, however slow the machine. */
export const SHORT_GAME = 'mode=zen&height=6&seed=short'

/** Drops pieces until the game is over. It looks before each press, as one more would start the next game. */
export async function topOut(page, scope = page) {
  await expect(async () => {
    if (!(await resultOf(scope).isVisible())) await page.keyboard.press('Space')
    await expect(resultOf(scope)).toBeVisible({ timeout: 20 })
  }).toPass({ intervals: [20] })
}

/** A phone on its side. */
export const SIDEWAYS = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true }
