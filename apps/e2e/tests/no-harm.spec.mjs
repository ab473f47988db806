// The game and its host do each other no harm.
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { fingersOn } from '../support/fingers.mjs'
import { expect, inBothHosts, PHONE, test } from '../support/hosts.mjs'
import { frames, Player, settle } from '../support/player.mjs'
import { inRepo } from '../support/serve.mjs'
import { documentOf, script } from '../support/site.mjs'

const WIDGET = script('/blocks-game.js')
const T = { mode: 'marathon', queue: 'TTTT' }
const ARTICLE = '.slot > * { height: 600px } main { padding-bottom: 300vh }'

async function scrollTo(page, top) {
  await page.evaluate((top) => scrollTo(0, top), top)
  await frames(page)
}

test('it plays and saves whatever globals the page has', async ({ visit, page }) => {
  const names = 'scheduler Scheduler parent self event screen origin define module exports require process global $'
  const classes = 'Text Option Image Range Audio Lock Touch Gamepad Animation Keyboard Storage'
  const globals = `${names} ${classes}`.split(' ').map((name) => `var ${name} = {};`)
  await visit(`<script>${globals.join('')}</script>${WIDGET}<blocks-game mode="zen"></blocks-game>`)
  await page.evaluate("document.querySelector('blocks-game').focus()")
  await page.keyboard.press('Space')
  await expect.poll(() => page.evaluate('Object.keys(localStorage)')).toContainEqual(expect.stringContaining('game'))
})

test('joined to the host’s scripts in one file, it leaves them as they are', async ({ visit, site, page }) => {
  for (const name of ['blocks-game.js', 'blocks-match.js', 'blocks-lang-de.js']) {
    const ours = await readFile(inRepo(`packages/embed/dist/${name}`), 'utf8')
    await visit(script(site.add('js', `${ours}undeclared = 1\n${ours}with ({ two: 2 }) window.other = two`)))
    expect(await page.evaluate('[undeclared, other]')).toEqual([1, 2])
  }
})

test('it plays in a sandboxed frame, which has no storage', async ({ visit, site, page, wait }) => {
  const inner = documentOf(
    WIDGET + script('/blocks-match.js'),
    '<blocks-game></blocks-game><blocks-match></blocks-match>',
  )
  await visit(`<iframe sandbox="allow-scripts" width="900" height="700" src="${site.add('html', inner)}"></iframe>`)
  const game = new Player(page.frames()[1], wait, 'blocks-game')
  await game.key('left').click()
  await game.expectStatus('playing')
})

test.describe('in a page that is darkened', () => {
  test.use({ colorScheme: 'dark' })

  /** Pictures of each theme, in a page that is darkened in this way. */
  async function picturesWith(darken, { visit, page }) {
    const pictures = []
    for (const theme of ['auto', 'handheld', 'light', 'dark', 'arcade', 'contrast']) {
      const game = await visit(`${WIDGET}<blocks-game mode="zen" seed="a" theme="${theme}"></blocks-game>`)
      await darken(page)
      const { x, y, width, height } = await game.root.locator('[part=body]').boundingBox()
      // The page shows at the case's round corners.
      const box = { x: x + 8, y: y + 8, width: width - 16, height: height - 16 }
      const path = test.info().outputPath(`${theme}-${darken.name}.png`)
      pictures.push((await page.screenshot({ clip: box, path })).toString('base64'))
    }
    return pictures
  }

  const nothing = () => {}

  async function browser(page) {
    const session = await page.context().newCDPSession(page)
    await session.send('Emulation.setAutoDarkModeOverride', { enabled: true })
  }

  async function extension(page) {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('darkreader') })
    await page.evaluate('DarkReader.enable({})')
    await page.clock.runFor(1000)
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(24, 26, 27)')
  }

  for (const darken of [browser, extension]) {
    test(`by the ${darken.name}, each theme looks as designed`, async ({ visit, page }) => {
      const plain = await picturesWith(nothing, { visit, page })
      const darkened = await picturesWith(darken, { visit, page })
      expect(darkened.map((picture, index) => picture === plain[index])).toEqual(plain.map(() => true))
    })
  }
})

inBothHosts(() => {
  test.describe('on a phone', () => {
    test.use(PHONE)

    for (const [name, props] of Object.entries({ 'is ready': T, 'the bot plays': { ...T, autoplay: true } })) {
      test(`a finger that scrolls from a key of a game that ${name} moves only the page`, async ({ open, page }) => {
        const game = await open(props, { css: ARTICLE })
        const fingers = await fingersOn(page)
        await fingers.swipe(game.key('hardDrop'), 0, -120, 8)
        expect(await page.evaluate('[scrollY > 0, localStorage.length, document.activeElement.localName]')).toEqual([
          true,
          0,
          'body',
        ])
        if (props.autoplay) await expect(game.root).toHaveAttribute('data-autoplay')
        else expect(await game.snapshot()).toMatchObject({ status: 'ready', pieces: 0 })
      })
    }
  })

  for (const [name, header] of [
    ['only its rim shows', ''],
    [
      'it is behind a sticky header',
      '<header style="position: sticky; top: 0; z-index: 1; height: 400px; background: #eee"></header>',
    ],
  ]) {
    test(`a game pauses, and leaves the keys to the page, once ${name}`, async ({ open, page }) => {
      await page.setViewportSize({ width: 1000, height: 1000 })
      const game = await open(T, { css: ARTICLE, around: (game) => header + game })
      await game.press('ArrowLeft')
      await scrollTo(page, 150)
      await game.expectStatus('playing')
      await scrollTo(page, 390)
      await game.expectStatus('paused')
      await game.press('p', 'ArrowDown')
      await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(390)
      await game.expectStatus('paused')
    })
  }

  test('a clear layer over the page hides nothing, and nor does a window that is lower than the well', async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width: 1000, height: 240 })
    const game = await open(T, {
      css: ARTICLE,
      around: (game) => `${game}<div style="position: fixed; inset: 0"></div>`,
    })
    await scrollTo(page, 150)
    await game.press('ArrowLeft')
    await scrollTo(page, 200)
    await game.expectStatus('playing')
  })

  test('a game that is started with most of its well out of sight comes into view', async ({ open, page }) => {
    const game = await open(T, { css: ARTICLE, focus: false })
    await scrollTo(page, 420)
    await game.root.evaluate((root) => root.focus({ preventScroll: true }))
    await game.drive((engine) => engine.start())
    await frames(page)
    await expect(game.part('well')).toBeInViewport({ ratio: 0.9 })
    await game.press('ArrowLeft')
    expect([await game.column(), (await game.snapshot()).status]).toEqual([2, 'playing'])
  })

  test('in a host’s dialog, Esc pauses the game, and then closes the dialog', async ({ open, page }) => {
    const game = await open(T, {
      css: '.slot > * { width: 400px; height: 600px }',
      around: (game) => `<dialog>${game}</dialog>`,
      focus: false,
    })
    await page.evaluate("document.querySelector('dialog').showModal()")
    await game.key('left').click()
    await game.press('Escape')
    await game.expectStatus('paused')
    await expect(page.locator('dialog')).toBeVisible()
    await game.press('Escape')
    await expect(page.locator('dialog')).toBeHidden()
  })

  test('W turns the piece on a Hebrew layout, and Dvorak’s key in that place does not', async ({ open, page }) => {
    const game = await open({ ...T, defaultSettings: { keys: { rotateCw: ['W'] } } })
    const session = await page.context().newCDPSession(page)
    for (const key of ["'", ',']) {
      for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, key, code: 'KeyW' })
      expect((await game.snapshot()).active.rotation).toBe(1)
    }
  })
})

for (const name of ['Removed', 'Counting', 'Hidden', 'Disabled']) {
  test(`after a host’s own Resume button, the game has the keys: ${name}`, async ({ visit, page, wait }) => {
    await visit(`<link rel="stylesheet" href="/styles.css"><div id="one"></div>${script('/own-buttons.js')}`)
    const resume = page.getByRole('button', { name })
    await page.getByRole('application').press('ArrowLeft')
    for (const press of [() => resume.click(), () => resume.press('Enter')]) {
      await page.keyboard.press('p')
      await press()
      await settle(page, wait)
      await wait(2000)
      await page.keyboard.press('Space')
    }
    expect(await page.evaluate('controls.getGame().snapshot()')).toMatchObject({ status: 'playing', pieces: 2 })
  })
}

test('the element follows a change of the page’s language, through a shadow root', async ({ visit, page }) => {
  const inShadow = '<div><template shadowrootmode="open"><blocks-game></blocks-game></template></div>'
  const game = await visit(WIDGET + script('/blocks-lang-de.js') + inShadow)
  await page.evaluate("document.documentElement.lang = 'de'")
  await expect(game.root).toHaveAttribute('lang', 'de')
})
