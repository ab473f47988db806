import { centreOf, fingersOn } from '../support/fingers.mjs'
import { expect, inBothHosts, PHONE, test } from '../support/hosts.mjs'

const RUSH = { mode: 'rush', queue: 'TTTT' }

const cellPx = async (game) => (await game.layer('piece').first().boundingBox()).width

test.use(PHONE)

inBothHosts(() => {
  for (const css of ['', '.slot { transform: scale(0.6) }', '.slot { zoom: 0.7 }']) {
    test(`a swipe goes on when a second finger brushes the well ${css}`.trim(), async ({ open, page }) => {
      const game = await open(RUSH, { css: `.slot > * { height: 100vh } ${css}` })
      await game.drive((engine) => engine.start())
      const fingers = await fingersOn(page)
      const [cell, { x, y }] = [await cellPx(game), await centreOf(game.part('well'))]
      await fingers.down({ x, y })
      await fingers.move(cell, 0)
      await fingers.tap({ x: x - 2 * cell, y: y + 2 * cell }, 1)
      await fingers.move(2 * cell, 0)
      await fingers.up()
      expect(await game.column()).toBe(6)
    })
  }

  test('the drop zone drops on a tap, and not on a sideways swipe that begins there', async ({ open, page }) => {
    const game = await open(RUSH)
    await game.drive((engine) => engine.start())
    const fingers = await fingersOn(page)
    await fingers.swipe(game.key('hardDrop'), -2 * (await cellPx(game)), 0)
    expect([(await game.snapshot()).pieces, await game.column()]).toEqual([0, 1])
    await fingers.tap(game.key('hardDrop'))
    expect((await game.snapshot()).pieces).toBe(1)
  })

  test('nowhere in a game in play can a double tap zoom or a long press select', async ({ open }) => {
    const game = await open({ mode: 'marathon' })
    await game.drive((engine) => engine.start())
    await game.expectStatus('playing')
    const exposed = await game.root.evaluate((root) => {
      const around = (element) => (element === root ? [root] : [element, ...around(element.parentElement)])
      const mayZoom = (element) => around(element).every((one) => getComputedStyle(one).touchAction === 'auto')
      const maySelect = (element) => getComputedStyle(element).userSelect !== 'none'
      return [...root.querySelectorAll('.blocks-frame, .blocks-frame *')]
        .filter((element) => element.checkVisibility() && (mayZoom(element) || maySelect(element)))
        .map((element) => element.className)
    })
    expect(exposed).toEqual([])
  })
})
