// Every link that the demo makes is opened, as a friend would get it: at the end of a sentence.
import { encodePuzzle } from '@blocks/core/puzzle'
import { expect } from '@playwright/test'
import { button, cellsOf, copyBy, gameOf, open, panelOf, resultOf, test, topOut } from '../support/demo.mjs'

const PUZZLE = encodePuzzle({ board: 'GGG....GGG', queue: 'I', goal: { lines: 1 } })
const MODES = ['handheld', 'rush', 'marathon', 'sprint', 'ultra', 'zen']
const GAMES = [
  ...MODES.map((mode) => `mode=${mode}&height=6`),
  ...['dig', 'classic', 'survival'].map((mode) => `mode=${mode}&height=8`),
  'mode=zen&drill=true&height=6',
  'mode=zen&height=6&board=GGGG......',
  'mode=zen&height=6&seed=well%E2%80%A6&lang=en',
]

/** Opens a link in a new page, with what a sentence leaves at its end, and gives that page. */
async function follow(page, link) {
  const other = await page.context().newPage()
  other.on('pageerror', (error) => expect.soft(error).toBeUndefined())
  await other.goto(`${link}).`)
  await expect(other.locator('[data-part=well]').first()).toBeVisible()
  await expect(other.locator('.notice, .failure')).toHaveCount(0)
  return other
}

const dealAt = async (page) => ({
  title: await page.title(),
  seed: await page.locator('bdi').textContent(),
  well: await cellsOf(page, 'well'),
})

/** Follows the link to a replay, and the challenge that is made from there. */
async function expectReplay(page, link) {
  const watcher = await follow(page, link)
  await expect(watcher.getByRole('slider')).toBeVisible()
  const seed = await watcher.locator('bdi').textContent()
  await button(watcher, 'Challenge').click()
  const rival = await follow(page, await copyBy(watcher, button(panelOf(watcher), 'Copy link')))
  await expect(rival.locator('bdi')).toHaveText(seed)
  return rival
}

for (const search of GAMES) {
  test(`the links from ${search} give its deal and its replay`, async ({ page }) => {
    await open(page, `?${search}&storage-key=none`)
    const deal = await dealAt(page)
    const friend = await follow(page, await copyBy(page, page.locator('.deal button')))
    expect(await dealAt(friend)).toEqual(deal)
    await page.bringToFront()
    await gameOf(page).press('Space')
    if (search.includes('drill')) return
    await topOut(page)
    await expectReplay(page, await copyBy(page, button(resultOf(page), 'Copy link')))
  })
}

test('the links from a puzzle give that puzzle and its replay', async ({ page }) => {
  await open(page, `?puzzle=${PUZZLE}`)
  const well = await cellsOf(page, 'well')
  const friend = await follow(page, await copyBy(page, button(page, 'Copy link')))
  expect(await cellsOf(friend, 'well')).toBe(well)
  await page.bringToFront()
  await gameOf(page).press('Space')
  const rival = await expectReplay(page, await copyBy(page, page.getByRole('button', { name: /replay.s link/ })))
  expect(await cellsOf(rival, 'well')).toBe(well)
})

test('the link from a round gives that round', async ({ page }) => {
  await page.goto('?play=local&height=6&first-to=1')
  await page.locator('[data-part=match]').press('Enter')
  const copy = page.locator('[data-command=copy]')
  await expect(async () => {
    if (!(await copy.isVisible())) await page.keyboard.press('w')
    if (!(await copy.isVisible())) await page.keyboard.press('Space')
    await expect(copy).toBeVisible({ timeout: 20 })
  }).toPass({ intervals: [20] })
  const friend = await follow(page, await copyBy(page, copy))
  await expect(friend.getByRole('slider')).toBeVisible()
})
