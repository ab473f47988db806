import { presets } from '@blocks/core'
import { expect, inBothHosts, test } from '../support/hosts.mjs'
import { BEAT_MS, Player } from '../support/player.mjs'

async function playALittle(game) {
  await game.press('ArrowLeft')
  await game.wait(BEAT_MS)
  await game.press('Space', 'ArrowUp', 'ArrowRight')
  await game.wait(1234)
}

inBothHosts(() => {
  test('a reload brings back a game of any mode, paused where it stood', async ({ open }) => {
    for (const mode of Object.keys(presets)) {
      const game = await open({ mode })
      if (mode === 'practice') await game.button('Start').click()
      await playALittle(game)
      const before = await game.drive((engine) => (engine.release('left'), engine.snapshot()))
      expect(before, mode).toMatchObject({ status: 'playing', pieces: 1 })
      await game.reload()
      await expect(game.overlay('paused')).toContainText('Welcome back')
      expect(await game.snapshot(), mode).toEqual({ ...before, status: 'paused' })
    }
  })

  test('a saved game resumes after counting 3-2-1, which a key skips, or gives way to a new one', async ({
    open,
    wait,
  }) => {
    const game = await open()
    await playALittle(game)
    await game.reload()
    await game.button('Resume').click()
    for (const count of ['3', '2', '1']) {
      await expect(game.root.locator('[part=countdown]')).toHaveText(count)
      await game.expectStatus('paused')
      await wait(400)
    }
    await game.expectStatus('playing')
    await game.press('p', 'Enter', 'ArrowLeft')
    await game.expectStatus('playing')

    await game.reload()
    await game.button('New game').click()
    await game.reload()
    expect(await game.snapshot()).toMatchObject({ status: 'ready', pieces: 0 })
  })

  test('a tab that never got to close has saved its last lock', async ({ open, page, browser, context, wait }) => {
    await playALittle(await open())
    // A browser that starts again after a crash has the storage, and none of the tabs.
    const restarted = await browser.newContext({ storageState: await context.storageState() })
    const tab = await restarted.newPage()
    await tab.goto(page.url())
    const game = new Player(tab, wait)
    await expect.poll(game.snapshot).toMatchObject({ status: 'paused', pieces: 1 })
    await restarted.close()
  })

  test('another seed gets its own game and leaves the saved one', async ({ open }) => {
    await playALittle(await open({ seed: 'one' }))
    const other = await open({ seed: 'two' })
    await other.expectStatus('ready')
    await other.press('ArrowLeft')
    expect(await (await open({ seed: 'one' })).snapshot()).toMatchObject({ status: 'paused', pieces: 1 })
  })

  test('damaged data is set aside, the player is told, and the game plays', async ({ open, page }) => {
    const game = await open()
    await page.evaluate(() => localStorage.setItem('blocks:records', '{"version":1,"da'))
    await game.reload()
    await expect(game.root.getByRole('alert')).toContainText('damaged')
    await game.root.focus()
    await game.topOut()
    expect(await page.evaluate(() => localStorage.getItem('blocks:records'))).toBe('{"version":1,"da')
  })

  test('of games finished in two tabs, the better record survives', async ({ open, page, context, wait }) => {
    const worse = await open()
    await playALittle(worse)
    await worse.press('p')
    const tab = await context.newPage()
    await tab.goto(page.url())
    const better = new Player(tab, wait)
    await better.arrive()
    await better.root.focus()
    await better.topOut()
    const best = await better.result('score').textContent()
    await worse.button('End game').click()
    await expect(worse.result('score')).not.toHaveText(best)
    await expect(worse.result('best')).toHaveText(best)
    await worse.reload()
    await expect(worse.stat('best')).toHaveText(best)
  })

  test('it plays in a sandboxed frame, where touching storage throws', async ({ visit, pageFor, page, wait }) => {
    await visit(`<iframe sandbox="allow-scripts" width="600" height="600" src="${await pageFor({})}"></iframe>`)
    const frame = page.frames()[1]
    await expect(frame.evaluate('localStorage')).rejects.toThrow('SecurityError')
    const game = new Player(frame, wait)
    await game.arrive()
    await game.button('Play').click()
    await game.tool('ghost').click()
    await expect(game.layer('ghost')).toHaveCount(0)
    await game.topOut()
  })

  test('it plays when storage is full', async ({ open, page }) => {
    const game = await open({ options: { height: 6 } })
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem('host', (localStorage.getItem('host') ?? '') + 'x'.repeat(size))
        } catch {
          // A smaller piece may still fit.
        }
      }
    })
    await game.tool('ghost').click()
    await game.topOut()
    await expect(game.result('best')).toHaveText(await game.result('score').textContent())
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['host'])
  })
})

test('with saved="offer", an element opens on a new game and offers the saved one', async ({ open }) => {
  const game = await open({ mode: 'marathon', saved: 'offer' })
  await game.press('Space', 'p')
  await game.reload()
  await game.button('Continue your saved game').click()
  expect(await game.snapshot()).toMatchObject({ status: 'paused', pieces: 1 })
  await game.button('End game').click()
  await game.reload()
  await game.expectStatus('ready')
})
