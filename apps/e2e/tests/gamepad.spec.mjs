import { expect, inBothHosts, test } from '../support/hosts.mjs'

const [TURN, START, UP, LEFT, RIGHT] = [0, 9, 12, 14, 15]

/** A browser cannot be given a real pad, so the page gets a standard one from `getGamepads`. */
async function plugIn(page, wait) {
  await page.evaluate(() => {
    window.held = []
    const buttons = () => Array.from({ length: 17 }, (_, index) => ({ pressed: window.held.includes(index) }))
    navigator.getGamepads = () => [
      null,
      window.held && { connected: true, mapping: 'standard', axes: [0, 0], buttons: buttons() },
    ]
    dispatchEvent(new Event('gamepadconnected'))
  })
  return {
    async hold(...buttons) {
      await page.evaluate((held) => void (window.held = held), buttons)
      await wait(34)
    },
    unplug: () => page.evaluate(() => ((window.held = null), dispatchEvent(new Event('gamepaddisconnected')))),
  }
}

inBothHosts(() => {
  test('rocking the pad from Left to Right through a diagonal drops nothing', async ({ open, page, wait }) => {
    const game = await open({ mode: 'marathon', queue: 'TT' })
    const pad = await plugIn(page, wait)
    for (const buttons of [[LEFT], [LEFT, UP], [UP], [UP, RIGHT], [RIGHT], [], [LEFT], [UP], [RIGHT], []])
      await pad.hold(...buttons)
    expect((await game.events('move')).map(({ dx }) => dx)).toEqual([-1, 1, -1, 1])
    await wait(200)
    await pad.hold(UP)
    expect((await game.snapshot()).pieces).toBe(1)
  })

  test('a pad plugged in during a game plays it; unplugged, it pauses it and is no longer polled', async ({
    open,
    page,
    wait,
  }) => {
    const game = await open({ mode: 'marathon', queue: 'TT' })
    await game.press('ArrowRight')
    const pad = await plugIn(page, wait)
    await pad.hold(TURN)
    expect((await game.snapshot()).active.rotation).toBe(1)
    await pad.hold(START)
    await game.expectStatus('paused')
    await game.press('p', 'Enter')
    await pad.hold(LEFT)
    await pad.unplug()
    await game.expectStatus('paused')
    await expect(game.key('left')).not.toHaveAttribute('data-pressed')
    await wait(1000)
    const wakeUps = await page.evaluate('probes.wakeUps')
    await wait(5000)
    expect(await page.evaluate('probes.wakeUps')).toBe(wakeUps)
  })
})
