import { presets } from '@blocks/core'
import { expect, inBothHosts, test } from '../support/hosts.mjs'
import { settle } from '../support/player.mjs'

/** The nodes and listeners that are alive, whether in the page or not. */
async function census({ page, root, wait }) {
  await root.evaluate((element) => element.getAnimations({ subtree: true }).forEach((animation) => animation.finish()))
  await settle(page, wait)
  const session = await page.context().newCDPSession(page)
  for (let rounds = 0; rounds < 2; rounds++) await session.send('HeapProfiler.collectGarbage')
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters')
  return { nodes, listeners }
}

/** How many elements the browser restyles because of the work. */
async function restyledBy(page, work) {
  const browser = page.context().browser()
  await browser.startTracing(page, { categories: ['devtools.timeline'] })
  await work()
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const restyles = traceEvents.filter(({ name }) => name === 'UpdateLayoutTree')
  return restyles.reduce((sum, { args }) => sum + (args.elementCount ?? 0), 0)
}

inBothHosts(() => {
  test('a hard drop restyles what it changes, and not the whole game', async ({ open, page, wait }) => {
    const game = await open({ mode: 'marathon', queue: 'TIOLJSZTIO' })
    async function drop() {
      await game.press('Space')
      await settle(page, wait)
      await game.root.evaluate((root) => root.offsetHeight)
    }
    await game.press('ArrowRight')
    await drop()
    const restyled = await restyledBy(page, drop)
    expect(restyled).toBeGreaterThan(0)
    expect(restyled).toBeLessThan(120)
  })

  test('a sideways move is at most four mutations, none of them in a row', async ({ open, page, wait }) => {
    for (const mode of ['handheld', 'marathon']) {
      const game = await open({ mode, board: 'GG..GG.G..\nGGG.GGGGG.', queue: 'T' })
      await game.press('ArrowRight')
      await wait(200)
      await game.root.evaluate((root) => {
        window.mutations = []
        const note = ({ target }) => window.mutations.push(!!target.closest?.('[role=img]'))
        const options = { subtree: true, childList: true, attributes: true, characterData: true }
        new MutationObserver((records) => records.forEach(note)).observe(root, options)
      })
      for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowLeft']) {
        await game.press(key)
        await settle(page, wait)
        const mutations = await page.evaluate('mutations.splice(0)')
        expect(mutations.length).toBeGreaterThan(0)
        expect(mutations.length).toBeLessThanOrEqual(4)
        expect(mutations).not.toContain(true)
      }
    }
  })

  test('nothing wakes while a game is ready, paused or over', async ({ open, page, wait }) => {
    async function wakeUpsIn(ms) {
      await settle(page, wait)
      const before = await page.evaluate('probes.wakeUps')
      await wait(ms)
      return (await page.evaluate('probes.wakeUps')) - before
    }
    for (const mode of ['handheld', 'sprint', 'rush']) {
      const game = await open({ mode })
      expect(await wakeUpsIn(60_000), `${mode}, ready`).toBe(0)
      await game.press('ArrowLeft')
      const inPlay = await wakeUpsIn(2000)
      expect(inPlay).toBeGreaterThan(0)
      if (mode === 'handheld') expect(inPlay, 'no frame loop').toBeLessThanOrEqual(4)
      await page.keyboard.down('ArrowDown')
      await game.press('p')
      expect(await wakeUpsIn(60_000), `${mode}, paused`).toBe(0)
      await page.keyboard.up('ArrowDown')
      await game.drive((engine) => engine.end())
      expect(await wakeUpsIn(60_000), `${mode}, over`).toBe(0)
    }
  })

  test('1,000 pieces and 20 restarts leave no more nodes or listeners than a full well needs', async ({ open }) => {
    test.slow()
    const game = await open({ rules: presets.sprint({ lineClearDelayMs: 20 }), queue: 'O'.repeat(80) })
    /** Lays squares and lets each be drawn: fifty that fill rows if `spread`, or else 36 that fill none. */
    const lay = (spread) =>
      game.drive(async (engine, spread) => {
        for (let piece = 0; piece < (spread ? 50 : 36); piece++) {
          for (let steps = 0; steps < 4; steps++) engine.act('left')
          for (let steps = 0; steps < 2 * (piece % (spread ? 5 : 4)); steps++) engine.act('right')
          engine.act('hardDrop')
          engine.advance(20)
          await Promise.resolve()
        }
        return engine.snapshot().pieces
      }, spread)

    // A first round, so that what is made once is in the count. Then a well that is nearly full.
    await game.press('ArrowLeft')
    await lay(true)
    await game.tell('restart')
    await lay(false)
    await expect(game.stack().locator('[data-kind]')).toHaveCount(144)
    const full = await census(game)

    let pieces = 0
    for (let restarts = 0; restarts < 20; restarts++) {
      await game.drive((engine) => engine.end())
      await game.tell('restart')
      pieces += await lay(true)
    }
    expect(pieces).toBe(1000)
    const after = await census(game)
    expect(after.nodes).toBeLessThanOrEqual(full.nodes)
    expect(after.listeners).toBeLessThanOrEqual(full.listeners)
  })
})
