import { centreOf, fingersOn } from '../support/fingers.mjs'
import { expect, inBothHosts, PHONE, test } from '../support/hosts.mjs'
import { layoutFaults } from '../support/layout.mjs'

const boxOf = (width, height) => ({
  css: `.slot > * { width: ${width}px; height: ${height}px } main { height: 4000px }`,
})
const inRow = (game) =>
  game.root
    .locator('[data-part=toolbar] > [data-tool]')
    .evaluateAll((tools) => tools.map(({ dataset }) => dataset.tool))

inBothHosts(() => {
  test('tools that do not fit go into a menu, which works by mouse and by keyboard', async ({ open, page }) => {
    const game = await open({ mode: 'zen', queue: 'TTT' }, boxOf(200, 200))
    const menu = game.root.locator('[part=menu]')
    await expect.poll(() => inRow(game)).toEqual(['pause', 'undo', 'hint', 'more'])
    await game.press('ArrowLeft')
    await game.tool('more').click()
    await game.expectStatus('paused')
    expect(await layoutFaults(game)).toEqual([])
    await game.tool('sound').click()
    await expect(game.tool('sound')).toHaveAttribute('aria-pressed', 'false')
    await game.press('Escape')
    await expect(menu).toBeHidden()
    await game.expectStatus('paused')

    await game.press('Enter', 'Tab', 'Tab')
    await expect(game.tool('help')).toBeFocused()
    await game.press('Enter')
    await expect(game.dialog()).toHaveAccessibleName('Help')
    await game.press('Escape')
    await expect(game.tool('more')).toBeFocused()

    await game.tool('more').click()
    await page.mouse.click(600, 400)
    await expect(menu).toBeHidden()
    await page.addStyleTag({ content: '.slot > * { width: 400px !important }' })
    await expect.poll(() => inRow(game)).toEqual(['pause', 'sound', 'undo', 'hint', 'help', 'settings', 'fullScreen'])
  })

  test('one tool makes the game fill the screen and brings it back, and the keys go on working', async ({
    open,
    page,
  }) => {
    const game = await open({ mode: 'zen', queue: 'TTT' }, boxOf(400, 300))
    await game.press('ArrowLeft')
    await game.button('Full screen').click()
    await expect.poll(() => game.root.boundingBox()).toMatchObject(page.viewportSize())
    await game.press('ArrowLeft')
    expect(await game.column()).toBe(1)
    await game.button('Leave full screen').click()
    await expect.poll(() => game.root.boundingBox()).toMatchObject({ width: 400, height: 300 })
  })

  test.describe('by touch', () => {
    test.use(PHONE)

    test('with no room for keys the ready card says how to swipe, and fingers do it all', async ({
      open,
      page,
      wait,
    }) => {
      const game = await open({ mode: 'zen', queue: 'TIO' }, boxOf(300, 250))
      const fingers = await fingersOn(page)
      const well = await centreOf(game.part('well'))
      await expect(game.part('keypad')).toBeHidden()
      await expect(game.overlay('ready').getByText(/Swipe sideways.*Tap to turn.*Swipe up to hold/)).toBeVisible()
      await fingers.tap(game.button('Play'))
      expect((await game.snapshot()).active.rotation, 'Play is no tap on the well').toBe(0)

      await fingers.swipe(well, -30, 0)
      expect(await game.column()).toBe(1)
      await fingers.tap(well)
      expect((await game.snapshot()).active.rotation).toBe(1)

      const before = await game.place()
      await fingers.down(well)
      await wait(400)
      await fingers.up()
      const lowered = await game.place()
      await wait(400)
      expect([lowered.y < before.y, await game.place()], 'a resting finger soft drops').toEqual([true, lowered])
      expect((await game.snapshot()).active.rotation).toBe(1)

      await fingers.swipe(well, 0, -60)
      await fingers.swipe(well, 0, 60)
      expect(await game.snapshot()).toMatchObject({ hold: 'T', pieces: 1 })
      expect(await page.evaluate('scrollY')).toBe(0)
    })

    test('in play no finger scrolls or zooms, on the rim either, whatever the host’s styles say', async ({
      open,
      page,
    }) => {
      const { css } = boxOf(360, 600)
      const game = await open(
        { mode: 'marathon' },
        { css: `${css} #one, #one * { touch-action: auto; user-select: text }` },
      )
      const fingers = await fingersOn(page)
      await fingers.tap(game.button('Play'))
      const key = await game.key('left').boundingBox()
      for (const place of [{ x: key.x - 4, y: key.y + 20 }, { x: 3, y: 300 }, await centreOf(game.part('stats'))]) {
        await fingers.swipe(place, 0, -120)
        expect(await page.evaluate('scrollY'), JSON.stringify(place)).toBe(0)
      }
      await expect(game.root).toHaveCSS('touch-action', 'none')
    })
  })
})

test('a callout stands beside the well where there is room, a big one lands in it, and neither has a box', async ({
  open,
}) => {
  const game = await open({ mode: 'zen', board: 'G.........\n' + 'GGGGG.GGGG\n'.repeat(6), queue: 'II' })
  await game.root.evaluate((root) =>
    root.addEventListener('animationstart', ({ target }) => target.getAnimations().forEach((one) => one.pause())),
  )
  const callout = game.root.locator('[part=callout]')
  async function leftOf(word) {
    await game.press('ArrowUp', 'Space')
    await expect(callout.getByText(word)).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)')
    return (await callout.boundingBox()).x
  }
  const well = await game.part('well').boundingBox()
  expect(await leftOf('TETRIS!')).toBeLessThan(well.x + well.width / 2)
  expect(await leftOf('DOUBLE!')).toBeGreaterThan(well.x + well.width)
})

test('the ghost is an outline in a shade of its piece, and the cells are marked for printing', async ({ open }) => {
  const game = await open({ mode: 'zen', queue: 'TS' })
  const outline = () =>
    game
      .layer('ghost')
      .first()
      .evaluate((cell) => getComputedStyle(cell).boxShadow)
  const ofT = await outline()
  await game.press('Space')
  await expect.poll(outline).not.toBe(ofT)
  await expect(game.layer('ghost').first()).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)')
  await expect(game.stack().locator('[data-kind]').first()).toHaveCSS('print-color-adjust', 'exact')
})
