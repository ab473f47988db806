import { expect, inBothHosts, slot, test } from '../support/hosts.mjs'
import { layoutFaults } from '../support/layout.mjs'
import { BEAT_MS, Player } from '../support/player.mjs'
import { tourScreens } from '../support/screens.mjs'
import { script } from '../support/site.mjs'

const T = { mode: 'marathon', queue: 'TTTT' }

/** The types of the listeners on the window and the document. */
async function pageListeners(page) {
  const session = await page.context().newCDPSession(page)
  const types = []
  for (const expression of ['window', 'document']) {
    const { objectId } = (await session.send('Runtime.evaluate', { expression })).result
    types.push(...(await session.send('DOMDebugger.getEventListeners', { objectId })).listeners.map(({ type }) => type))
  }
  return types.filter((type) => /key|mouse|pointer|blur|pagehide|visibility|gamepad|resize/.test(type)).sort()
}

/** Every computed style of these elements. */
const stylesOf = (locator) =>
  locator.evaluateAll((elements) =>
    elements.map((element) => {
      const style = getComputedStyle(element)
      return Object.fromEntries([...style].map((name) => [name, style.getPropertyValue(name)]))
    }),
  )

inBothHosts((host) => {
  test('the tools can be read on a case that the host has coloured, with its ink or without', async ({ open }) => {
    const coloursWith = async (variables) => {
      const css = `.slot > * { height: 600px; --blocks-screen: #00f; --blocks-ink: #ff0; ${variables} }`
      const game = await open(T, { css })
      return game.root.locator('[data-part=toolbar]').evaluate((row) => {
        const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
        const { color, backgroundColor } = getComputedStyle(row)
        return [color, backgroundColor].map((fillStyle) => {
          Object.assign(pixel, { fillStyle, globalCompositeOperation: 'copy' }).fillRect(0, 0, 1, 1)
          return pixel.getImageData(0, 0, 1, 1).data.join()
        })
      })
    }
    expect(await coloursWith('--blocks-body: transparent')).toEqual(['255,255,0,255', '0,0,255,255'])
    expect(await coloursWith('--blocks-body: #000; --blocks-body-ink: #0f0')).toEqual(['0,255,0,255', '0,0,0,0'])
    expect(await coloursWith('')).toEqual(['35,39,56,255', '0,0,0,0'])
  })

  test('a parent that renders again with equal props keeps one game, one clock and one score', async ({
    open,
    wait,
  }) => {
    const props = { mode: 'marathon', options: { width: 8 }, handling: { dasMs: 100 }, labels: { score: 'Points' } }
    const game = await open(props, { development: true })
    await game.press('Space')
    const { seed, score } = await game.snapshot()
    for (let renders = 0; renders < 4; renders++) await game.tell('update', props)
    await wait(1800)
    expect(await game.snapshot()).toMatchObject({ seed, score, status: 'playing', pieces: 1, timeMs: 2000 })
    expect(await game.events('lock')).toHaveLength(1)
    await expect(game.stat('score')).toHaveText(String(score))
  })

  test('nothing keeps running or listening once a game in play is removed', async ({ open, page, wait }) => {
    const game = await open({ mode: 'sprint', keyboard: 'page' })
    await page.keyboard.down('ArrowLeft')
    await game.press('Space')
    const listening = await pageListeners(page)
    expect(listening).toContain('keydown')
    await game.tell('unmount')
    const wakeUps = await page.evaluate('probes.wakeUps')
    await wait(10_000)
    expect(await page.evaluate('probes.wakeUps')).toBe(wakeUps)
    expect(await pageListeners(page)).toEqual([])
    await expect.poll(() => page.evaluate('probes.audio.map(({ state }) => state)')).toEqual(['closed'])
  })

  test('two games on a page share no keys, saves or ids', async ({ open, page, wait }) => {
    const around = (game) => game + slot({ mode: 'marathon' }, 'two')
    const one = await open({ mode: 'marathon' }, { around, css: '.slot > * { height: 350px }' })
    const two = new Player(page, wait, 'two')
    await one.press('Space', 'Space')
    await two.expectStatus('ready')
    await two.root.focus()
    await two.press('Space')
    await one.reload()
    expect([(await one.snapshot()).pieces, (await two.snapshot()).pieces]).toEqual([2, 1])
    for (const game of [one, two]) await game.tool('settings').click()
    const ids = await page.locator('[id]').evaluateAll((elements) => elements.map(({ id }) => id))
    expect(ids).toEqual([...new Set(ids)])
  })

  test('the host’s font size, resets and direction change nothing, and left is left', async ({ open, page }) => {
    const game = await open({ ...T, seed: 'tuesday' }, { focus: false })
    const plain = await game.root.screenshot()
    // React's game shares the page's cascade, so a rule that names every element's font is the host's wish.
    const everything = host === 'widget' ? 'font: italic 30px/3 serif; color: red; text-transform: uppercase' : ''
    await page.addStyleTag({
      content: `html { font-size: 62.5% } body { font: italic 30px/3 serif; color: red; letter-spacing: 3px; text-align: right }
        * { margin: 0; padding: 0; border: 0; box-sizing: border-box; ${everything} }`,
    })
    await page.evaluate(() => (document.dir = 'rtl'))
    expect((await game.root.screenshot()).equals(plain), 'the same picture').toBe(true)
    await game.key('left').click()
    expect(await game.column()).toBe(2)
  })

  test('it plays, styled, under a policy of default-src self', async ({ open, page }) => {
    const headers = { 'content-security-policy': "default-src 'self'" }
    const game = await open({ seed: 'tuesday' }, { headers, onServer: true })
    await game.press('ArrowLeft')
    expect(await game.column()).toBe((await game.snapshot()).active.cells.reduce((x, cell) => Math.min(x, cell.x), 9))
    await tourScreens(game, async (screen) => expect(await layoutFaults(game), screen).toEqual([]))
    await expect(game.root.locator('[part=body]')).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)')
    expect(await page.evaluate('probes.violations')).toEqual([])
  })

  test('left alone, it makes no sound or request, takes no focus and runs no timer', async ({ open, page, wait }) => {
    const requests = []
    page.on('request', (request) => requests.push(request.url()))
    for (const mode of ['handheld', 'practice']) {
      const game = await open({ mode }, { focus: false })
      const wakeUps = await page.evaluate('probes.wakeUps')
      await wait(60_000)
      expect(await page.evaluate('[probes.wakeUps, probes.audio, document.activeElement.localName]')).toEqual([
        wakeUps,
        [],
        'body',
      ])
      await expect(game.spoken()).toBeEmpty()
      const own = await page.evaluate(() =>
        [...document.querySelectorAll('link, script')].map((tag) => tag.href ?? tag.src),
      )
      expect(requests.splice(0).filter((url) => ![page.url(), ...own].includes(url) && !url.endsWith('.ico'))).toEqual(
        [],
      )
      expect(await page.evaluate('localStorage.length')).toBe(0)
    }
  })

  test('inside a form, its buttons and fields submit nothing', async ({ open, page }) => {
    const game = await open({ mode: 'practice' }, { around: (game) => `<form>${game}<button>Send</button></form>` })
    await page.evaluate(() => {
      window.submits = 0
      addEventListener('submit', (event) => (event.preventDefault(), window.submits++))
    })
    await game.button('Fresh seed').click()
    await game.dialog().getByRole('textbox').press('Enter')
    await game.key('left').click()
    await game.tool('settings').click()
    await game.dialog().getByLabel('Patterns').press('Enter')
    for (const name of ['Reset to defaults', 'Close', 'End game', 'New run']) await game.button(name).click()
    await tourScreens(game, () => expect(game.root.locator('button:not([type=button]), [name]')).toHaveCount(0))
    await page.getByRole('button', { name: 'Send' }).click()
    expect(await page.evaluate('submits')).toBe(1)
  })

  test('it plays where asking for gamepads, the layout, the clipboard, audio or vibration throws', async ({
    open,
    page,
    wait,
  }) => {
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException('Not allowed here.', 'SecurityError')
      }
      for (const name of ['keyboard', 'clipboard']) Object.defineProperty(navigator, name, { get: refuse })
      Object.assign(navigator, { getGamepads: refuse, vibrate: refuse })
      window.AudioContext = class {
        refused = refuse()
      }
    })
    const game = await open({ defaultSettings: { vibration: true }, options: { height: 6 } })
    await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')))
    await game.press('ArrowLeft')
    await wait(BEAT_MS)
    await game.topOut()
  })
})

test.describe('react', () => {
  test.use({ host: 'react' })

  test('a server’s markup hydrates with no mismatch, with or without a seed or a saved game', async ({
    open,
    page,
  }) => {
    await page.addInitScript(() =>
      new MutationObserver(() => (window.served ??= document.querySelector('[data-part=well]'))).observe(document, {
        childList: true,
        subtree: true,
      }),
    )
    for (const props of [{ mode: 'marathon' }, { mode: 'rush', seed: 'tuesday' }]) {
      const game = await open(props, { onServer: true, development: true })
      await game.press('Space')
      await game.reload()
      expect(await game.snapshot()).toMatchObject({ status: 'paused', pieces: 1 })
      expect(await page.evaluate('served.isConnected'), 'the server’s nodes are kept').toBe(true)
    }
  })

  test('no screen draws a warning from React', async ({ open }) => {
    for (const mode of ['practice', 'zen']) {
      const screens = []
      await tourScreens(await open({ mode }, { development: true }), (screen) => screens.push(screen))
      expect(screens).toHaveLength(6)
    }
  })

  test('without the stylesheet, a warning in development names the import', async ({ open, complaints }) => {
    await open({}, { unstyled: true })
    expect(complaints).toEqual([])
    await open({}, { unstyled: true, development: true })
    expect(complaints.splice(0)).toEqual([expect.stringContaining("import '@blocks/react/styles.css'")])
  })

  test('the stylesheet restyles nothing outside the game', async ({ visit, page }) => {
    await visit(`<main><button data-main data-action="left">a</button><kbd>b</kbd><i data-kind="T">c</i><p inert>d</p>
      <dl><dt>e<dd>f</dl><select></select><input type="text"><div data-part="well" data-patterns data-keys="more">g</div></main>`)
    const before = await stylesOf(page.locator('html, body, body *'))
    await page.addStyleTag({ url: '/styles.css' })
    expect(await stylesOf(page.locator('html, body, body *'))).toEqual(before)
  })
})

test('the widget’s script can be loaded twice', async ({ visit }) => {
  const game = await visit(
    `${script('/blocks-game.js')}<blocks-game queue="T"></blocks-game>${script('/blocks-game.js')}`,
  )
  await game.key('left').click()
  expect(await game.column()).toBe(2)
})
