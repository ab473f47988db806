import { presets } from '@blocks/core'
import { expect } from '@playwright/test'
import { button, cellsOf, gameOf, open, openPanel, parametersOf, test } from '../support/demo.mjs'

const PICTURE = 'GGG....GGG'

test('a wrong field is marked, and named by its label in the language of the page', async ({ page }) => {
  await open(page, '?lang=ja')
  const panel = await openPanel(page, 'カスタム', 'メニュー')
  const field = panel.getByLabel('おじゃまの段数')
  await field.fill('１８')
  await expect(field).toHaveAttribute('aria-invalid', 'true')
  await expect(field).toHaveAccessibleDescription('おじゃまの段数：0〜16 の整数を入力してください。')
  await expect(panel.locator('[aria-invalid]')).toHaveCount(1)
  await field.fill('１２')
  await field.press('Enter')
  expect(parametersOf(page.url())).toMatchObject({ 'garbage-rows': '12' })
})

test('the goal, gravity, the lock delay and modern turning are set, and remembered', async ({ page }) => {
  await open(page, '?mode=marathon')
  const panel = await openPanel(page, 'Custom')
  const field = (name) => panel.getByLabel(new RegExp(`^${name}`))
  const typed = { 'Lines to finish': '7', Gravity: '300', 'Lock delay': '900' }
  const ticked = ['Half turns', 'SRS', 'All spins']
  for (const [name, value] of Object.entries(typed)) await field(name).fill(value)
  for (const name of ticked) await field(name).check()
  await button(panel, 'Play').click()
  expect(JSON.parse(parametersOf(page.url()).rules)).toMatchObject({
    ...{ goalLines: 7, gravityMs: [300], lock: { delayMs: 900 }, halfTurns: true, kicks: 'srs+', allSpins: true },
  })

  await open(page)
  await openPanel(page, 'Custom')
  await expect(field('Mode')).toHaveValue('marathon')
  for (const [name, value] of Object.entries(typed)) await expect(field(name)).toHaveValue(value)
  for (const name of ticked) await expect(field(name)).toBeChecked()
})

test('a position and rules that are in play are kept, until they are removed', async ({ page }) => {
  const rules = { ...presets.zen(), previews: 2 }
  await open(
    page,
    `?${new URLSearchParams({ mode: 'zen', rules: JSON.stringify(rules), board: PICTURE, queue: 'IOT' })}`,
  )
  const panel = await openPanel(page, 'Custom')
  await panel.getByLabel('Height').fill('12')
  await button(panel, 'Play').click()
  await expect(page).toHaveURL(/height%22%3A12/)
  await expect(page.locator('[data-part=well] [data-kind=G]')).toHaveCount(6)
  expect(await cellsOf(page, 'preview')).toBe('OOOOTTTT')

  await openPanel(page, 'Custom')
  await panel.getByLabel('Width').fill('8')
  await expect(panel.getByRole('alert')).toContainText('position does not fit')
  await button(panel, 'Remove the position').click()
  await button(panel, 'Use the mode’s rules').click()
  await button(panel, 'Play').click()
  expect(parametersOf(page.url())).toEqual({ mode: 'zen', width: '8' })
  await expect(gameOf(page)).toBeFocused()
})

test('a pasted seed gives the deal that was meant, and a link gives the deal that it always gave', async ({ page }) => {
  await open(page, '?mode=zen&seed=４２')
  await expect(page.locator('bdi')).toHaveText('４２')
  const panel = await openPanel(page, 'Custom')
  await panel.getByLabel('Seed').fill('“bako–\u200btimu”')
  await button(panel, 'Play').click()
  await expect(page.locator('bdi')).toHaveText('bako-timu')
})

test('shapes are drawn by key, and played from a short link', async ({ page }) => {
  await open(page, '?mode=zen')
  const panel = await openPanel(page, 'Custom')
  await panel.getByLabel('Pieces').selectOption('own')
  await button(panel, 'Remove I').click()
  await button(panel, 'Remove L').click()
  await expect(button(panel, 'Shape O')).toBeFocused()
  for (const key of ['Tab', 'Space', 'ArrowRight', 'Space', 'ArrowDown', 'Space', 'ArrowLeft', 'Space']) {
    await page.keyboard.press(key)
  }
  await expect(panel.getByRole('alert')).toContainText('Shape O needs at least one cell.')
  await page.keyboard.press('Enter')
  await button(panel, 'Play').click()
  expect(parametersOf(page.url())).toEqual({ mode: 'zen', pieces: '{"O":"../X."}' })
  await expect.poll(() => cellsOf(page, 'preview')).toBe('OOOOO')
})
