import { presets } from '@blocks/core'
import { expect } from '@playwright/test'
import { button, cellsOf, copyBy, gameOf, open, openPanel, panelOf, parametersOf, test } from '../support/demo.mjs'

const modeLink = (page, name) => page.getByRole('navigation', { name: 'Modes' }).getByRole('link', { name })

test('it opens on Handheld, ready for the first key, and loads nothing that it does not need', async ({ page }) => {
  const requests = []
  page.on('request', (request) => requests.push(request.url()))
  await open(page)
  await expect(gameOf(page)).toBeFocused()
  await expect(gameOf(page)).toHaveAttribute('data-status', 'ready')
  await expect(modeLink(page, 'Handheld')).toHaveAttribute('aria-current', 'page')
  await expect(page.getByText('not affiliated with the owners of the Tetris trademark')).toBeVisible()
  await page.keyboard.press('ArrowLeft')
  await expect(gameOf(page)).toHaveAttribute('data-status', 'playing')
  expect(requests.filter((url) => /\/(fumen|zh-CN|ja|es|de)-|blocks-game\.js/.test(url))).toEqual([])
})

test('each mode is one click away, says what it is, and takes the keys', async ({ page }) => {
  await open(page)
  for (const mode of Object.keys(presets)) {
    const link = modeLink(page, new RegExp(`^${mode} \\S+ \\S+ \\S+`, 'i'))
    await link.click()
    await expect(link).toHaveAttribute('aria-current', 'page')
    await expect(page).toHaveTitle(new RegExp(`^${mode}`, 'i'))
    await page.keyboard.press('Enter')
    await expect(gameOf(page)).toHaveAttribute('data-status', 'playing')
  }
})

test('Back and Forward go between modes, and lose no game', async ({ page }) => {
  await open(page, '?mode=zen')
  await page.keyboard.press('Space')
  const well = await cellsOf(page, 'well')
  await modeLink(page, 'Sprint').click()
  await expect(page.locator('[data-stat=linesLeft]')).toBeVisible()
  await page.goBack()
  await expect(gameOf(page)).toHaveAttribute('data-status', 'paused')
  await expect(gameOf(page)).toBeFocused()
  expect(await cellsOf(page, 'well')).toBe(well)
  await page.goForward()
  await expect(page.locator('[data-stat=linesLeft]')).toBeVisible()
})

test('a reload in mid-game brings the game back, paused', async ({ page }) => {
  await open(page, '?mode=zen')
  for (const key of ['ArrowLeft', 'Space', 'c', 'ArrowUp', 'Space']) await page.keyboard.press(key)
  const look = () =>
    Promise.all([
      ...['well', 'hold', 'preview'].map((part) => cellsOf(page, part)),
      page.locator('[data-stat=score]').textContent(),
      page.locator('bdi').textContent(),
    ])
  const before = await look()
  expect(before[1]).toHaveLength(4)
  await page.reload()
  await expect(gameOf(page)).toHaveAttribute('data-status', 'paused')
  await expect.poll(look).toEqual(before)
  await page.keyboard.press('Enter')
  await expect(gameOf(page)).toHaveAttribute('data-status', 'playing')
})

test('the link to a deal gives the same pieces, and copying it leaves the keys with the game', async ({ page }) => {
  await open(page, '?mode=zen&width=8')
  const next = await cellsOf(page, 'preview')
  const link = await copyBy(page, button(page, 'Copy link to this deal'))
  await expect(gameOf(page)).toBeFocused()
  expect(parametersOf(link)).toEqual({ mode: 'zen', width: '8', seed: await page.locator('bdi').textContent() })
  await open(page, link)
  expect(await cellsOf(page, 'preview')).toBe(next)
})

test('the link to a Practice run carries what was chosen on its set-up screen', async ({ page }) => {
  await open(page, '?mode=practice')
  await page.getByLabel('Speed').selectOption('slow')
  await page.getByRole('textbox', { name: 'Seed' }).fill('tuesday')
  await button(page, 'Start').click()
  const link = await copyBy(page, button(page, 'Copy link to this deal'))
  expect(parametersOf(link)).toEqual({ mode: 'practice', speed: 'slow', seed: 'tuesday' })
})

test('a seed is shown as text, whatever it holds', async ({ page }) => {
  const seed = `<img src=x> &amp; "${'w'.repeat(200)}`
  await open(page, `?${new URLSearchParams({ seed })}`)
  await expect(page.locator('bdi')).toHaveText(seed)
  await expect(page.locator('main img')).toHaveCount(0)
  await expect(button(page, 'Copy link to this deal')).toBeInViewport({ ratio: 1 })
})

test('a link that cannot be copied is shown, over a paused game', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard)
  await open(page, '?mode=zen&seed=a')
  await page.keyboard.press('ArrowLeft')
  await button(page, 'Copy link to this deal').click()
  await expect(panelOf(page).getByRole('textbox')).toHaveValue(page.url())
  await expect(panelOf(page).getByRole('textbox')).toBeFocused()
  await expect(gameOf(page)).toHaveAttribute('data-status', 'paused')
  await page.keyboard.press('Escape')
  await expect(gameOf(page)).toBeFocused()
})

for (const [link, message] of [
  ['?mode=<b>tetris', 'one of handheld, practice'],
  ['?width=99', 'from 4 to 24'],
  ['?rules={"width', 'not JSON'],
  ['?lang=xx', 'one of en, zh-CN'],
  ['#replay=blocks1-AAAA', 'cut off or altered'],
]) {
  test(`${link} shows a message over a playable game`, async ({ page }) => {
    await open(page, link)
    await expect(page.getByRole('alert')).toContainText(message)
    await page.keyboard.press('ArrowLeft')
    await expect(gameOf(page)).toHaveAttribute('data-status', 'playing')
    await button(page, 'Close').click()
    await expect(page.getByRole('alert')).toHaveCount(0)
    await expect(gameOf(page)).toBeFocused()
  })
}

test('the Custom panel sets every option, and its link carries them', async ({ page }) => {
  await open(page)
  const panel = await openPanel(page, 'Custom')
  const field = (name) => panel.getByLabel(new RegExp(`^${name}`))
  const chosen = { Mode: 'marathon', Theme: 'contrast', Pieces: 'pentominoes', 'Line gravity': 'cascade' }
  for (const [name, value] of Object.entries(chosen)) await field(name).selectOption(value)
  for (const name of ['Endless', 'Ghost', 'Hold']) await field(name).click()
  const typed = {
    ...{ Seed: 'mine', Width: 12, Height: 16, 'Starting level': 3, 'Garbage rows': 13, 'Clear delay': 50 },
    ...{ 'Fall delay': 60, 'Repeat delay': 100, 'Repeat interval': 0, 'Soft drop': 5, 'Double tap': 150 },
  }
  for (const [name, value] of Object.entries(typed)) await field(name).fill(String(value))
  await expect(panel.getByRole('alert')).toContainText('from 0 to 12')
  await expect(button(panel, 'Play')).toBeDisabled()
  await field('Garbage rows').fill('2')
  const link = await copyBy(page, button(panel, 'Copy link'))
  await field('Seed').press('Enter')

  await expect(page).toHaveURL(link)
  expect(parametersOf(link)).toEqual({
    ...{ mode: 'marathon', theme: 'contrast', pieces: 'pentominoes', 'line-gravity': 'cascade', endless: 'true' },
    ...{ ghost: 'false', hold: 'false', seed: 'mine', width: '12', height: '16', 'start-level': '3' },
    ...{ 'garbage-rows': '2', 'line-clear-delay-ms': '50', 'line-gravity-delay-ms': '60', 'das-ms': '100' },
    ...{ 'arr-ms': '0', 'soft-drop-ms': '5', 'slam-ms': '150' },
  })
  await expect(gameOf(page)).toBeFocused()
  await expect(page.locator('[data-part=well] [data-kind=G]')).toHaveCount(2 * 11)
  await openPanel(page, 'Custom')
  await expect(field('Width')).toHaveValue('12')
})

test('a language is remembered, and changing it keeps the game', async ({ page }) => {
  await open(page, '?mode=zen')
  await page.keyboard.press('Space')
  const well = await cellsOf(page, 'well')
  const panel = await openPanel(page, 'Language')
  await expect(panel).toContainText('made by a language model')
  await button(panel, 'Deutsch').click()
  await expect(page.locator('[data-part=stats]')).toContainText('Punkte')
  await expect(gameOf(page)).toBeFocused()
  expect(await cellsOf(page, 'well')).toBe(well)
  await open(page, 'embed.html')
  await expect(page.locator('html')).toHaveAttribute('lang', 'de')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Blocks auf deiner Website')
  await open(page, './?lang=ja')
  await expect(page.locator('[data-part=stats]')).toContainText('スコア')
})

test.describe(() => {
  test.use({ locale: 'es-MX' })

  test('a first visit is in the language of the browser', async ({ page }) => {
    await open(page)
    await expect(page.locator('[data-part=stats]')).toContainText('Puntos')
  })
})

test('storage that throws is harmless', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError')
      },
    }),
  )
  await open(page)
  await button(await openPanel(page, 'Language'), '简体中文').click()
  await page.getByRole('link', { name: '马拉松' }).click()
  await page.reload()
  await expect(page.locator('[data-part=stats]')).toContainText('得分')
  await page.keyboard.press('Space')
  await expect(gameOf(page)).toHaveAttribute('data-status', 'playing')
})

test('what is typed in a panel outlasts a click outside it, until another game', { tag: '@slow' }, async ({ page }) => {
  await open(page)
  const fields = Object.entries({ Custom: 'Width', Replays: 'A replay’s link', Editor: 'A fumen code' })
  for (const [name, label] of fields) {
    await (await openPanel(page, name)).getByLabel(label).first().fill('17')
    await page.mouse.click(5, 5)
    await expect(panelOf(page)).toHaveCount(0)
    await expect((await openPanel(page, name)).getByLabel(label).first()).toHaveValue('17')
    await page.keyboard.press('Escape')
  }
  await modeLink(page, 'Zen').click()
  await expect((await openPanel(page, 'Custom')).getByLabel('Width')).toHaveValue('10')
})

test('the current mode stays in view when a phone is turned', { tag: '@slow' }, async ({ page }) => {
  const upright = { width: 360, height: 640 }
  await page.setViewportSize(upright)
  await open(page, '?mode=dig')
  for (const size of [{ width: 740, height: 360 }, upright]) {
    await page.setViewportSize(size)
    await expect(modeLink(page, 'Dig')).toBeInViewport({ ratio: 0.9 })
  }
})
