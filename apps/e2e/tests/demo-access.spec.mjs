import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'
import {
  button,
  gameOf,
  open,
  openPanel,
  panelOf,
  resultOf,
  SHORT_GAME,
  SIDEWAYS,
  test,
  topOut,
} from '../support/demo.mjs'

const UPRIGHT = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }
const DESKTOP = { viewport: { width: 1280, height: 720 } }

const ENGLISH = {
  lang: 'en',
  menu: 'Menu',
  panels: ['Custom', 'Editor', 'Replays', 'Language'],
  challenge: 'Challenge',
  watch: 'Watch',
}
const GERMAN = {
  lang: 'de',
  menu: 'Menü',
  panels: ['Anpassen', 'Editor', 'Replays', 'Sprache'],
  challenge: 'Fordern',
  watch: 'Ansehen',
}

/** Goes to every page and panel, and calls `check` at each. */
async function tour(page, { lang, menu, panels, challenge, watch }, check) {
  await open(page, `?lang=${lang}&width=1`)
  await check('the game, under a notice')
  if (await button(page, menu).isVisible()) {
    await button(page, menu).click()
    await check('the menu')
    await page.keyboard.press('Escape')
  }
  for (const name of panels) {
    const panel = await openPanel(page, name, menu)
    for (const field of await panel.locator('textarea, [inputmode]').first().all()) await field.fill('v115@x')
    await check(name)
    await page.keyboard.press('Escape')
    await expect(gameOf(page)).toBeFocused()
  }
  await open(page, `?lang=${lang}&${SHORT_GAME}`)
  await topOut(page)
  await check('the result')
  await button(page, challenge).click()
  await check('the challenge')
  await page.keyboard.press('Escape')
  await button(page, watch).click()
  await page.getByRole('slider').press('End')
  await check('the replay')
  for (const name of ['embed.html', 'frame.html']) {
    await open(page, `${name}?lang=${lang}`)
    await check(name)
  }
}

/** The texts that reach out of their box or out of the window's width. */
const findOverflow = () =>
  [...document.querySelectorAll('html, dialog, dialog > *, dt, button, a, label, legend, p, h1, h2, pre')]
    .filter((element) => element.checkVisibility() && getComputedStyle(element).clipPath === 'none')
    .filter((element) => {
      const { left, right } = element.getBoundingClientRect()
      const isOutside = !element.closest('header nav') && (left < -1 || right > screen.width + 1)
      return isOutside || (element.clientWidth && element.scrollWidth > element.clientWidth + 1)
    })
    .map((element) => `${element.localName}: ${element.textContent.slice(0, 40)}`)

/** The choices that are wider than their list shows when it is closed, with 24 px for its arrow. */
function findCutChoices() {
  const pen = document.createElement('canvas').getContext('2d')
  return [...document.querySelectorAll('.field select')]
    .filter((select) => select.checkVisibility())
    .flatMap((select) => {
      const { font, paddingLeft, paddingRight } = getComputedStyle(select)
      const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 24
      pen.font = font
      return [...select.options].map(({ text }) => text).filter((text) => pen.measureText(text).width > room)
    })
}

for (const [name, device] of Object.entries({ 'an upright phone': UPRIGHT, 'a desktop': DESKTOP })) {
  for (const colorScheme of ['light', 'dark']) {
    test.describe(`on ${name}, ${colorScheme}`, () => {
      test.use({ ...device, colorScheme, reducedMotion: 'reduce' })

      test('axe finds nothing on any page or panel', async ({ page }) => {
        test.slow()
        await tour(page, ENGLISH, async (place) => {
          await page.waitForFunction(() =>
            document.getAnimations().every((one) => one.timeline !== document.timeline || one.playState !== 'running'),
          )
          const axe = new AxeBuilder({ page }).setLegacyMode().options({ rules: { 'target-size': { enabled: true } } })
          const { violations } = await axe.analyze()
          expect
            .soft(
              violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]),
              place,
            )
            .toEqual([])
        })
      })
    })
  }
}

for (const [name, device] of Object.entries({
  'an upright phone': UPRIGHT,
  'a phone on its side': SIDEWAYS,
  'a desktop': DESKTOP,
})) {
  test.describe(`on ${name}`, () => {
    test.use(device)

    test('the header and the whole game fit, with no scrolling', async ({ page }) => {
      for (const mode of ['handheld', 'rush', 'marathon']) {
        await open(page, `?mode=${mode}`)
        const parts = page.locator('header, [aria-current], [data-part], [data-action], [data-stat], [data-tool]')
        for (const part of await parts.filter({ visible: true }).all())
          await expect(part).toBeInViewport({ ratio: 0.99 })
        const { scrollWidth: width, scrollHeight: height } = await page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement
          return { scrollWidth, scrollHeight }
        })
        expect({ width, height }).toEqual(device.viewport)
        expect((await page.locator('[data-part=well]').boundingBox()).height).toBeGreaterThan(0.55 * height)
      }
    })

    test('no choice of Custom is cut off, in any language', async ({ page }) => {
      for (const [lang, menu, custom] of [
        ['en', 'Menu', 'Custom'],
        ['de', 'Menü', 'Anpassen'],
        ['es', 'Menú', 'A medida'],
        ['ja', 'メニュー', 'カスタム'],
      ]) {
        await open(page, `?lang=${lang}&mode=marathon`)
        const panel = await openPanel(page, custom, menu)
        await panel.locator('select').first().waitFor()
        await panel.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)))
        expect.soft(await page.evaluate(findCutChoices), lang).toEqual([])
      }
    })

    test('long German words overflow nothing', async ({ page }) => {
      test.slow()
      await tour(page, GERMAN, async (place) => expect.soft(await page.evaluate(findOverflow), place).toEqual([]))
    })
  })
}

test.describe('on an upright phone', () => {
  test.use(UPRIGHT)

  test('the buttons after a game keep to one row, in every language', async ({ page }) => {
    for (const lang of ['en', 'zh-CN', 'ja', 'es', 'de']) {
      await open(page, `?lang=${lang}&${SHORT_GAME}&theme=handheld`)
      await topOut(page)
      const tops = await resultOf(page)
        .getByRole('button')
        .evaluateAll((buttons) => buttons.slice(-4).map((one) => one.getBoundingClientRect().top))
      expect(tops, lang).toEqual(Array(4).fill(tops[0]))
    }
  })

  test('a mode is one tap away, and the menu says what each is', async ({ page }) => {
    await open(page)
    await page.getByRole('link', { name: 'Rush' }).tap()
    await expect(page.locator('[data-stat=stage]')).toBeVisible()
    await button(page, 'Menu').tap()
    await expect(panelOf(page).getByRole('navigation', { name: 'Modes' })).toBeInViewport({ ratio: 1 })
    await expect(panelOf(page)).toContainText('not affiliated')
    await expect(panelOf(page).locator('bdi')).not.toBeEmpty()
    await panelOf(page).getByRole('link', { name: 'Zen No gravity' }).tap()
    await expect(page).toHaveURL(/mode=zen/)
    await expect(gameOf(page)).toBeFocused()
  })
})

test('the keyboard alone reaches a panel, sets up a game and gets back to it', async ({ page }) => {
  async function tabTo(target, key = 'Tab') {
    await expect(async () => {
      await page.keyboard.press(key)
      expect(await target.evaluate((element) => element.matches(':focus-visible'))).toBe(true)
    }).toPass({ intervals: [0], timeout: 30_000 })
    await expect(target).toHaveCSS('outline-style', 'solid')
  }
  await open(page)
  await page.keyboard.press('ArrowLeft')
  await tabTo(button(page, 'Custom'), 'Shift+Tab')
  await page.keyboard.press('Enter')
  await expect(gameOf(page)).toHaveAttribute('data-status', 'paused')
  await tabTo(panelOf(page).getByLabel('Width'))
  await page.keyboard.type('8\n')
  await expect(page).toHaveURL(/width=8/)
  await page.keyboard.press('ArrowLeft')
  await expect(gameOf(page)).toHaveAttribute('data-status', 'playing')
})

test('a click beside the game, or outside a panel, leaves the keys with the game', async ({ page }) => {
  await open(page)
  await openPanel(page, 'Replays')
  await page.mouse.click(1270, 10)
  await expect(gameOf(page)).toBeFocused()
  for (const [x, y] of [
    [1270, 10],
    [370, 300],
    [400, 700],
    [250, 30],
  ]) {
    await page.mouse.click(x, y)
    await expect(gameOf(page)).toBeFocused()
  }
})
