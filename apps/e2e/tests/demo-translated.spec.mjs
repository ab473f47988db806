import { expect } from '@playwright/test'
import { button, gameOf, open, openPanel, panelOf, SHORT_GAME, test, topOut } from '../support/demo.mjs'
import { textsAtRisk, translate } from '../support/translator.mjs'

test('a translated page goes on working, and stays right', async ({ page }) => {
  await page.addInitScript(translate)
  await open(page, `?${SHORT_GAME}`)
  await expect(page.locator('h1 font')).not.toHaveCount(0)
  await topOut(page)
  await expect(page.locator('[data-part=stats] [data-stat=score]')).toContainText(/[1-9]/)

  const panel = await openPanel(page, 'Custom')
  await panel.getByLabel('Width').fill('3')
  await expect(panel.getByRole('alert')).toContainText('Width: enter a whole number from 4 to 24')
  await panel.getByLabel('Width').fill('8')
  await panel.getByLabel('Garbage rows').fill('9')
  await expect(panel.getByRole('alert')).toContainText('Garbage rows: enter a whole number from 0 to 2')
  await page.keyboard.press('Escape')

  await button(await openPanel(page, 'Language'), 'Deutsch').click()
  await expect(button(page, 'Anpassen')).toBeVisible()
  await expect(button(page, 'Fordern')).toBeVisible()
  await page.getByRole('link', { name: 'Blocks auf deiner Website' }).click()
  await page.getByLabel('Breite').fill('300')
  await expect(page.locator('pre')).toContainText('width: 300px')
  await expect(gameOf(page)).toBeVisible()
})

test('no page, activity or panel has a text that a translator would break', { tag: '@slow' }, async ({ page }) => {
  const check = async (place) => expect.soft(await page.evaluate(textsAtRisk), place).toEqual([])
  await open(page, '?width=1')
  await check('a notice')
  for (const entry of await page.locator('header .activity, header .more button').all()) {
    const isLink = await entry.evaluate((element) => element.matches('a'))
    await entry.click()
    await expect(isLink ? page.locator('main > :not(.waiting)').first() : panelOf(page)).toBeVisible()
    await check(await entry.innerText())
    if (!isLink) await page.keyboard.press('Escape')
  }
  await open(page, `?${SHORT_GAME}`)
  await topOut(page)
  await check('a result')
  await button(page, 'Watch').click()
  await expect(page.getByRole('slider')).toBeVisible()
  await check('a replay')
  await open(page, 'embed.html?color-text=eee&color-case=x&game-lang=de&width=1')
  await check('the Embed page')

  // The check itself, on a text that is marked as React marks them.
  await page.evaluate(() => document.body.append(Object.assign(new Text('planted'), { __reactFiber$test: {} })))
  expect(await page.evaluate(textsAtRisk)).toEqual([expect.stringContaining('planted')])
})
