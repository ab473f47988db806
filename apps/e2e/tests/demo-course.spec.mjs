import { expect } from '@playwright/test'
import { button, gameOf, open, parametersOf, resultOf, SIDEWAYS, test } from '../support/demo.mjs'
import { PHONE } from '../support/hosts.mjs'

const goalOf = (page) => page.locator('[data-part=goal]')
const linkOf = (page, name) => page.getByRole('link', { name })

async function press(page, ...keys) {
  await expect(gameOf(page)).toBeFocused()
  for (const key of keys) await page.keyboard.press(key)
}

test('the course is played by keys, and its progress reaches another tab and outlasts a reload', async ({
  page,
  context,
}) => {
  const list = await context.newPage()
  await list.goto('?play=puzzles')
  await open(page)
  await linkOf(page, /^Puzzles/).click()
  await linkOf(page, 'Start').click()
  await expect(goalOf(page)).toContainText('a row with no gaps disappears')
  await press(page, 'Space')
  await expect(resultOf(page)).toContainText('Out of pieces')
  await press(page, 'r', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space')
  await expect(resultOf(page)).toContainText('Solved!')
  await expect(button(page, 'Next puzzle')).toBeVisible()
  await press(page, 'Enter')
  await expect(goalOf(page)).toContainText('Turn it')
  await expect(gameOf(page)).toHaveAttribute('data-status', 'ready')
  await page.goBack()
  await expect(goalOf(page)).toContainText('A first line')

  await expect(list.getByText(/^1 of \d+ solved/)).toBeVisible()
  await list.reload()
  await linkOf(list, 'Continue').click()
  expect(parametersOf(list.url()).lesson).toBe('turn')
})

test('a puzzle that the link names wrongly gives a message, and the course', async ({ page }) => {
  await page.goto('?play=puzzles&lesson=chess')
  await expect(page.getByRole('alert')).toContainText('no puzzle of that name')
  await page.goto('?puzzle=blockspuzzle1-AAFIOOIIANqOSFAA03de')
  await expect(page.getByRole('alert')).toContainText('cut off or altered')
  await expect(linkOf(page, 'Start')).toBeVisible()
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('a puzzle is spoilt, undone and solved by touch, in German', async ({ page }) => {
    await open(page, '?play=puzzles&lesson=hold&lang=de')
    await expect(goalOf(page).getByText('Passt ein Stein nirgends')).toBeVisible()
    const tap = (action) => page.locator(`[data-action=${action}]`).tap()
    await tap('hardDrop')
    await button(page.locator('[data-overlay=out-of-reach]'), 'Zurück').tap()
    await page.locator('[data-tool=hint]').tap()
    await expect(page.locator('[data-layer=hint] > *')).toHaveCount(4)
    for (const action of ['hold', 'left', 'left', 'left', 'hardDrop']) await tap(action)
    await expect(resultOf(page)).toContainText('Gelöst!')
  })
})

test.describe('on a phone on its side', () => {
  test.use(SIDEWAYS)

  test('a lesson shows its whole sentence, and the well keeps its room', async ({ page }) => {
    for (const lang of ['en', 'de', 'ja']) {
      await open(page, `?play=puzzles&lesson=t-spin-double&lang=${lang}`)
      const sentence = goalOf(page).locator('> p')
      await expect(sentence).toBeVisible()
      expect(await sentence.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThanOrEqual(1)
      const heightOf = async (part) => (await page.locator(`[data-part=${part}]`).boundingBox()).height
      expect((await heightOf('well')) / (await heightOf('game'))).toBeGreaterThanOrEqual(0.6)
    }
  })
})
