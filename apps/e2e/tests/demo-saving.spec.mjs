// Nothing that a player earned or chose is dropped, through files, tabs, links, reloads and a storage that is full.
import { expect } from '@playwright/test'
import { button, copyBy, gameOf, open, openPanel, parametersOf, resultOf, test } from '../support/demo.mjs'

const matchOf = (page) => page.locator('[data-part=match]')
const statOf = (page, name) => page.locator(`[data-stat=${name}]`)

async function drop(page, pieces) {
  await gameOf(page).focus()
  for (let piece = 0; piece < pieces; piece++) await page.keyboard.press('Space')
  await page.keyboard.press('p')
  await expect(gameOf(page)).toHaveAttribute('data-status', 'paused')
  return statOf(page, 'score').textContent()
}

async function openSettings(page) {
  const tool = page.locator('[data-tool=settings]')
  if (!(await tool.isVisible())) await page.locator('[data-tool=more]').click()
  await tool.click()
  await expect(button(page, 'Save to a file')).toBeAttached()
}

async function giveUpRound(page) {
  await matchOf(page).locator('[data-command=ready]').click()
  await expect(matchOf(page)).toHaveAttribute('data-status', 'playing')
  await page.keyboard.press('p')
  await matchOf(page)
    .getByRole('button', { name: /^Give up/ })
    .click()
  await expect(resultOf(page)).toBeVisible()
}

test('a file takes solved puzzles, earlier runs and a game in progress to a fresh profile', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, '?play=puzzles&lesson=first-line')
  await gameOf(page).focus()
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key)
  await expect(resultOf(page)).toContainText('Solved!')
  await open(page, '?mode=practice&seed=friday')
  await button(page, 'Start').click()
  await open(page, '?mode=marathon')
  const score = await drop(page, 3)
  await openSettings(page)
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()])

  const fresh = await browser.newPage({ baseURL })
  await open(fresh)
  await openSettings(fresh)
  await fresh.locator('[type=file]').setInputFiles(await download.path())
  await expect(fresh.getByRole('alert')).toContainText('Loaded.')
  await open(fresh, '?mode=marathon')
  await expect(statOf(fresh, 'score')).toHaveText(score)
  await open(fresh, '?mode=practice')
  await expect(fresh.getByRole('option', { name: /friday/ })).toBeAttached()
  await fresh.goto('?play=puzzles')
  await expect(fresh.getByText(/^1 of \d+ solved/)).toBeVisible()
  await fresh.close()
})

test('keys that are bound in two tabs merge, and show in both', async ({ page, context }) => {
  const tabs = [page, await context.newPage()]
  for (const tab of tabs) {
    await open(tab, '?mode=marathon')
    await openSettings(tab)
  }
  for (const [tab, command, key] of [
    [tabs[0], 'Left', 'j'],
    [tabs[1], 'Right', 'l'],
  ]) {
    await button(tab, `Add a key for ${command}`).click()
    await tab.keyboard.press(key)
  }
  for (const tab of tabs) {
    for (const name of ['Remove J from Left', 'Remove L from Right']) await expect(button(tab, name)).toBeVisible()
  }
})

test('a score that was left by way of Custom is still the one to beat', async ({ page }) => {
  await open(page, '?mode=marathon')
  const reached = await drop(page, 4)
  await button(await openPanel(page, 'Custom'), 'Play').click()
  await expect(gameOf(page)).toHaveAttribute('data-status', 'ready')
  await drop(page, 1)
  await button(page, 'End game').click()
  await expect(resultOf(page).locator('[data-result=best]')).toHaveText(reached)
  await expect(resultOf(page)).not.toContainText('New best!')
})

test('a finished game keeps its card through a reload', async ({ page }) => {
  await open(page, '?mode=marathon')
  const score = await drop(page, 2)
  await button(page, 'End game').click()
  await page.reload()
  await expect(resultOf(page).locator('[data-result=score]')).toHaveText(score)
})

test('a finished match keeps its card through a reload, and Back leaves a round for that card', async ({ page }) => {
  await page.goto('?play=versus&first-to=1')
  await giveUpRound(page)
  await page.reload()
  await expect(resultOf(page)).toBeVisible()
  await expect(async () => {
    await matchOf(page).locator('[data-command=watch]').click({ timeout: 1000 })
    await expect(matchOf(page)).toHaveAttribute('data-watching', { timeout: 1000 })
  }).toPass()
  await page.goBack()
  await expect(resultOf(page)).toBeVisible()
})

test('a round that was watched is no place to go back to, and Forward to it keeps the match', async ({ page }) => {
  await open(page, '?mode=zen')
  await page.goto('?play=versus&first-to=1&storage-key=none')
  await giveUpRound(page)
  await expect(async () => {
    await matchOf(page).locator('[data-command=watch]').click({ timeout: 1000 })
    await expect(matchOf(page)).toHaveAttribute('data-watching', { timeout: 1000 })
  }).toPass()
  for (const comeAgain of [() => page.goForward(), () => {}]) {
    await button(page, 'Back to the match').click()
    await expect(page).toHaveURL(/none$/)
    await expect(resultOf(page)).toBeVisible()
    await comeAgain()
  }
  await page.goBack()
  await expect(page).toHaveURL(/mode=zen$/)
})

test('a match that stores nothing leaves no key', async ({ page }) => {
  await page.goto('?play=versus&storage-key=none')
  await giveUpRound(page)
  await page.reload()
  await giveUpRound(page)
  expect(await page.evaluate(() => [localStorage, sessionStorage].flatMap(Object.keys))).toEqual([])
})

test('what was typed for Practice holds after Esc, in the link and in play', async ({ page }) => {
  await open(page, '?mode=practice')
  await page.getByRole('textbox', { name: 'Seed' }).fill('friday')
  await page.getByLabel('Speed').selectOption('slow')
  await page.keyboard.press('Escape')
  const link = await copyBy(page, button(page, 'Copy link to this deal'))
  expect(parametersOf(link)).toMatchObject({ seed: 'friday', speed: 'slow' })
  await button(gameOf(page), 'Play').click()
  await drop(page, 1)
  await button(page, 'End game').click()
  await expect(resultOf(page)).toContainText(/Speed\s*Slow\s*Seed\s*friday/)
})

test('with storage full, a record takes the room of a game that was only looked at', async ({ page }) => {
  for (const seed of ['a', 'b']) {
    await open(page, `?mode=zen&seed=${seed}`)
    await drop(page, 1)
  }
  await open(page, '?mode=marathon')
  await page.evaluate(() => {
    for (let length = 2 ** 22, text = ''; length >= 1; length /= 2) {
      try {
        localStorage.setItem('hosts', text + 'x'.repeat(length))
        text += 'x'.repeat(length)
      } catch {
        // A shorter one may still fit.
      }
    }
  })
  const score = await drop(page, 2)
  await button(page, 'End game').click()
  await open(page, '?mode=marathon&seed=other')
  await expect(statOf(page, 'best')).toHaveText(score)
})
