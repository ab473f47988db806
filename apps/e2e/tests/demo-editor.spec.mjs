import { expect } from '@playwright/test'
import {
  button,
  copyBy,
  gameOf,
  open,
  openPanel,
  panelOf,
  parametersOf,
  resultOf,
  SIDEWAYS,
  test,
} from '../support/demo.mjs'
import { centreOf, fingersOn } from '../support/fingers.mjs'
import { PHONE } from '../support/hosts.mjs'
import { decodeWell, savedBy } from '../support/pictures.mjs'

const PICTURE = 'T.........\nGGG....GGG'

const pasteField = (panel) => panel.getByLabel('A fumen code')
const verdictOf = (panel) => panel.locator('[data-verdict]')
const cell = (panel, column, row = 1) =>
  panel.getByRole('gridcell', { name: new RegExp(`column ${column}, row ${row}$`) })

/** The letters of the painted cells, in reading order. */
const painted = (panel) =>
  panel.locator('.canvas [data-kind]').evaluateAll((cells) => cells.map(({ dataset }) => dataset.kind).join(''))

async function openEditor(page, link, ...sections) {
  await open(page, link)
  const panel = await openPanel(page, 'Editor')
  for (const section of sections) await panel.getByText(section).click()
  return panel
}

test('a puzzle is painted with the mouse, checked, tried, and passed on', async ({ page }) => {
  const panel = await openEditor(page, './', 'Title and text')
  await panel.getByLabel('Title').fill('<b>Mine</b>')
  await cell(panel, 1).hover()
  await page.mouse.down()
  await cell(panel, 10).hover()
  await page.mouse.up()
  await expect(verdictOf(panel)).toContainText('Row 1 from the floor is full')
  for (const column of [4, 5, 6, 7]) await cell(panel, column).click()
  await panel.getByLabel('Queue').fill('o')
  await expect(verdictOf(panel)).toContainText('cannot be solved')
  await panel.getByLabel('Hold', { exact: true }).selectOption('I')
  await expect(verdictOf(panel)).toContainText('It can be solved')

  const link = await copyBy(page, button(panel, 'Copy link'))
  const snippet = await copyBy(page, button(panel, 'Copy snippet'))
  await button(panel, 'Try it').click()
  expect(page.url()).toBe(link)
  await expect(page.locator('[data-part=goal] b')).toHaveText('<b>Mine</b>')
  await expect(gameOf(page)).toBeFocused()
  for (const key of ['c', 'Space']) await page.keyboard.press(key)
  await expect(resultOf(page)).toContainText('Solved!')

  await page.reload()
  await button(page, 'Edit').click()
  await expect(panelOf(page).getByLabel('Hold', { exact: true })).toHaveValue('I')
  expect(await copyBy(page, button(panelOf(page), 'Copy link'))).toBe(link)

  await page.goto('frame.html')
  await page.setContent(snippet)
  await expect(page.locator('blocks-game [data-part=goal]')).toContainText('Clear 1 line')
})

test('the keys paint and undo, and the draft outlasts Esc and a reload', async ({ page }) => {
  const panel = await openEditor(page)
  await expect(panel.getByRole('grid')).toBeFocused()
  await page.keyboard.type('tt.s')
  for (const key of ['Space', 'ArrowUp', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Control+z'])
    await page.keyboard.press(key)
  await expect.poll(() => painted(panel)).toBe('GGTTSG')
  await expect(cell(panel, 7, 2)).toHaveAttribute('aria-selected', 'true')

  await page.keyboard.press('Escape')
  await page.reload()
  await openPanel(page, 'Editor')
  await expect.poll(() => painted(panel)).toBe('GGTTSG')
  await button(panel, 'Start over').click()
  await expect.poll(() => painted(panel)).toBe('')
  await button(panel, 'Undo').click()
  await expect.poll(() => painted(panel)).toBe('GGTTSG')
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('a finger paints a stroke with the chosen brush, and the panel stays still', async ({ page }) => {
    await page.addInitScript(() => (window.realTimers = { setTimeout, clearTimeout, requestAnimationFrame }))
    const panel = await openEditor(page)
    const fingers = await fingersOn(page)
    await panel.getByRole('radio', { name: 'L', exact: true }).tap()
    const [from, to] = [await centreOf(cell(panel, 1)), await centreOf(cell(panel, 1, 4))]
    await fingers.swipe(from, 0, to.y - from.y, 2)
    await expect.poll(() => painted(panel)).toBe('LLLL')
    expect(await centreOf(cell(panel, 1))).toEqual(from)
  })
})

test('a picture is played in a mode with a chosen queue', async ({ page }) => {
  const panel = await openEditor(page, './', 'Play it in a mode')
  await pasteField(panel).fill(`  ${PICTURE.toLowerCase()}\nIIIIIIIIII\n`)
  await expect(panel.getByRole('status').first()).toContainText('Full rows were removed: 1')
  await expect(panel.locator('.canvas [data-kind]')).toHaveCount(7)
  await panel.getByLabel('Queue').fill('i, q')
  await expect(verdictOf(panel)).toContainText('The queue has “q”')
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
  const panel = await openPanel(page, 'Editor')
  for (const section of ['Play it in a mode', 'As a fumen']) await panel.getByText(section).click()
  const code = await copyBy(page, button(panel.getByRole('group', { name: 'The game’s stack' }), 'Copy'))
  await pasteField(panel).fill(code.slice(0, -2))
  await expect(panel.getByRole('alert')).toContainText('cut off or altered')
  expect(await painted(panel)).toBe('')
  await panel.getByLabel('Queue').fill('LL')
  await pasteField(panel).fill(`https://example.com/?${code.replace('v115@', 'D115%40').replaceAll('+', ' ')}`)
  await button(panel, 'Play').click()
  expect(parametersOf(page.url())).toEqual({ mode: 'zen', board: 'T...OO....\nGGG.OO.GGG', queue: 'IJLSZT' })
})

test('any page of a fumen can be played, pasted with the focus on the well', async ({ page }) => {
  const panel = await openEditor(page)
  // An I, a T and an O, side by side on the floor.
  await page.evaluate(() => navigator.clipboard.writeText('v115@vhCxOJ1wBTtB'))
  await page.keyboard.press('ControlOrMeta+v')
  await expect(panel.getByLabel('Queue')).toHaveValue('ITO')
  await panel.getByLabel('Page (1–3)').selectOption({ label: '3' })
  await panel.getByText('Play it in a mode').click()
  await panel.getByLabel('Mode').selectOption('marathon')
  await button(panel, 'Play').click()
  expect(parametersOf(page.url())).toEqual({ mode: 'marathon', board: '.....T....\nIIIITTT...', queue: 'O' })
})

test('a position goes out as a tag, an SVG and a PNG, in which the browser finds its cells', async ({
  page,
  context,
}) => {
  const panel = await openEditor(page, './', 'Title and text', 'As a diagram')
  await pasteField(panel).fill(PICTURE)
  await panel.getByLabel('Queue').fill('io')
  await panel.getByLabel('Title').fill('"<b>" & me')
  expect(await copyBy(page, button(panel, 'Copy tag'))).toBe(
    '<blocks-board next="IO" label="&quot;&lt;b>&quot; &amp; me">\n  T.........\n  GGG....GGG\n</blocks-board>',
  )
  for (const [format, cell] of Object.entries({ SVG: 24, PNG: 48 })) {
    const file = await savedBy(page, button(panel, `Save ${format}`))
    const { first } = await decodeWell(context, file, { left: 0, bottom: 0, cell, columns: 10, rows: 2 })
    expect(first, format).toEqual(PICTURE.split('\n'))
  }
})

test('a stack that a fumen cannot hold says so', async ({ page }) => {
  const panel = await openEditor(page, '?width=8', 'As a fumen')
  await expect(panel.getByText('10 wide')).toBeVisible()
})

test('under a browser’s translator, editing goes on and the verdict stays right', async ({ page }) => {
  const panel = await openEditor(page)
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.querySelector('dialog[open]'), NodeFilter.SHOW_TEXT)
      const texts = []
      while (walker.nextNode())
        if (!walker.currentNode.parentElement.closest('font, textarea, option')) texts.push(walker.currentNode)
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }))
    })
  await panel.getByLabel('Queue').fill('I')
  for (const [picture, verdict] of [
    ['IIIIIIIIII\nGGG....GGG', 'It can be solved'],
    ['GGG.?', 'It can be solved'],
    ['GG.....GGG', 'cannot be solved'],
  ]) {
    await translate()
    await pasteField(panel).fill(picture)
    await expect(verdictOf(panel)).toContainText(verdict)
  }
  await expect(panel.getByText('Full rows')).toHaveCount(0)
})

test('Edit resumes the changes that a click outside the panel left', async ({ page }) => {
  const panel = await openEditor(page)
  await page.keyboard.type('gggggg')
  await panel.getByLabel('Queue').fill('I')
  await button(panel, 'Try it').click()
  await button(page, 'Edit').click()
  await panel.getByLabel('Queue').fill('TSZ')
  await page.mouse.click(5, 5)
  await button(page, 'Edit').click()
  await expect(panel.getByLabel('Queue')).toHaveValue('TSZ')
})

test('in German, Undo does not read as Back', async ({ page }) => {
  await expect(button(await openEditor(page, '?lang=de'), 'Rückgängig')).toBeVisible()
})

test.describe('on a phone on its side', () => {
  test.use(SIDEWAYS)

  test('the floor of a low or a tall well is in view with every brush', async ({ page }) => {
    const panel = await openEditor(page)
    async function expectInView() {
      const foot = await panel.locator('.panel-foot').boundingBox()
      for (const part of [cell(panel, 1), ...(await panel.getByRole('radio').all()), button(panel, 'Undo')]) {
        await expect(part).toBeInViewport({ ratio: 1 })
        const { y, height } = await part.boundingBox()
        expect(y + height).toBeLessThanOrEqual(foot.y)
      }
    }
    await expectInView()
    await pasteField(panel).fill('G.........\n'.repeat(36))
    await page.keyboard.press('Escape')
    await openPanel(page, 'Editor')
    await expectInView()
    await page.setViewportSize({ width: 640, height: 360 })
    await expectInView()
  })
})
