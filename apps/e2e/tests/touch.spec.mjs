import { centreOf, fingersOn } from '../support/fingers.mjs'
import { expect, inBothHosts, PHONE, test } from '../support/hosts.mjs'

const T = { mode: 'marathon', queue: 'TTT', options: { width: 20 } }
const LONG_PAGE = { css: '.slot > * { height: 600px } main { height: 4000px }' }

test.use(PHONE)

inBothHosts(() => {
  test('a fast double tap and a long press bring no zoom, selection or menu', async ({ open, page }) => {
    // A page laid out for a desktop is one that a double tap would zoom.
    const game = await open(T, LONG_PAGE)
    await page.evaluate(() => {
      document.querySelector('meta[name=viewport]').content = 'width=720'
      window.menus = []
      addEventListener('contextmenu', ({ defaultPrevented }) => defaultPrevented || window.menus.push('menu'))
    })
    await expect.poll(() => page.evaluate('visualViewport.scale')).toBeLessThanOrEqual(1)
    const fingers = await fingersOn(page)
    const key = await centreOf(game.key('hold'))
    const scale = await page.evaluate('visualViewport.scale')
    await Promise.all([page.touchscreen.tap(key.x, key.y), page.touchscreen.tap(key.x, key.y)])
    await fingers.down(key)
    await page.waitForTimeout(1200)
    await expect(game.key('hold')).toHaveAttribute('data-pressed')
    await fingers.up()
    expect(await game.events('hold', 'refused')).toHaveLength(3)
    expect(await page.evaluate('[visualViewport.scale, String(getSelection()), menus]')).toEqual([scale, '', []])
  })

  test('two fingers work two keys, and one that slides off lets go', async ({ open, page, wait }) => {
    const game = await open(T)
    const fingers = await fingersOn(page)
    await fingers.tap(game.button('Play'))
    await fingers.down(game.key('left'))
    await fingers.tap(game.key('rotateCw'), 1)
    await fingers.down(game.key('softDrop'), 1)
    await wait(180)
    expect(await game.place()).toEqual({ x: 7, y: 12 })
    await fingers.up(1)
    await fingers.move(0, -150)
    await expect(game.key('left')).not.toHaveAttribute('data-pressed')
    await wait(500)
    expect(await game.place()).toEqual({ x: 7, y: 12 })
    await game.expectStatus('playing')
  })

  test('a thumb that starts the game on a key, and rolls a little, goes on playing', async ({ open, page }) => {
    const game = await open(T, LONG_PAGE)
    const fingers = await fingersOn(page)
    await fingers.down(game.key('left'))
    await fingers.move(6, -6)
    await fingers.up()
    await game.expectStatus('playing')
    expect(await game.column()).toBe(7)
  })

  for (const mode of ['handheld', 'rush']) {
    test(`a finger on ${mode} scrolls the page, unless the game is in play`, async ({ open, page }) => {
      const game = await open({ mode }, LONG_PAGE)
      const fingers = await fingersOn(page)
      async function scrollsFrom(target) {
        await page.evaluate(() => scrollTo(0, 0))
        await fingers.down(target)
        await fingers.move(0, -120)
        // A finger that rests before it lifts flings nothing.
        await page.waitForTimeout(150)
        await fingers.up()
        return (await page.evaluate('scrollY')) > 0
      }
      expect(await scrollsFrom(game.part('well')), 'ready').toBe(true)
      await game.expectStatus('ready')
      await game.drive((engine) => engine.start())
      expect(await scrollsFrom(game.part('well')), 'playing').toBe(false)
      await game.drive((engine) => engine.pause())
      expect(await scrollsFrom(game.key('rotateCw')), 'paused').toBe(true)
      await game.drive((engine) => engine.end())
      expect(await scrollsFrom(game.part('well')), 'over').toBe(true)
      await game.tell('restart')
      expect(await scrollsFrom(game.key('rotateCw')), 'ready, from a key').toBe(true)
      await expect(game.root).not.toHaveAttribute('data-status', 'playing')
    })
  }

  test('a finger on a dialog that has nothing to scroll scrolls the page', async ({ open, page }) => {
    const game = await open({ mode: 'practice' }, LONG_PAGE)
    await (await fingersOn(page)).swipe(game.dialog().getByText('Ghost'), 0, -120)
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0)
  })
})
