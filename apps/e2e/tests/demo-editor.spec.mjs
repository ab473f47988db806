import { expect } from '@playwright/test'
import { button, copyBy, gameOf, open, openPanel, parametersOf, test } from '../support/demo.mjs'

const PICTURE = 'T.........\nGGG....GGG'

test('a picture is played with a chosen queue', async ({ page }) => {
  await open(page)
  const panel = await openPanel(page, 'Positions')
  await page.keyboard.insertText(`  ${PICTURE.toLowerCase()}\nIIIIIIIIII\n`)
  await expect(panel.getByRole('status')).toContainText('Full rows were removed: 1')
  await expect(panel.locator('[data-kind]')).toHaveCount(7)
  await panel.getByLabel('Queue').fill('i, q')
  await expect(panel.getByRole('alert')).toContainText('queue letter 2')
  await expect(button(panel, 'Play')).toBeDisabled()
  await panel.getByLabel('Queue').fill('i, o')
  await button(panel, 'Play').click()
  expect(parametersOf(page.url())).toEqual({ mode: 'zen', board: PICTURE, queue: 'IO' })
  await expect(gameOf(page)).toBeFocused()
  await page.keyboard.press('Space')
  await expect(page.locator('[data-stat=lines]')).toHaveText('1')
})

test('the stack goes out as a fumen, which comes back as the same position', async ({ page }) => {
  await open(page, `?${new URLSearchParams({ mode: 'zen', board: PICTURE, queue: 'OIJLSZT' })}`)
  await page.keyboard.press('Space')
  const panel = await openPanel(page, 'Positions')
  const code = await copyBy(page, button(panel, 'Copy'))
  const field = panel.getByLabel('A fumen code')
  await field.fill(code.slice(0, -2))
  await expect(panel.getByRole('alert')).toContainText('cut off or altered')
  await expect(button(panel, 'Play')).toBeDisabled()
  await field.fill(`https://example.com/?${code.replace('v115@', 'D115%40').replaceAll('+', ' ')}`)
  await button(panel, 'Play').click()
  expect(parametersOf(page.url())).toEqual({ mode: 'zen', board: 'T...OO....\nGGG.OO.GGG', queue: 'IJLSZT' })
})

test('any page of a fumen can be played', async ({ page }) => {
  await open(page)
  const panel = await openPanel(page, 'Positions')
  // An I, a T and an O, side by side on the floor.
  await page.keyboard.insertText('v115@vhCxOJ1wBTtB')
  await expect(panel.getByLabel('Queue')).toHaveValue('ITO')
  await panel.getByLabel('Page (1–3)').selectOption({ label: '3' })
  await panel.getByLabel('Mode').selectOption('marathon')
  await button(panel, 'Play').click()
  expect(parametersOf(page.url())).toEqual({ mode: 'marathon', board: '.....T....\nIIIITTT...', queue: 'O' })
})

test('a stack that a fumen cannot hold says so', async ({ page }) => {
  await open(page, '?width=8')
  await expect(await openPanel(page, 'Positions')).toContainText('10 wide')
})
