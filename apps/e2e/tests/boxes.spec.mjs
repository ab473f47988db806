import { presets } from '@blocks/core'
import { de } from '@blocks/react/labels/de'
import { es } from '@blocks/react/labels/es'
import { ja } from '@blocks/react/labels/ja'
import { BOXES, faultsInBoxes, WALKING } from '../support/boxes.mjs'
import { expect, test } from '../support/hosts.mjs'
import { tourScreens } from '../support/screens.mjs'

const HANDS = { 'a mouse': {}, thumbs: { hasTouch: true } }
const SMALLEST = [200, 200]
const SCREENS = 6

/** More on screen than any built-in mode: a half-turn key, seven previews, and a score of seven digits. */
const CROWDED = { ...presets.ultra(), halfTurns: true, previews: 7, hardDrop: { points: 10_000, waitMs: 0 } }

/** Its goal stands above the well. It has pieces enough for the tour. */
const PUZZLE = { board: 'G.........', queue: 'TIOLJSZ'.repeat(4), goal: { lines: 4 } }

/** Tours a game's screens, and gives each of them the boxes that `boxesFor` chooses by the screen's number. */
async function faultsOnTour(open, props, boxesFor) {
  const game = await open({ seed: 'tuesday', storageKey: null, labels: de, ...props }, WALKING)
  const faults = []
  let screens = 0
  await tourScreens(game, async (screen) => {
    // The tour ends each walk in a box that has all the tools in a row.
    const boxes = [...boxesFor(screens++), [640, 1000]]
    faults.push(...(await faultsInBoxes(game, boxes)).map((fault) => `${screen}, ${fault}`))
  })
  return faults
}

for (const [hands, options] of Object.entries(HANDS)) {
  test.describe(`with ${hands}`, () => {
    test.use({ ...options, viewport: { width: 400, height: 400 } })

    test('the game fits the smallest box and the common ones', async ({ open }) => {
      const common = [SMALLEST, [300, 250], [400, 300], [500, 300], [300, 600]]
      expect(await faultsOnTour(open, { mode: 'zen' }, () => common)).toEqual([])
    })

    // A screen moves nothing under it, so they share the boxes out. Each box has another screen in the next mode.
    const setups = [
      ...Object.keys(presets).map((mode) => [`${mode}, in German,`, { mode }]),
      ['a puzzle, in German,', { puzzle: JSON.stringify(PUZZLE) }],
      ['rush, in Spanish,', { mode: 'rush', labels: es }],
      ['a crowded game, in Japanese,', { rules: CROWDED, labels: ja }],
    ]
    for (const [turn, [name, props]] of setups.entries()) {
      test(`${name} fits every box from 200x200 to 1600x1000`, { tag: '@slow' }, async ({ open }) => {
        const shareOf = (screen) => [SMALLEST, ...BOXES.filter((_, index) => (index + turn) % SCREENS === screen)]
        expect(await faultsOnTour(open, props, shareOf)).toEqual([])
      })
    }
  })
}

test('the walk notices a small well, a tray that is not level and small type', async ({ open, page }) => {
  const game = await open({ mode: 'marathon' }, WALKING)
  await page.addStyleTag({ content: '::part(well) { scale: 0.5 } ::part(button) { font-size: 9px }' })
  expect((await faultsInBoxes(game, [[400, 300]])).join()).toMatch(/the well is only.*not level.*under 11 px/)
})
