import { presets } from '@blocks/core'
import { expect, inBothHosts, PHONE, test } from '../support/hosts.mjs'
import { layoutFaults } from '../support/layout.mjs'
import { frames } from '../support/player.mjs'
import { tourScreens } from '../support/screens.mjs'

const MODES = Object.keys(presets).map((mode) => ({ mode }))
const ODD_WELLS = [
  { mode: 'marathon', options: { pieces: 'pentominoes' } },
  { mode: 'marathon', options: { pieces: { A: 'X', T: '..X../..X../..X../..X../XXXXX' } } },
  { mode: 'handheld', options: { pieces: 'pentominoes', width: 24, height: 40 } },
  { mode: 'ultra', options: { width: 4, height: 40 } },
  { mode: 'marathon', options: { width: 24, height: 4 } },
  { mode: 'rush', options: { width: 4, height: 4 } },
]
const WORDY = ['handheld', 'practice', 'rush', 'sprint', 'zen'].map((mode) => ({ mode }))

const DEVICES = {
  'an upright phone': PHONE,
  'a phone on its side': { ...PHONE, viewport: { width: 640, height: 360 } },
  'a desktop': {},
}

/** Each fault once, with the first screen that has it. */
async function faultsOfAll(open, setups, more, options) {
  const faults = []
  for (const [index, props] of setups.entries()) {
    const game = await open({ seed: 'tuesday', storageKey: null, ...props, ...more }, options)
    const seen = new Map()
    const look = async (screen) =>
      (await layoutFaults(game)).forEach((fault) => seen.has(fault) || seen.set(fault, screen))
    await tourScreens(game, look, { dialogs: index === 0 })
    faults.push(...[...seen].map(([fault, screen]) => `${JSON.stringify(props)}, ${screen}: ${fault}`))
  }
  return faults
}

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(`on ${device}`, () => {
    test.use(options)

    test('every screen of every mode fits', async ({ open }) => {
      expect(await faultsOfAll(open, MODES)).toEqual([])
    })

    test('other well sizes and pentominoes fit', async ({ open }) => {
      expect(await faultsOfAll(open, ODD_WELLS)).toEqual([])
    })

    for (const language of ['de', 'ja']) {
      test(`the labels for "${language}" break no layout`, async ({ open }) => {
        const [labels] = Object.values(await import(`@blocks/react/labels/${language}`))
        expect(labels.locale).toContain(language)
        expect(await faultsOfAll(open, WORDY, { labels })).toEqual([])
      })
    }
  })
}

inBothHosts(() => {
  for (const [hands, options] of Object.entries({ thumbs: PHONE, 'a mouse': {} })) {
    test.describe(`with ${hands}`, () => {
      test.use(options)
      test('every screen fits in 240 px', async ({ open }) => {
        expect(await faultsOfAll(open, WORDY, {}, { css: '.slot { width: 240px }' })).toEqual([])
      })
    })
  }

  test.describe('at 200% zoom', () => {
    // To a page, zoom is a smaller window with denser pixels.
    test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 })
    test('every screen fits', async ({ open }) => {
      expect(await faultsOfAll(open, WORDY, {}, { css: '' })).toEqual([])
    })
  })

  test('it takes a sensible size, or the one that it is given, in any kind of parent', async ({ open, page }) => {
    const game = await open({ mode: 'marathon' }, { css: '' })
    const CASES = [
      ['', {}],
      ['.slot > * { width: 400px }', { width: 400 }],
      ['.slot > * { height: 400px }', { height: 400 }],
      ['.slot > * { width: 700px; height: 320px }', { width: 700, height: 320 }],
      ['.slot > * { width: 320px; height: 900px }', { width: 320, height: 900 }],
      ['.slot > * { width: 500px; height: 500px }', { width: 500, height: 500 }],
      ['.slot > * { width: 500px; aspect-ratio: 1 }', { width: 500, height: 500 }],
      ['.slot > * { max-height: 400px }', { height: 400 }],
      ['.slot { height: 450px } .slot > * { height: 100% }', { height: 450 }],
      ['.slot { display: flex }', {}],
      ['.slot { display: flex; width: 300px }', { width: 300 }],
      ['.slot { display: flex; flex-direction: column; align-items: center }', {}],
      ['.slot { display: flex; flex-direction: column; height: 420px } .slot > * { flex: 1 }', { height: 420 }],
      ['.slot { display: grid; place-items: center }', {}],
      ['.slot { display: grid; grid: 440px / 1fr 1fr; width: 700px }', { width: 350, height: 440 }],
      ['.slot { float: left }', {}],
    ]
    for (const [css, size] of CASES) {
      await page.evaluate((css) => {
        document.adoptedStyleSheets = [new CSSStyleSheet()]
        document.adoptedStyleSheets[0].replaceSync(css)
      }, css)
      const [box, well] = [await game.root.boundingBox(), await game.part('well').boundingBox()]
      expect.soft(box, css).toMatchObject(size)
      expect.soft(box.height, css).toBeGreaterThanOrEqual(size.height ?? 500)
      expect.soft(well.height, css).toBeGreaterThan(box.width < box.height / 2 ? 350 : box.height * 0.6)
      if (!size.height) expect.soft(box.height, css).toBeLessThanOrEqual(720)
      expect.soft(await layoutFaults(game), css).toEqual([])
    }
  })

  test.describe('on a phone', () => {
    test.use(PHONE)
    test('a game that is mounted hidden fits once shown, and as the phone is turned', async ({ page, open }) => {
      const game = await open({}, { around: (game) => `<div id="cover" hidden>${game}</div>` })
      await page.evaluate('cover.hidden = false')
      await frames(page)
      await game.key('left').tap()
      for (const [width, height] of [
        [360, 640],
        [640, 360],
        [844, 390],
        [320, 568],
        [768, 1024],
        [1024, 768],
      ]) {
        await page.setViewportSize({ width, height })
        await frames(page)
        expect(await game.root.boundingBox()).toEqual({ x: 0, y: 0, width, height })
        expect.soft(await layoutFaults(game), `${width} by ${height}`).toEqual([])
      }
      await game.expectStatus('playing')
    })
  })

  test('overlays and growing figures move nothing', async ({ open }) => {
    const game = await open({ mode: 'marathon' })
    const places = new Set()
    await tourScreens(game, async () => {
      const parts = ['well', 'preview', 'hold', 'stats', 'keypad'].map((name) => game.part(name).boundingBox())
      places.add(JSON.stringify(await Promise.all(parts)))
    })
    expect([...places]).toHaveLength(1)
  })
})

test('these checks notice a layout that is broken', async ({ open, page }) => {
  const game = await open()
  await page.addStyleTag({ content: '::part(well) { translate: 60px 200px } ::part(cell) { scale: 1 0.5 }' })
  expect((await layoutFaults(game)).join()).toMatch(/well leaves the game's box.*overlaps.*not square/)
})
