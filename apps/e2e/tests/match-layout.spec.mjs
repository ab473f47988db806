import { build } from 'esbuild'
import { expect, PHONE, test } from '../support/hosts.mjs'
import { findFaults } from '../support/layout.mjs'
import { frames } from '../support/player.mjs'
import { inRepo } from '../support/serve.mjs'
import { script } from '../support/site.mjs'

const BOXES = {
  thumbs: ['360x640', '360x800', '390x844', '412x915', '640x360', '844x390', '768x1024', '1024x768'],
  'a mouse': ['360x640', '600x600', '800x600', '900x1000', '1280x720', '1280x800', '1920x1080'],
}
const SMALL_BOXES = ['200x200', '240x320', '300x250', '320x480']

/** The stand-in server, as a script that starts it. */
async function bundleStandIn() {
  const contents = `import { startStandIn } from './stand-in-server'; window.server = startStandIn()`
  const stdin = { contents, resolveDir: inRepo('packages/react/stories') }
  const { outputFiles } = await build({ stdin, bundle: true, write: false, tsconfig: inRepo('tsconfig.json') })
  return outputFiles[0].text
}

async function resize(page, box) {
  const [width, height] = box.split('x').map(Number)
  await page.setViewportSize({ width, height })
  await frames(page)
}

const widthOf = async (part) => (await part.boundingBox()).width

/** A page with a match online, in whose room so many are ready to play. */
async function openRoom({ page, site, visit, wait }, count, lang = 'en') {
  await visit(`<style>body { margin: 0 } blocks-match { height: 100vh }</style>
    ${[site.add('js', bundleStandIn()), '/blocks-match.js', '/blocks-lang-de.js'].map(script).join('')}
    <blocks-match lang="${lang}" opponent="online" server="https://stand-in.invalid" room="lunch"></blocks-match>`)
  const root = page.locator('[data-part=match]')
  const see = (selector) => expect.poll(() => wait(250).then(() => root.locator(selector).count())).toBeGreaterThan(0)
  await see('[data-overlay=lobby]')
  await page.evaluate((count) => {
    window.guests = ['Al', 'Bo', 'Cy']
      .slice(0, count - 1)
      .map((name) => window.server.addGuest({ room: 'lunch', name }))
  }, count)
  await root.getByRole('textbox').fill('Di')
  await page.keyboard.press('Enter')
  await wait(100)
  const press = (selector) => root.locator(selector).dispatchEvent('click')
  return {
    root,
    see,
    press,
    part: (seat, name) => root.locator(`[data-seat="${seat}"] [data-part=${name}]`),
    async begin() {
      await page.evaluate('guests.forEach(({ client }) => client.setReady(true))')
      await press('[data-command=ready]')
      await wait(3500)
      await expect(root).toHaveAttribute('data-status', 'playing')
    },
    async expectToFit(boxes, screen) {
      for (const box of boxes) {
        await resize(page, box)
        expect.soft(await root.evaluate(findFaults), `${screen} in ${box}`).toEqual([])
      }
    },
  }
}

for (const [hands, boxes] of Object.entries(BOXES)) {
  test.describe(`with ${hands}`, () => {
    test.use(hands === 'thumbs' ? PHONE : {})

    for (const count of [2, 3, 4]) {
      test(`one of ${count} players has four fifths of a solo well, laid out as that is`, async ({
        page,
        site,
        visit,
        wait,
        open,
      }) => {
        const solo = await open({ mode: 'marathon' })
        const soloWidths = {}
        for (const box of boxes) soloWidths[box] = await resize(page, box).then(() => widthOf(solo.part('well')))

        const match = await openRoom({ page, site, visit, wait }, count)
        await match.begin()
        for (const box of boxes) {
          await match.expectToFit([box], 'play')
          const [well, hold] = [await match.part(0, 'well').boundingBox(), await match.part(0, 'hold').boundingBox()]
          expect.soft(well.width / soloWidths[box], box).toBeGreaterThanOrEqual(0.8)
          expect.soft(hold.x + hold.width, box).toBeLessThan(well.x)
          expect
            .soft(await widthOf(match.part(0, 'preview').locator('[data-kind]').first()), box)
            .toBeGreaterThanOrEqual(8)
          await expect.soft(match.part(0, 'stats').locator('[data-stat=attackPerMinute]'), box).toBeVisible()
          for (let seat = 1; seat < count; seat++) {
            expect.soft(await widthOf(match.part(seat, 'well')), `seat ${seat} in ${box}`).toBeGreaterThan(30)
          }
        }
      })
    }

    test('every screen of a room of four fits, and the living get the room', async ({ page, site, visit, wait }) => {
      const all = [...SMALL_BOXES, ...boxes]
      const match = await openRoom({ page, site, visit, wait }, 4, 'de')
      await match.expectToFit(all, 'the lobby')
      await match.begin()
      await match.expectToFit(all, 'play')
      await match.press('[data-tool=exits]')
      await match.expectToFit(all, 'the ways out')

      await resize(page, boxes[0])
      const before = await widthOf(match.part(1, 'well'))
      await match.press('[data-command=giveUp]')
      await match.see('[data-group=equal]')
      expect(await widthOf(match.part(1, 'well'))).toBeGreaterThan(1.5 * before)
      await match.expectToFit(all, 'watching')

      await page.evaluate('guests.slice(1).forEach((guest) => guest.game().end())')
      await match.see('[data-overlay=over]')
      await match.expectToFit(all, 'the result')
    })
  })
}

test.describe('in a small touch box', () => {
  test.use({ ...PHONE, viewport: { width: 300, height: 400 } })

  test('a match says how to swipe, against the bot and online', async ({ page, site, visit, wait }) => {
    await visit(`${script('/blocks-match.js')}<blocks-match style="height: 380px"></blocks-match>`)
    await expect(page.locator('[data-hint=gestures]')).toBeVisible()
    await openRoom({ page, site, visit, wait }, 2)
    await expect(page.locator('[data-hint=gestures]')).toBeVisible()
    await resize(page, '360x640')
    await expect(page.locator('[data-hint=gestures]')).toBeHidden()
  })
})
