// `<blocks-replay>`, and the pictures that a viewer and a result card save.
import { createGame, presets } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { createMatch, encodeMatch } from '@blocks/core/match'
import { encodeReplay } from '@blocks/core/replay'
import { en } from '@blocks/react/labels/en'
import { violationsOn } from '../support/axe.mjs'
import { test as base, expect } from '../support/hosts.mjs'
import { decodeWell, savedBy } from '../support/pictures.mjs'
import { frames } from '../support/player.mjs'
import { documentOf } from '../support/site.mjs'

const LOADER = '<script type="module" src="/blocks/blocks.js"></script>'
const STRICT = { 'content-security-policy': "default-src 'none'; script-src 'self'; img-src 'self'" }

/** Three seconds, in which an O and then a T are dropped, the T after a needless step. */
function shortGame(moreMs = 0) {
  const game = createGame({ rules: presets.zen(), board: 'GG......GG', queue: 'OT', record: true })
  game.start()
  for (const actions of [['hardDrop'], ['left', 'right', 'hardDrop'], []]) {
    game.advance(1000)
    for (const action of actions) game.act(action)
  }
  game.advance(moreMs)
  game.end()
  return encodeReplay(game)
}
const ENDING = ['....T.....', '...TTT....', '....OO....', 'GG..OO..GG']

/** A whole Sprint at a beginner's pace: two seconds of thought for each piece, and then one key after another. */
function slowSprint() {
  const game = createGame({ rules: presets.sprint(), seed: 'gif', record: true })
  game.start()
  while (!game.snapshot().over) {
    game.advance(2000)
    for (const action of suggest(game).actions) {
      game.act(action)
      game.advance(120)
    }
  }
  return game
}

/** Where the well is in a card with cells of this size: past the margin and the held piece, and over the figures. */
const wellOf = (cell, rows) => ({ left: 3 * cell, bottom: 2.25 * cell, cell, columns: 10, rows })

const test = base.extend({
  /** Opens a page under a strict policy, with `before` and then one replay. */
  show: ({ page, site, complaints }, use) =>
    use(async (replay, attributes = '', before = '') => {
      void complaints
      const body = `<main>${before}<blocks-replay theme="light" replay="${replay}" ${attributes}></blocks-replay></main>`
      await page.goto(site.add('html', documentOf(LOADER, body), STRICT))
      const viewer = page.locator('blocks-replay')
      await viewer.evaluate((element) => element.ready)
      await frames(page)
      return viewer
    }),
})

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const timeOf = async (viewer) => Number(await viewer.getByRole('slider', { name: en.timeline }).inputValue())

test('a replay waits to be played, has no coach, stores nothing and leaves the keys alone', async ({
  show,
  page,
  wait,
}) => {
  const viewer = await show(`https://example.com/#replay=${shortGame()}`)
  await page.keyboard.press('Space')
  await wait(1000)
  expect(await timeOf(viewer)).toBe(0)
  await expect(viewer.locator('[data-faults], [data-tool=bot]')).toHaveCount(0)
  await button(viewer, en.play).click()
  await wait(5000)
  expect(await timeOf(viewer)).toBe(3000)
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length])).toEqual([0, 0])
  await viewer.evaluate((element) => (element.coach = true))
  await expect(viewer.locator('[data-faults="1"], [data-tool=bot]')).toHaveCount(2)
})

test('autoplay plays only in view, loops, and does not overrule the reader', async ({ show, page, wait }) => {
  const viewer = await show(shortGame(), 'autoplay loop', '<br>'.repeat(200))
  const scrollTo = async (top) => (
    await page.evaluate((top) => scrollTo(0, top), top),
    await frames(page),
    frames(page)
  )
  await wait(1000)
  expect(await timeOf(viewer)).toBe(0)
  await scrollTo(9999)
  await wait(1000)
  await scrollTo(0)
  await wait(1000)
  expect(await timeOf(viewer)).toBe(1000)
  await scrollTo(9999)
  await wait(4000)
  expect(await timeOf(viewer), 'in its second round').toBeLessThan(1000)
  await button(viewer, en.pause).click()
  await scrollTo(0)
  await scrollTo(9999)
  await expect(button(viewer, en.play)).toBeVisible()
})

test('autoplay respects reduced motion', async ({ show, page, wait }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  const viewer = await show(shortGame(), 'autoplay')
  await wait(1000)
  expect(await timeOf(viewer)).toBe(0)
})

test('a match’s replay is shown with its names, and leads to no match', async ({ show, page, wait }) => {
  const match = createMatch({ players: [{ name: '<b>Ann</b>' }, { name: 'Bo' }], record: true })
  match.start()
  match.advance(2000)
  match.games[1].end()
  const viewer = await show(encodeMatch(match))
  await expect(viewer.locator('[part=nameplate]')).toHaveText(['<b>Ann</b>', 'Bo'])
  await wait(1000)
  expect(await timeOf(viewer)).toBe(0)
  await button(viewer, en.play).click()
  await page.keyboard.press('Escape')
  await wait(1000)
  expect(await timeOf(viewer)).toBe(1000)
  await button(viewer, en.picture).click()
  expect((await savedBy(page, button(viewer, en.savePng))).name).toMatch(/\.png$/)
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length])).toEqual([0, 0])
})

test('a bad replay gets a message in place', async ({ show }) => {
  for (const text of [shortGame().slice(0, -3), 'blocksmatch1-AAAA']) {
    await expect((await show(text)).getByRole('alert')).toHaveText(en.replayDamaged)
  }
})

test('a replay on the game’s tag names the tag that shows it', async ({ visit, complaints }) => {
  await visit(`${LOADER}<blocks-game replay="${shortGame()}"></blocks-game>`)
  await expect.poll(() => complaints.join()).toContain('<blocks-replay>')
  complaints.length = 0
})

test('the viewer saves the result as a PNG and a stretch as a GIF, whose code comes only then', async ({
  show,
  page,
  context,
}) => {
  const viewer = await show(shortGame())
  const asked = []
  page.on('request', (request) => asked.push(request.url()))
  await button(viewer, en.picture).click()
  const png = await savedBy(page, button(viewer, en.savePng))
  expect((await decodeWell(context, png, wellOf(40, 4))).first).toEqual(ENDING)
  expect(await violationsOn({ page, root: viewer })).toEqual([])
  expect(asked.join()).not.toMatch(/\/gif-/)

  await viewer.getByRole('slider', { name: en.gifFrom }).fill('1')
  await context.clock.resume()
  const gif = await decodeWell(context, await savedBy(page, button(viewer, en.saveGif)), wellOf(16, 4))
  expect(gif).toMatchObject({ loops: true, durationMs: 3050, last: ENDING })
  expect(gif.first).toEqual(['..........', '..........', ...ENDING.slice(2)])
  expect(asked.join()).toMatch(/\/gif-/)
})

test('the result card saves its game as a PNG', async ({ open, page, context }) => {
  const game = await open({ mode: 'zen', theme: 'light', board: 'GG......GG', queue: 'OT' })
  await page.locator('blocks-game').evaluate(({ game }) => (game.act('hardDrop'), game.act('hardDrop'), game.end()))
  await context.clock.resume()
  await page.waitForTimeout(1000)
  await button(game.root, en.picture).click()
  const png = await savedBy(page, button(game.root, en.savePng))
  expect((await decodeWell(context, png, wellOf(40, 4))).first).toEqual(ENDING)
})

test('a stretch past the limit is refused before any work, and work can be cancelled', async ({ show, page, wait }) => {
  const viewer = await show(shortGame(11 * 60_000))
  page.on('download', () => expect(false, 'nothing is saved').toBe(true))
  await button(viewer, en.picture).click()
  await viewer.getByRole('slider', { name: en.gifFrom }).fill('0')
  await expect(viewer.getByRole('alert')).toContainText('up to 10 minutes')
  await expect(button(viewer, en.saveGif)).toBeDisabled()
  await viewer.getByRole('slider', { name: en.gifTo }).fill('600')
  await button(viewer, en.saveGif).click()
  await expect(viewer.getByRole('progressbar')).toBeVisible()
  await button(viewer, en.gifCancel).click()
  await wait(5000)
  await expect(viewer.getByRole('progressbar')).toHaveCount(0)
  await expect(viewer.getByRole('status').last()).toHaveText('')
})

test('a whole slow Sprint is a GIF of under 2 MB, made while the page goes on @slow', async ({
  show,
  page,
  context,
}) => {
  const sprint = slowSprint()
  const { over, rows } = sprint.snapshot()
  expect(over.reason).toBe('finished')
  const viewer = await show(encodeReplay(sprint))
  await context.clock.resume()
  await button(viewer, en.picture).click()
  const saving = savedBy(page, button(viewer, en.saveGif))
  await expect.poll(() => viewer.getByRole('progressbar').evaluate(({ value }) => value > 0 && value < 100)).toBe(true)
  const file = await saving
  expect(file.bytes.length).toBeLessThan(2_000_000)
  expect((await decodeWell(context, file, wellOf(16, 20))).last).toEqual(rows.slice(0, 20).reverse())
})
