import { isDeepStrictEqual } from 'node:util'
import { restoreGame } from '@blocks/core/replay'
import { centreOf, fingersOn } from '../support/fingers.mjs'
import { expect, inBothHosts, PHONE, test } from '../support/hosts.mjs'
import { BEAT_MS } from '../support/player.mjs'

const seed = 'tuesday'

/** Notes each animation that starts on a key, since one is over too soon to be looked for. */
const watchAnimations = (key) =>
  key.evaluate((element) => {
    window.animations = 0
    element.addEventListener('animationstart', () => window.animations++)
  })

async function playWholeGame(game, perform) {
  await game.playUntil(({ lines }) => lines > 0, perform)
  await expect(game.stat('lines')).not.toHaveText('0')
  await expect(game.root.locator('[data-row=clearing]').first()).toBeVisible()
  await game.topOut(perform)

  const { score, over } = await game.snapshot()
  const shown = score.toLocaleString('en')
  await expect(game.result('score')).toHaveText(shown)
  await expect(game.overlay('over')).toContainText('New best!')
  await expect(game.layer('blocked')).toHaveCount(over.cells.length)
  const [card, blocked] = await Promise.all([
    game.overlay('over').boundingBox(),
    centreOf(game.layer('blocked').first()),
  ])
  expect(blocked.y, 'the card leaves the blocking cells in view').toBeLessThan(card.y)

  const endings = await game.events('gameOver')
  expect(endings).toHaveLength(1)
  expect(isDeepStrictEqual(restoreGame(endings[0].replay).snapshot(), endings[0].snapshot), 'replays in Node').toBe(
    true,
  )

  await game.reload()
  await expect(game.result('score')).toHaveText(shown)
  await game.tell('restart')
  await game.expectStatus('ready')
  await expect(game.stat('best')).toHaveText(shown)
}

inBothHosts(() => {
  test.describe('by keyboard', () => {
    test('a game goes through a line clear to game over, and its best score is kept', async ({ open }) => {
      await playWholeGame(await open({ seed }))
    })

    test('the first press starts the game and counts, and every listed key does its job', async ({ open, wait }) => {
      const game = await open({ queue: 'TIOL' })
      await game.press('ArrowLeft')
      await game.expectStatus('playing')
      expect(await game.place()).toEqual({ x: 2, y: 18 })
      await game.press('d', 'a', 'ArrowRight', 'ArrowDown', 's')
      expect(await game.place()).toEqual({ x: 3, y: 16 })
      await game.press('ArrowUp', 'x', 'w', 'z')
      expect((await game.events('rotate')).map(({ snapshot }) => snapshot.active.rotation)).toEqual([1, 2, 3, 2])
      await game.press('c')
      await expect(game.part('hold').getByRole('img')).toHaveAccessibleName('Hold: T')
      await wait(BEAT_MS)
      await game.press('Space', 'Shift')
      await expect(game.stack().locator('[data-kind=I]')).toHaveCount(4)
      await expect(game.part('hold').getByRole('img')).toHaveAccessibleName('Hold: O')
      for (const key of ['Escape', 'p']) {
        await game.press(key)
        await game.expectStatus('paused')
        await game.press(key, 'Enter')
        await game.expectStatus('playing')
      }
    })

    test('a held direction repeats, and two quick taps slam', async ({ open, page, wait }) => {
      const game = await open({ queue: 'T' })
      await page.keyboard.down('ArrowRight')
      await expect(game.key('right')).toHaveAttribute('data-pressed')
      await wait(169)
      expect(await game.column()).toBe(4)
      await wait(42)
      expect(await game.column()).toBe(6)
      await page.keyboard.up('ArrowRight')
      await expect(game.key('right')).not.toHaveAttribute('data-pressed')
      await game.press('ArrowLeft', 'ArrowLeft')
      expect(await game.column()).toBe(0)
    })

    test('a hard drop that comes too soon is refused, and its key blinks each time', async ({ open, page, wait }) => {
      const game = await open({ seed })
      await watchAnimations(game.key('hardDrop'))
      for (const blinks of [1, 2]) {
        await game.press('Space')
        await expect.poll(() => page.evaluate('animations')).toBe(blinks)
        await expect(game.key('hardDrop')).not.toHaveAttribute('data-refused')
      }
      expect(await game.snapshot()).toMatchObject({ status: 'playing', pieces: 0 })
      await wait(200)
      await game.press('Space')
      await expect(game.stack().locator('[data-kind]')).toHaveCount(4)
    })

    test('a key that is still being mashed does not play again, and one after a rest does', async ({ open, wait }) => {
      const game = await open({ seed, options: { height: 6 } })
      await game.topOut()
      for (let mashes = 0; mashes < 10; mashes++) {
        await wait(150)
        await game.press(mashes % 2 ? 'Space' : 'ArrowLeft')
      }
      await game.expectStatus('over')
      await wait(1000)
      await game.press('Space')
      await game.expectStatus('playing')
      await expect(game.stat('score')).toHaveText('0')
    })

    test('the switches for sound and ghost are kept', async ({ open }) => {
      const game = await open({ seed })
      await expect(game.layer('ghost')).toHaveCount(4)
      await game.tool('sound').click()
      await game.tool('ghost').click()
      await game.reload()
      await expect(game.tool('sound')).toHaveAttribute('aria-pressed', 'false')
      await expect(game.tool('ghost')).toHaveAttribute('aria-pressed', 'false')
      await expect(game.layer('ghost')).toHaveCount(0)
    })
  })

  test.describe('by touch', () => {
    test.use(PHONE)

    test('a game goes through a line clear to game over, and its best score is kept', async ({ open, page }) => {
      const game = await open({ seed })
      const fingers = await fingersOn(page)
      await playWholeGame(game, (action) => fingers.tap(game.key(action)))
    })

    test('keys repeat when held, slam on a double tap, hold a piece and blink when refused', async ({
      open,
      page,
      wait,
    }) => {
      const game = await open({ queue: 'TIO' })
      const fingers = await fingersOn(page)
      await fingers.down(game.key('right'))
      await wait(211)
      await fingers.up()
      await wait(BEAT_MS)
      expect(await game.column()).toBe(6)
      await fingers.tap(game.key('left'))
      expect(await game.column()).toBe(5)
      await fingers.tap(game.key('left'))
      expect(await game.column()).toBe(0)

      await watchAnimations(game.key('hold'))
      await fingers.tap(game.key('hold'))
      await fingers.tap(game.key('hold'))
      await expect(game.part('hold').getByRole('img')).toHaveAccessibleName('Hold: T')
      await expect.poll(() => page.evaluate('animations')).toBe(1)
    })

    test('a thumb that is still tapping does not play again, and one tap after a rest does', async ({
      open,
      page,
      wait,
    }) => {
      const game = await open({ seed })
      const fingers = await fingersOn(page)
      const drop = await centreOf(game.key('hardDrop'))
      await game.topOut(() => fingers.tap(drop))
      const again = await centreOf(game.button('Play again'))
      for (const place of [drop, again, drop, drop, drop, again, again]) {
        await wait(200)
        await fingers.tap(place)
        await game.expectStatus('over')
      }
      await wait(1000)
      await fingers.tap(again)
      await game.expectStatus('playing')
    })

    test('the keys are under the well, with hard drop set apart from the directions', async ({ open }) => {
      const game = await open({ seed })
      const [well, drop, ...directions] = await Promise.all(
        [game.part('well'), ...['hardDrop', 'left', 'right', 'softDrop'].map(game.key)].map((part) =>
          part.boundingBox(),
        ),
      )
      for (const key of [drop, ...directions]) expect(key.y).toBeGreaterThan(well.y + well.height)
      for (const key of directions) expect(drop.x - (key.x + key.width)).toBeGreaterThan(24)
    })
  })
})
