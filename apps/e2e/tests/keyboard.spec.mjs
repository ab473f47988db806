import { expect, inBothHosts, test } from '../support/hosts.mjs'
import { BEAT_MS, frames } from '../support/player.mjs'

const T = { mode: 'marathon', queue: 'TTTTTT' }
const LONG_PAGE = { css: '.slot > * { height: 500px } main { height: 4000px }' }

const typesOf = (events) => events.map(({ type }) => type)

/** Sends keys as another layout does: `key` is what is printed on the key, and `code` its place. */
async function keyboardOf(page) {
  const session = await page.context().newCDPSession(page)
  const send =
    (type) =>
    (key, code, modifiers = 0) =>
      session.send('Input.dispatchKeyEvent', { type, key, code, modifiers })
  const [down, up] = [send('rawKeyDown'), send('keyUp')]
  return { down, up, press: async (...key) => (await down(...key), up(...key)) }
}

inBothHosts(() => {
  test('arrows and Space do not scroll a long page, in any state or mode', async ({ open, page }) => {
    for (const mode of ['marathon', 'rush']) {
      const game = await open({ mode }, LONG_PAGE)
      await page.evaluate(() => scrollTo(0, 20))
      for (const step of ['start', 'pause', 'end']) {
        await game.drive((engine, step) => engine[step](), step)
        await game.press('ArrowDown', 'Space', 'ArrowUp', 'ArrowDown')
      }
      await frames(page)
      expect(await page.evaluate('scrollY')).toBe(20)
    }
    await page.mouse.click(5, 700)
    await page.keyboard.press('ArrowDown')
    await expect.poll(() => page.evaluate('scrollY'), 'they do once the game is left').toBeGreaterThan(20)
  })

  for (const keyboard of ['focus', 'page']) {
    test(`fields keep their keys, in a shadow root too, with keyboard="${keyboard}"`, async ({ open, page }) => {
      const fields = '<input><div><template shadowrootmode="open"><textarea></textarea></template></div>'
      const game = await open({ ...T, keyboard }, { around: (game) => fields + game, focus: false })
      for (const field of await page.getByRole('textbox').all()) {
        await field.click()
        await game.press('a', 'Space', 'd', 'ArrowLeft', 'p')
        await expect(field).toHaveValue('a pd')
      }
      await game.expectStatus('ready')
      await page.evaluate(() => document.activeElement.blur())
      await game.press('ArrowLeft')
      expect(await game.column()).toBe(keyboard === 'page' ? 2 : 3)
    })
  }

  test('Tab leaves the game either way, from play and from a dialog, and no piece is held by it', async ({
    open,
    page,
  }) => {
    const game = await open(T, { around: (game) => `<a href="#">before</a>${game}<a href="#">after</a>` })
    async function tabTo(name, key) {
      const isThere = () =>
        page.evaluate((name) => document.activeElement.matches('a') && document.activeElement.text === name, name)
      for (let tabs = 0; tabs < 15 && !(await isThere()); tabs++) await game.press(key)
      await expect(page.getByRole('link', { name })).toBeFocused()
    }
    await game.press('ArrowLeft')
    await tabTo('after', 'Tab')
    await game.expectStatus('paused')
    await tabTo('before', 'Shift+Tab')
    await game.tool('help').click()
    await tabTo('after', 'Tab')
    expect(await game.events('hold')).toEqual([])
  })

  const WAYS_TO_LOOK_AWAY = {
    'another window': (page) => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
    'another tab': (page) =>
      page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true, configurable: true })
        document.dispatchEvent(new Event('visibilitychange'))
        delete document.hidden
      }),
    'scrolling away': (page) => page.evaluate(() => scrollTo(0, 2000)),
  }
  // A headless browser keeps every page focused and visible, so the first two are given as the events that they cause.
  for (const [way, lookAway] of Object.entries(WAYS_TO_LOOK_AWAY)) {
    test(`${way} pauses the game, sticks no key and costs no time`, async ({ open, page, wait }) => {
      const game = await open(T, LONG_PAGE)
      await page.keyboard.down('ArrowLeft')
      await lookAway(page)
      await game.expectStatus('paused')
      await wait(60_000)
      await page.evaluate(() => scrollTo(0, 0))
      await game.button('Resume').click()
      await wait(1200 + 600)
      await game.expectStatus('playing')
      expect(await game.place()).toEqual({ x: 2, y: 19 })
      await expect(game.key('left')).not.toHaveAttribute('data-pressed')
    })
  }

  test('no time is made up after a long stall', async ({ open, page }) => {
    const game = await open(T)
    await game.press('ArrowLeft')
    await page.clock.fastForward(60_000)
    expect((await game.snapshot()).timeMs).toBeLessThan(1500)
  })

  test('a tap of Right while Left is held moves one cell, then Left carries on', async ({ open, page, wait }) => {
    const game = await open({ ...T, options: { width: 20 } })
    await page.keyboard.down('ArrowLeft')
    await wait(220)
    const column = await game.column()
    await game.press('ArrowRight')
    expect(await game.column()).toBe(column + 1)
    await wait(80)
    expect(await game.column()).toBe(column - 1)
  })

  test('a turn, a move and a drop in one instant all happen, in that order', async ({ open }) => {
    const game = await open(T)
    await Promise.all(['ArrowUp', 'ArrowLeft', 'Space'].map((key) => game.page.keyboard.down(key)))
    const events = (await game.events('rotate', 'move', 'lock')).filter(({ dy }) => !dy)
    expect(typesOf(events)).toEqual(['rotate', 'move', 'lock'])
    expect((await game.snapshot()).rows.slice(0, 3)).toEqual(['...T......', '...TT.....', '...T......'])
  })

  test('a key that the system repeats drops once, or turns once', async ({ open, page, wait }) => {
    const game = await open(T)
    for (const key of ['ArrowUp', 'Space']) {
      for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down(key).then(() => wait(100))
    }
    expect(typesOf(await game.events('rotate', 'lock'))).toEqual(['rotate', 'lock'])
  })

  test('letters work on AZERTY, on Cyrillic and with Caps Lock, and none sticks under Shift', async ({
    open,
    page,
    wait,
  }) => {
    const game = await open({ ...T, options: { width: 20, hold: false } })
    const keyboard = await keyboardOf(page)
    await keyboard.press('a', 'KeyQ')
    await keyboard.press('ф', 'KeyA')
    await keyboard.press('A', 'KeyA')
    expect(await game.column()).toBe(5)
    await keyboard.press('z', 'KeyW')
    expect((await game.snapshot()).active.rotation).toBe(3)
    await keyboard.down('d', 'KeyD')
    await keyboard.up('D', 'KeyD', 8)
    await wait(600)
    expect(await game.column()).toBe(6)
  })

  test('the browser keeps its shortcuts', async ({ open, page }) => {
    const game = await open({ mode: 'sprint', queue: 'TT' })
    await game.press('ArrowLeft')
    const before = await game.snapshot()
    await page.evaluate(() => {
      window.prevented = []
      addEventListener('keydown', ({ key, defaultPrevented }) => window.prevented.push([key, defaultPrevented]))
    })
    const keyboard = await keyboardOf(page)
    await keyboard.press('c', 'KeyC', 2)
    await keyboard.press('r', 'KeyR', 4)
    await keyboard.press('d', 'KeyD', 1)
    expect(await page.evaluate('prevented')).toEqual([...'crd'].map((key) => [key, false]))
    expect(await game.snapshot()).toEqual(before)
  })

  test('the speed is the same when the page gets to run 30, 60 or 144 times a second', async ({ open, page }) => {
    const game = await open({ ...T, options: { startLevel: 5, width: 24 } })
    for (const rate of [30, 60, 144]) {
      await game.tell('restart')
      await page.keyboard.down('ArrowLeft')
      // Timers fire late, only as each frame comes.
      const at = (frame) => Math.round((frame * 1000) / rate)
      for (let frame = 1; frame <= rate / 2; frame++) await page.clock.fastForward(at(frame) - at(frame - 1))
      await page.keyboard.up('ArrowLeft')
      expect(await game.place(), `${rate} a second`).toEqual({ x: 0, y: 18 })
      const times = (await game.events('move')).slice(-11).map(({ timeMs }) => timeMs)
      expect(times).toEqual([0, 170, 210, 250, 290, 330, 355, 370, 410, 450, 490])
    }
  })

  test('a hard drop just after a piece locks by itself does not throw the next one down', async ({ open, wait }) => {
    const game = await open({ ...T, options: { height: 8 } })
    await game.press(...Array(7).fill('ArrowDown'))
    await wait(550)
    await game.press('Space')
    expect((await game.snapshot()).pieces).toBe(1)
    await wait(100)
    await game.press('Space')
    expect((await game.snapshot()).pieces).toBe(2)
  })

  test('Space after a click on a key or a switch is one hard drop and nothing else', async ({ open }) => {
    const game = await open(T, { focus: false })
    await game.key('left').click()
    await game.press('Space')
    await game.tool('sound').click()
    await game.press('Space')
    const events = (await game.events('move', 'lock')).filter(({ dy }) => !dy)
    expect(typesOf(events)).toEqual(['move', 'lock', 'lock'])
    await expect(game.tool('sound')).toHaveAttribute('aria-pressed', 'false')
  })

  test('a turn half-way does not delay a held direction', async ({ open, page, wait }) => {
    const game = await open({ mode: 'marathon', queue: 'O', options: { width: 20 } })
    await page.keyboard.down('ArrowLeft')
    await wait(260)
    await game.press('ArrowUp')
    await wait(189)
    expect(await game.column()).toBe(1)
    await wait(2)
    expect(await game.column()).toBe(0)
  })

  test('nothing moves in a pause, and restarts leave nothing of the old game', async ({ open, page, wait }) => {
    const game = await open(T)
    const fresh = await game.snapshot()
    await game.press('Space', 'c', 'p')
    const paused = await game.snapshot()
    await game.press('ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'Shift', ...'adwsxzcruh')
    await wait(5000)
    expect(await game.snapshot()).toEqual(paused)
    for (let restarts = 0; restarts < 5; restarts++) {
      await page.keyboard.down('ArrowRight')
      await game.tell('restart')
      await page.keyboard.up('ArrowRight')
    }
    expect(await game.snapshot()).toMatchObject({ ...fresh, seed: expect.any(String), next: expect.any(Array) })
    await expect(game.stack().locator('[data-kind]')).toHaveCount(0)
    await game.press('ArrowLeft')
    await wait(900)
    expect(await game.place()).toEqual({ x: 2, y: 19 })
  })

  test('a landed piece that is turned and shuffled without end locks', async ({ open, wait }) => {
    for (const mode of ['handheld', 'marathon']) {
      const game = await open({ mode, queue: 'T', options: { height: 5 } })
      await game.press(...Array(4).fill('ArrowDown'))
      for (let round = 0; round < 20 && !(await game.snapshot()).pieces; round++) {
        await game.press('ArrowUp', round % 2 ? 'ArrowLeft' : 'ArrowRight')
        await wait(2 * BEAT_MS)
      }
      expect((await game.snapshot()).pieces, mode).toBe(1)
    }
  })

  test('the host’s shortcuts get only the keys that the game neither uses nor takes as text', async ({
    open,
    page,
  }) => {
    const game = await open({ mode: 'practice' })
    await page.evaluate(() => {
      window.heard = []
      for (const type of ['keydown', 'keypress', 'keyup']) addEventListener(type, ({ key }) => window.heard.push(key))
    })
    await game.dialog().getByRole('textbox').click()
    await game.press('k', '/', 'Enter')
    await game.expectStatus('playing')
    await game.press('a', 'c', 'Space', '1', 'k')
    expect((await page.evaluate('heard')).filter((key) => key !== 'Enter')).toEqual(['k', 'k', 'k'])
  })

  test('a key that the player binds works, is shown, and is kept', async ({ open }) => {
    const game = await open(T)
    await game.tool('settings').click()
    await game.button('Add a key for Left').click()
    await game.wait(50)
    await game.press('Space')
    await expect(game.dialog()).toContainText('Space was Drop, and is now Left.')
    await expect(game.button('Add a key for Left')).toHaveAttribute('aria-pressed', 'false')
    await game.reload()
    await game.tool('help').click()
    await expect(game.dialog()).toContainText('Left←ASpace')
    await game.press('Escape', 'Space')
    expect(await game.place()).toEqual({ x: 2, y: 19 })
  })
})
