import { expect, inBothHosts, test } from '../support/hosts.mjs'
import { frames } from '../support/player.mjs'

const HERO = { mode: 'marathon', autoplay: true, seed: 'tuesday' }
const LONG_PAGE = { css: '.slot > * { height: 500px } main { height: 4000px }', focus: false }

const piecesOf = async (game) => (await game.snapshot()).pieces

inBothHosts(() => {
  test('the bot plays at a watchable pace, silently, stores nothing and rests out of view', async ({
    open,
    page,
    wait,
  }) => {
    const game = await open(HERO, LONG_PAGE)
    await wait(12_000)
    const { pieces, lines } = await game.snapshot()
    expect(pieces).toBeGreaterThan(8)
    expect(pieces).toBeLessThan(40)
    expect(lines).toBeGreaterThan(0)

    await page.evaluate(() => scrollTo(0, 2000))
    await expect.poll(() => wait(50).then(game.snapshot)).toMatchObject({ status: 'paused' })
    await wait(100)
    const wakeUps = await page.evaluate('probes.wakeUps')
    await wait(10_000)
    expect(await page.evaluate('[probes.wakeUps, probes.audio, localStorage.length]')).toEqual([wakeUps, [], 0])
    await expect(game.spoken()).toBeEmpty()

    await page.evaluate(() => scrollTo(0, 0))
    await expect.poll(() => wait(1000).then(() => piecesOf(game))).toBeGreaterThan(pieces)
  })

  for (const [way, takeOver] of Object.entries({
    click: (game) => game.root.click({ position: { x: 640, y: 200 } }),
    key: (game) => game.root.press('k'),
  })) {
    test(`a ${way} hands the visitor a fresh game`, async ({ open, wait }) => {
      const game = await open(HERO, LONG_PAGE)
      await wait(3000)
      expect(await piecesOf(game)).toBeGreaterThan(0)
      await takeOver(game)
      await wait(3000)
      expect(await game.snapshot()).toMatchObject({ pieces: 0, score: 0 })
      await game.press('Space')
      expect(await piecesOf(game)).toBe(1)
    })
  }

  test('under reduced motion the bot waits to be started', async ({ open, page, wait }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' })
    const game = await open(HERO, LONG_PAGE)
    await wait(5000)
    expect(await piecesOf(game)).toBe(0)
    await game.button('Watch the bot').click()
    await frames(page)
    await wait(3000)
    expect(await piecesOf(game)).toBeGreaterThan(0)
  })
})
