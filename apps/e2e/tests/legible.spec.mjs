// What a player must read or reach is there to be seen, in every language.
import { de } from '@blocks/react/labels/de'
import { es } from '@blocks/react/labels/es'
import { ja } from '@blocks/react/labels/ja'
import { zhCN } from '@blocks/react/labels/zh-CN'
import { faultsInBoxes, WALKING } from '../support/boxes.mjs'
import { expect, PHONE, test } from '../support/hosts.mjs'
import { layoutFaults } from '../support/layout.mjs'
import { frames } from '../support/player.mjs'
import { fillALittle, topOutAtOnce } from '../support/screens.mjs'

const boxOf = (width, height) => ({ css: `.slot > * { width: ${width}px; height: ${height}px }` })

test.describe('on a phone', () => {
  test.use(PHONE)

  for (const labels of [de, es, ja, zhCN]) {
    test(`Hold and Next have their captions, and no key’s name is cut: ${labels.locale}`, async ({ open }) => {
      const game = await open({ mode: 'marathon', labels }, WALKING)
      for (const box of [
        [360, 560],
        [360, 640],
        [360, 740],
        [390, 844],
        [640, 320],
      ]) {
        expect(await faultsInBoxes(game, [box])).toEqual([])
        await expect(game.part('hold').getByText(labels.hold), `${box}`).toBeVisible()
        await expect(game.part('preview').getByText(labels.next), `${box}`).toBeVisible()
      }
      expect(
        await faultsInBoxes(game, [
          [250, 460],
          [300, 480],
        ]),
      ).toEqual([])
    })
  }
})

test('a figure’s name that is too long for its place breaks after its slash', async ({ open }) => {
  const game = await open({ mode: 'sprint', labels: { pace: 'Angriff/Minute' } }, WALKING)
  expect(
    await faultsInBoxes(game, [
      [400, 640],
      [300, 300],
    ]),
  ).toEqual([])
})

test('a card or a dialog shows an arrow for as long as there is more below', async ({ open, page }) => {
  const arrowOf = async (scroller) => {
    await frames(page)
    return scroller.evaluate((element) => getComputedStyle(element, '::after').opacity)
  }
  async function expectArrow(scroller) {
    expect(await arrowOf(scroller)).toBe('1')
    await scroller.evaluate((element) => element.scrollTo(0, element.scrollHeight))
    expect(await arrowOf(scroller)).toBe('0')
  }
  const game = await open({ mode: 'practice' }, boxOf(300, 250))
  await expectArrow(game.dialog().getByRole('document'))
  await game.button('Start').click()
  await game.drive(fillALittle)
  await game.drive(topOutAtOnce)
  await expectArrow(game.overlay('over'))
  await page.addStyleTag({ content: '.slot > * { height: 700px !important }' })
  expect(await arrowOf(game.overlay('over'))).toBe('0')
})

test('where a wide box has room to spare, no tool is folded away', async ({ open }) => {
  const puzzle = JSON.stringify({ board: 'G.........', queue: 'TIO', goal: { lines: 1 } })
  const game = await open({ puzzle }, boxOf(1000, 700))
  await expect(game.root.locator('[data-part=toolbar] > [data-tool]')).toHaveCount(8)
  await expect(game.tool('more')).toBeHidden()
  expect(await layoutFaults(game)).toEqual([])
})

for (const labels of [de, es]) {
  test(`no word of the statistics breaks or leaves a small box: ${labels.locale}`, async ({ open }) => {
    const game = await open({ mode: 'marathon', labels }, WALKING)
    await game.drive(fillALittle)
    await game.drive(topOutAtOnce)
    await game.button(labels.statistics).dispatchEvent('click')
    await game.dialog().locator('[data-table=history]').waitFor()
    const boxes = [200, 259, 260, 299, 300, 400].map((width) => [width, 250])
    expect(await faultsInBoxes(game, boxes)).toEqual([])
  })
}
