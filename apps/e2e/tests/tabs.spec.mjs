// A game, a score or a choice is never lost without a word, whatever tabs and frames it is open in.
import { expect, inBothHosts, test } from '../support/hosts.mjs'
import { Player } from '../support/player.mjs'

const ZEN = { mode: 'zen', options: { height: 30 } }

async function inNewTab({ page, wait }) {
  const tab = await page.context().newPage()
  await tab.goto(page.url())
  const game = new Player(tab, wait)
  await game.arrive()
  return game
}

/** Drops so many pieces, from a game that is ready or paused, and pauses. */
async function drop(game, count) {
  await game.drive((engine) => engine.resume())
  await game.root.focus()
  await game.press(...Array(count).fill('Space'), 'p')
}

const expectPieces = (game, pieces) => expect.poll(async () => (await game.snapshot()).pieces).toBe(pieces)

inBothHosts(() => {
  test('each tab gets its own game back, whatever the other does', async ({ open }) => {
    const first = await open(ZEN)
    const second = await inNewTab(first)
    await drop(first, 6)
    await drop(second, 1)
    for (const game of [first, second]) await game.reload()
    await expectPieces(first, 6)
    await expectPieces(second, 1)

    await second.button('New game').click()
    await first.reload()
    await expectPieces(first, 6)
  })

  test('a new tab gets the latest game that no open tab holds', async ({ open }) => {
    const idle = await open(ZEN)
    const [older, newer, held] = [await inNewTab(idle), await inNewTab(idle), await inNewTab(idle)]
    for (const [index, game] of [older, newer, held].entries()) {
      await drop(game, index + 1)
      await idle.wait(1000)
    }
    await expectPieces(await inNewTab(idle), 0)
    for (const game of [older, newer]) await game.page.goto('about:blank')
    await expectPieces(await inNewTab(idle), 2)
    await expectPieces(await inNewTab(idle), 1)
  })

  test('a duplicated tab and its original both keep what is played in them', async ({ open, page, wait }) => {
    const original = await open(ZEN)
    await drop(original, 2)
    // A window that a page opens gets a copy of its session storage, as a duplicated tab does.
    const [tab] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void window.open(location.href))])
    const copy = new Player(tab, wait)
    await copy.arrive()
    const { pieces } = await copy.snapshot()
    await drop(copy, 5)
    await drop(original, 1)
    for (const game of [original, copy]) await game.reload()
    await expectPieces(original, 3)
    await expectPieces(copy, pieces + 5)
  })

  test('two frames of one page each get their own game back', async ({ visit, pageFor, page, wait }) => {
    await visit(`<iframe width="500" height="600" src="${await pageFor(ZEN)}"></iframe>`.repeat(2))
    async function games() {
      const frames = await page.locator('iframe').elementHandles()
      const players = await Promise.all(frames.map(async (frame) => new Player(await frame.contentFrame(), wait)))
      for (const game of players) await game.arrive()
      return players
    }
    for (const [index, game] of (await games()).entries()) await drop(game, index + 1)
    await page.reload()
    for (const [index, game] of (await games()).entries()) await expectPieces(game, index + 1)
  })

  test('a game that is left for another page in mid-play is there after Back', async ({ open, page }) => {
    const game = await open(ZEN)
    await game.press('Space', 'Space', 'ArrowLeft')
    const before = await game.snapshot()
    await page.goto('about:blank')
    await page.goBack()
    await game.arrive()
    expect(await game.snapshot()).toMatchObject({ status: 'paused', rows: before.rows, active: before.active })
  })

  test('a score that is given up for a new game is still the record, and is no game over', async ({ open }) => {
    const game = await open({ mode: 'marathon' })
    await drop(game, 3)
    const score = await game.stat('score').textContent()
    await game.button('New game').click()
    expect(await game.events('gameOver')).toEqual([])
    await game.reload()
    await expect(game.stat('best')).toHaveText(score)
  })

  test('the player is told when storage fills in mid-game', async ({ open, page }) => {
    const game = await open(ZEN)
    await game.press('Space', 'Space')
    await expect.poll(() => page.evaluate('localStorage.length')).toBeGreaterThan(0)
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem('host', (localStorage.getItem('host') ?? '') + 'x'.repeat(size))
        } catch {
          // A smaller piece may still fit.
        }
      }
    })
    await game.press('Space', 'Space', 'Space')
    await expect(game.root.getByRole('alert')).toContainText('not being saved')
    await game.expectStatus('playing')
  })

  test('pieces that were placed before a reload can be taken back, in the pause too', async ({ open }) => {
    const game = await open(ZEN)
    await drop(game, 4)
    await game.reload()
    await game.root.focus()
    await game.press('u')
    await expectPieces(game, 3)
    await game.press('Control+z')
    await expectPieces(game, 2)
    await game.press('Control+Shift+z')
    await game.reload()
    await expectPieces(game, 3)
  })

  test('the result and the conditions of a Practice run outlast a reload', async ({ open }) => {
    const game = await open({ mode: 'practice' })
    await game.dialog().getByLabel('Speed').selectOption('Fast')
    await game.dialog().getByRole('textbox', { name: 'Seed' }).fill('friday')
    await game.button('Start').click()
    await game.press('Space', 'p')
    await game.button('End game').click()
    const score = await game.result('score').textContent()
    await game.reload()
    await expect(game.result('score')).toHaveText(score)
    await expect(game.overlay('over')).toContainText('SpeedFastSeedfriday')
  })

  test('a queue that is spelt another way is the same game', async ({ open }) => {
    const game = await open({ ...ZEN, queue: 'TIO' })
    await game.press('Space')
    await game.tell('update', { queue: 'tio' })
    expect(await game.snapshot()).toMatchObject({ status: 'playing', pieces: 1 })
  })
})
