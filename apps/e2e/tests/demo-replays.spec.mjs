import { readFile } from 'node:fs/promises'
import { createGame, presets } from '@blocks/core'
import { encodeReplay, verifyReplay } from '@blocks/core/replay'
import { expect } from '@playwright/test'
import { button, cellsOf, copyBy, gameOf, open, openPanel, panelOf, parametersOf } from '../support/demo.mjs'
import { resultOf, SHORT_GAME, test, topOut } from '../support/demo.mjs'
import { findFaults } from '../support/layout.mjs'

const timeline = (page) => page.getByRole('slider', { name: 'Timeline' })

function record(options) {
  const game = createGame({ seed: 'recorded', ...options, record: true })
  for (const action of ['left', 'hardDrop', 'rotateCw', 'hardDrop']) {
    game.act(action)
    game.advance(300)
  }
  return encodeReplay(game)
}

test('a game can be watched, and its link shows the same game to someone else', async ({ page, browser }) => {
  await open(page, `?${SHORT_GAME}`)
  await topOut(page)
  const score = await gameOf(page).locator('[data-part=stats] [data-stat=score]').textContent()
  const well = await cellsOf(page, 'well')
  const link = await copyBy(page, button(resultOf(page), 'Copy link'))
  await button(resultOf(page), 'Watch').click()
  await expect(timeline(page)).toBeVisible()
  await button(page, 'Back to the game').click()
  await expect(gameOf(page)).toBeFocused()
  await expect(resultOf(page)).toBeVisible()
  await button(resultOf(page), 'Watch').click()
  await expect(timeline(page)).toBeVisible()
  await page.goBack()
  await expect(resultOf(page)).toBeVisible()
  expect(await cellsOf(page, 'well')).toBe(well)

  const other = await browser.newPage()
  await open(other, link)
  await timeline(other).press('End')
  await expect(other.locator('[data-stat=score]')).toHaveText(score)
  expect(await cellsOf(other, 'well')).toBe(well)
  await other.close()
})

test('the bulb is lit while the bot’s choice shows, and the controls stay in any box', async ({ page }) => {
  const game = createGame({ rules: presets.marathon(), seed: 'recorded', record: true })
  // Left and back is a fault, which gives the controls one more row.
  for (const action of ['left', 'right', 'hardDrop', 'left']) game.act(action)
  game.advance(60_000)
  await open(page, `frame.html?lang=de#replay=${encodeReplay(game)}`)
  const bulb = page.locator('[data-tool=bot]')
  await expect(bulb).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)')
  await bulb.click()
  await expect(page.locator('[data-layer=hint] > *')).toHaveCount(4)
  await expect(bulb).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)')

  for (const [width, height] of [
    [200, 200],
    [360, 640],
    [500, 200],
    [600, 260],
    [640, 320],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height })
    await expect.soft(page.locator('[data-part=transport]'), `${width} by ${height}`).toBeInViewport({ ratio: 1 })
    expect.soft(await gameOf(page).evaluate(findFaults), `${width} by ${height}`).toEqual([])
    expect.soft((await page.locator('[data-part=well]').boundingBox()).height).toBeGreaterThan(height / 2)
  }
})

test('a saved file verifies in Node, and opens again', async ({ page }) => {
  await open(page, `?${SHORT_GAME}`)
  await topOut(page)
  const [download] = await Promise.all([page.waitForEvent('download'), button(resultOf(page), 'Save').click()])
  const text = await readFile(await download.path(), 'utf8')
  expect(download.suggestedFilename()).toMatch(/^blocks-\w{8}\.txt$/)
  expect(verifyReplay(text, { rules: presets.zen({ height: 6 }), seed: 'short' }).status).toBe('over')

  const panel = await openPanel(page, 'Replays')
  await panel.getByLabel('choose a file').setInputFiles(await download.path())
  await expect(timeline(page)).toBeVisible()
  expect(new URL(page.url()).hash).toBe(`#replay=${text.trim()}`)
})

test('a challenge carries the seed and the rules', async ({ page }) => {
  await open(page, '?mode=zen&height=6')
  await topOut(page)
  await button(resultOf(page), 'Challenge').click()
  const link = await copyBy(page, button(panelOf(page), 'Copy link'))
  expect(parametersOf(link)).toEqual({ mode: 'zen', height: '6', seed: await page.locator('bdi').textContent() })
  await button(panelOf(page), 'Play this deal').click()
  await expect(page).toHaveURL(link)
  await expect(gameOf(page)).toHaveAttribute('data-status', 'ready')
  await expect(gameOf(page)).toBeFocused()
})

test('a challenge from a replay carries rules that no preset gives, and its position', async ({ page }) => {
  const rules = { ...presets.sprint(), goalLines: 7, previews: 2 }
  await open(page, `#replay=${record({ rules, board: 'GGG.GGGGGG', queue: 'OOI' })}`)
  await button(page, 'Challenge').click()
  await button(panelOf(page), 'Play this deal').click()
  const parameters = parametersOf(page.url())
  expect({ ...parameters, rules: JSON.parse(parameters.rules) }).toEqual({
    ...{ rules, seed: 'recorded', board: 'GGG.GGGGGG', queue: 'OOI' },
  })
  await expect(page.locator('[data-stat=linesLeft]')).toHaveText('7')
  await expect(page.locator('[data-part=well] [data-kind=G]')).toHaveCount(9)
})

test('pasted text opens, and a damaged one gets a message and stays to be mended', async ({ page }) => {
  const replay = record({ rules: presets.marathon() })
  await open(page)
  const panel = await openPanel(page, 'Replays')
  await page.keyboard.insertText(replay.slice(0, -3))
  await button(panel, 'Watch').click()
  await expect(panel.getByRole('alert')).toContainText('cut off or altered')
  await expect(panel.getByRole('textbox')).toHaveValue(replay.slice(0, -3))
  await panel
    .getByLabel('choose a file')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.alloc(4_000_001) })
  await expect(panel.getByRole('alert')).toContainText('too long')
  await panel.getByRole('textbox').fill(` "https://example.com/#replay=${replay.replace(/.{40}/g, '$&\n')}" `)
  await button(panel, 'Watch').click()
  await expect(timeline(page)).toBeVisible()
  await expect(page.locator('[data-part=game]:focus-within')).toBeVisible()
})

test('a replay too long for an address opens from a file, and survives a reload', async ({ page }) => {
  const game = createGame({ rules: presets.zen(), seed: 'long', record: true })
  for (let step = 0; step < 200_000; step++) {
    game.act(step % 2 ? 'left' : 'right')
    game.advance(100)
  }
  const buffer = Buffer.from(encodeReplay(game))
  expect(buffer.length).toBeGreaterThan(500_000)
  await open(page)
  const panel = await openPanel(page, 'Replays')
  await panel.getByLabel('choose a file').setInputFiles({ name: 'long.txt', mimeType: 'text/plain', buffer })
  await expect(page.locator('bdi')).toHaveText('long')
  expect(new URL(page.url()).hash).toBe('')
  await page.reload()
  await expect(page.locator('bdi')).toHaveText('long')
})

test('a panel pauses a game that is played on from a replay', async ({ page }) => {
  await open(page, `#replay=${record({ rules: presets.zen() })}`)
  await button(page, 'Play on from here').click()
  await expect(page.getByRole('application')).toHaveAttribute('data-status', 'playing')
  await openPanel(page, 'Editor')
  await expect(gameOf(page)).toHaveAttribute('data-status', 'paused')
})
