import { expect } from '@playwright/test'
import { button, gameOf, open, parametersOf, test, topOut } from '../support/demo.mjs'

const linesLeft = (page) => page.locator('[data-stat=linesLeft]')
const length = (page, name) => page.getByRole('navigation', { name: 'Length' }).getByRole('link', { name })

test('Sprint and Dig have lengths, each at an address that Back returns to', async ({ page }) => {
  await open(page, './?mode=sprint&theme=dark')
  await length(page, '20 lines').click()
  await expect(linesLeft(page)).toHaveText('20')
  expect(parametersOf(page.url())).toEqual({ mode: 'sprint', 'goal-lines': '20', theme: 'dark' })
  await page.keyboard.press('ArrowLeft')
  await expect(gameOf(page)).toHaveAttribute('data-status', 'playing')
  await page.goBack()
  await expect(length(page, '40 lines')).toHaveAttribute('aria-current')

  await page.getByRole('link', { name: /^Dig/ }).click()
  await length(page, '100 rows').click()
  await expect(linesLeft(page)).toHaveText('100')
})

test('the drill is under Train', async ({ page }) => {
  await open(page)
  await page.getByRole('link', { name: /^Finesse/ }).click()
  await expect(gameOf(page)).toContainText('with the fewest keys')
  for (const key of ['ArrowLeft', 'ArrowRight', 'Space']) await page.keyboard.press(key)
  await expect(gameOf(page)).toContainText('2 keys too many')
})

test('the best game opens in the viewer, which shows its faults', async ({ page }) => {
  await open(page, './?mode=marathon&height=6')
  for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key)
  await topOut(page)
  await button(page, 'Statistics').click()
  await page.getByRole('button', { name: /^Watch your/ }).click()
  await button(page, 'Next fault').click()
  await expect(gameOf(page)).toContainText('2 keys too many')
})
