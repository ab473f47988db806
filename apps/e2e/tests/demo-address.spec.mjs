import { createGame, presets } from '@blocks/core'
import { encodeReplay } from '@blocks/core/replay'
import { expect } from '@playwright/test'
import { button, cellsOf, copyBy, gameOf, open, openPanel, panelOf, parametersOf } from '../support/demo.mjs'
import { resultOf, test, topOut } from '../support/demo.mjs'

const link = (page, name) => page.getByRole('link', { name: new RegExp(`^${name}`) })
const expectLanguage = (page, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag)

function replayOf(options) {
  const game = createGame({ rules: presets.zen({ height: 6 }), seed: 'recorded', ...options, record: true })
  game.act('left')
  game.advance(300)
  return encodeReplay(game)
}

test('a replay that is opened over a game leads back to that game', async ({ page }) => {
  await open(page, '?mode=zen&width=8')
  await page.keyboard.press('Space')
  const well = await cellsOf(page, 'well')
  const panel = await openPanel(page, 'Replays')
  const buffer = Buffer.from(replayOf())
  await panel.getByLabel('choose a file').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer })
  await expect(page.locator('bdi')).toHaveText('recorded')
  await page.reload()
  await button(page, 'Back to the game').click()
  await expect(gameOf(page)).toHaveAttribute('data-status', 'paused')
  expect(parametersOf(page.url())).toEqual({ mode: 'zen', width: '8' })
  expect(await cellsOf(page, 'well')).toBe(well)
})

test('a game that is played on from a replay has one set of buttons, which are its own, and is saved', async ({
  page,
}) => {
  await open(page, `#replay=${replayOf()}`)
  await button(page, 'Play on from here').click()
  await expect(page.getByRole('application')).toHaveAttribute('data-status', 'playing')
  await topOut(page)
  await button(resultOf(page), 'Play again').click()
  await expect(page.locator('bdi')).not.toHaveText('recorded')
  await page.keyboard.press('Space')
  const [well, seed] = [await cellsOf(page, 'well'), await page.locator('bdi').textContent()]
  await page.reload()
  await expect(page.locator('bdi')).toHaveText(seed)
  expect(await cellsOf(page, 'well')).toBe(well)
  await button(gameOf(page).locator('[data-overlay=paused]'), 'Resume').click()
  await expect(gameOf(page)).toHaveAttribute('data-status', 'playing')
  await topOut(page)
  await expect(button(page, 'Copy link')).toHaveCount(1)
  await button(page, 'Challenge').click()
  const challenge = await copyBy(page, button(panelOf(page), 'Copy link'))
  expect(parametersOf(challenge)).toEqual({ mode: 'zen', height: '6', seed })
  await page.keyboard.press('Escape')
  await button(page, 'Back to the replay').click()
  await expect(page.locator('bdi')).toHaveText('recorded')
})

test('the last language that was chosen outlasts Back and a reload', async ({ page }) => {
  await open(page)
  await button(await openPanel(page, 'Language'), '日本語').click()
  await link(page, 'マラソン').click()
  await button(await openPanel(page, '言語'), 'Deutsch').click()
  await expectLanguage(page, 'de')
  await page.goBack()
  await link(page, 'Rush').click()
  await page.reload()
  await expectLanguage(page, 'de')

  await link(page, 'Blocks auf deiner Website').click()
  await page.getByRole('button', { name: /^Sprache:/ }).click()
  await button(panelOf(page), 'Español').click()
  await expectLanguage(page, 'es')
  await page.goBack()
  await expectLanguage(page, 'es')
  expect(parametersOf(page.url())).toEqual({ mode: 'rush', lang: 'es' })
})

test('Back leaves a panel behind', async ({ page }) => {
  await open(page)
  await link(page, 'Zen').click()
  await openPanel(page, 'Custom')
  await page.goBack()
  await expect(panelOf(page)).toHaveCount(0)
  await expect(gameOf(page)).toBeFocused()
})

test('a link to something that the demo does not have says so, over a game', async ({ page }) => {
  await open(page, '?play=chess&mode=zen')
  await expect(page.getByRole('alert')).toContainText('does not have')
  await expect(page).toHaveTitle(/^Zen/)
})

test('a form starts the game that it describes, and the saved one is offered', async ({ page }) => {
  const stack = page.locator('[data-part=well] [role=img] [data-kind]')
  await open(page, '?mode=zen')
  await page.keyboard.press('Space')
  const panel = await openPanel(page, 'Custom')
  await panel.getByLabel('Double tap').fill('120')
  await button(panel, 'Play').click()
  await expect(gameOf(page)).toHaveAttribute('data-status', 'ready')
  await expect(stack).toHaveCount(0)

  // The same once more, although the address is already that one.
  await button(await openPanel(page, 'Custom'), 'Play').click()
  await expect(gameOf(page)).toHaveAttribute('data-status', 'ready')
  await gameOf(page).getByRole('button', { name: /saved/ }).click()
  await expect(stack).toHaveCount(4)
})

test('a challenge opens on its own seed, whatever run is saved; a reload keeps the run', async ({ page }) => {
  const seed = page.getByRole('textbox', { name: 'Seed' })
  await open(page, '?mode=practice&seed=theirs')
  await seed.fill('mine')
  await button(page, 'Start').click()
  await page.keyboard.press('Space')
  await page.reload()
  await expect(gameOf(page)).toHaveAttribute('data-status', 'paused')
  await expect(page.locator('bdi')).toHaveText('mine')
  await page.goto('about:blank')
  await open(page, '?mode=practice&seed=theirs')
  await expect(seed).toHaveValue('theirs')
  await expect(gameOf(page).getByRole('button', { name: /saved/ }).filter({ visible: true })).not.toHaveCount(0)
})
