// `<blocks-board>`, through `blocks.js`.
import { gzipSync } from 'node:zlib'
import { writeFumen } from '@blocks/core/fumen'
import { toDrawing } from '@blocks/core/picture'
import { de } from '@blocks/react/labels/de'
import { violationsOn } from '../support/axe.mjs'
import { fingersOn } from '../support/fingers.mjs'
import { test as base, expect, PHONE } from '../support/hosts.mjs'
import { drawnIn } from '../support/pictures.mjs'
import { fillsIn, print } from '../support/print.mjs'
import { documentOf, script } from '../support/site.mjs'

const LOADER = '<script type="module" src="/blocks/blocks.js"></script>'
const STRICT = { 'content-security-policy': "default-src 'none'; script-src 'self'; img-src 'self'" }
const ROWS = ['GGG....GGG', 'GGTTTGGGGG']
const board = (attributes = '', text = `\n  ${ROWS.join('\n  ')}\n`) =>
  `<blocks-board ${attributes}>${text}</blocks-board>`

const MARKUP = '<img src=x onerror=alert(1)>'
const LESSON = writeFumen([
  { field: ROWS[0], piece: { kind: 'I', cells: [3, 4, 5, 6].map((x) => ({ x, y: 0 })) }, comment: MARKUP },
  { field: 'GGGIIIIGGG', comment: 'Full' },
  { field: '', comment: 'Gone' },
])

const test = base.extend({
  /** Opens a page under a strict policy, waits for its first diagram, and gives that. */
  show: ({ page, site, complaints }, use) =>
    use(async (body) => {
      void complaints
      await page.goto(site.add('html', documentOf(script('/probes.js') + LOADER, `<main>${body}</main>`), STRICT))
      const first = page.locator('blocks-board').first()
      await first.evaluate((element) => element.ready)
      return first
    }),
})

test('a diagram is drawn from its text, and follows its text and its properties', async ({ show, page }) => {
  const diagram = await show(board('next="TIO" hold="S"', ROWS.join('<br>')))
  expect(await drawnIn(diagram)).toEqual(ROWS)
  await expect(diagram.getByRole('img')).toHaveAccessibleName(/Hold: S\. Next: T, I, O\. Row 2: 3 garbage, 4 empty/)
  await diagram.evaluate((element) => Object.assign(element, { textContent: 'TT..', outline: 't', height: 2 }))
  expect(await drawnIn(diagram)).toEqual(['....', 'tt..'])
  await diagram.evaluate((element, fumen) => Object.assign(element, { fumen, outline: null, page: 2 }).ready, LESSON)
  expect(await drawnIn(diagram)).toEqual(['..........', 'GGGIIIIGGG'])
  expect(await diagram.evaluate(({ page, playable }) => [page, playable])).toEqual([2, undefined])
  expect(await violationsOn({ page, root: diagram })).toEqual([])
})

test('a hundred diagrams fetch under 15 kB, start no timer and store nothing, and all are printed', async ({
  show,
  page,
  wait,
}) => {
  const fetched = []
  page.on('response', (response) => response.url().includes('/blocks/') && fetched.push(response.body()))
  await show(`<p>${board('theme="arcade"', 'I...')}</p>`.repeat(100))
  await expect(page.getByRole('img')).toHaveCount(100)
  await wait(100)
  await page.evaluate(() => (window.probes.wakeUps = 0))
  await wait(60_000)
  expect(await page.evaluate(() => [window.probes.wakeUps, localStorage.length, sessionStorage.length])).toEqual([
    0, 0, 0,
  ])
  const sizes = (await Promise.all(fetched)).map((code) => gzipSync(code, { level: 9 }).length)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(15_000)
  expect(fillsIn(await print(page), '0 1 1')).toBe(100)
})

test('a plain diagram has its final size before its code has come', async ({ page, site }) => {
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route(/blocks-board-/, (route) => released.then(() => route.continue()))
  const body = board() + board('next="TI"') + board('height="6" style="--blocks-cell-size: 10px"')
  await page.goto(site.add('html', documentOf(LOADER, body)), { waitUntil: 'domcontentloaded' })
  const sizes = () =>
    page.locator('blocks-board').evaluateAll((all) => all.map((one) => [one.offsetWidth, one.offsetHeight]))
  const before = await sizes()
  release()
  await expect(page.getByRole('img')).toHaveCount(3)
  expect(await sizes()).toEqual(before)
})

test('every letter has a colour of its own, the same as in an SVG', async ({ show }) => {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
  const diagram = await show(board('theme="light" pieces="pentominoes"', letters))
  const shown = await diagram
    .locator('[data-kind]')
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).backgroundColor))
  const asRgb = (hex) =>
    `rgb(${hex
      .match(/\w\w/g)
      .map((level) => parseInt(level, 16))
      .join(', ')})`
  const { patches } = toDrawing({ board: letters }, { pieces: 'pentominoes' })
  expect(shown).toEqual(patches.slice(-26).map(({ color }) => asRgb(color)))
  expect(new Set(shown).size).toBe(26)
})

test('a bad value gives a message in place, in the language of the page', async ({ show }) => {
  const diagram = await show(board('lang="de" hold="TT"'))
  await expect(diagram.getByRole('alert')).toHaveText(
    `${de.diagramFault}hold must be the letter of one piece, not "TT".`,
  )
})

test('a lesson takes the arrow keys only while it has the focus, and its comments stay text', async ({
  show,
  page,
}) => {
  const lesson = await show(board(`fumen="${LESSON}"`, ''))
  await page.evaluate(() => {
    window.heard = []
    addEventListener('keydown', (event) => window.heard.push(event.key))
    addEventListener('blocks:page', (event) => window.heard.push(event.detail.page))
  })
  await expect(lesson.getByText(MARKUP)).toBeVisible()
  for (const key of ['ArrowRight', 'Tab', 'ArrowRight', 'End', 'ArrowRight', 'j']) await page.keyboard.press(key)
  await expect(lesson.getByText('Gone')).toBeVisible()
  expect(await page.evaluate(() => window.heard)).toEqual(['ArrowRight', 'Tab', 2, 3, 'j'])
})

test('a playable diagram fetches the game only when asked, and stores nothing of it', async ({ show, page, wait }) => {
  const diagram = await show(board('playable next="I"'))
  expect(await page.evaluate(() => performance.getEntries().filter(({ name }) => /blocks-game-/.test(name)))).toEqual(
    [],
  )
  await diagram.getByRole('button', { name: 'Play from here' }).click()
  const game = diagram.locator('blocks-game')
  await expect(game.locator('[data-part=game]')).toBeFocused()
  await page.keyboard.press('Space')
  await wait(1000)
  expect(await game.evaluate(({ game }) => game.snapshot().lines)).toBe(1)
  await diagram.getByRole('button', { name: 'Back to the diagram' }).click()
  await wait(1000)
  expect(await drawnIn(diagram)).toEqual(ROWS)
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length])).toEqual([0, 0])
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('a swipe turns a page, and a wide diagram fits', async ({ show, page }) => {
    const lesson = await show(board(`fumen="${LESSON}"`, '') + board('', 'G'.repeat(40)))
    const fingers = await fingersOn(page)
    await fingers.swipe(lesson.getByRole('img'), -80, 4)
    await expect(lesson.getByText('Full')).toBeVisible()
    await fingers.swipe(lesson.getByRole('img'), 80, 0)
    await expect(lesson.getByText(MARKUP)).toBeVisible()
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  })
})
