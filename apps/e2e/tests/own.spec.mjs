// A host's own content, pictures and sounds.
import { BOXES, faultsInBoxes } from '../support/boxes.mjs'
import { serveBlocks } from '../support/folder.mjs'
import { expect, test } from '../support/hosts.mjs'
import { disc, listenIn, LOGO, svg, tone } from '../support/media.mjs'
import { Player } from '../support/player.mjs'
import { tourScreens } from '../support/screens.mjs'
import { script } from '../support/site.mjs'

const picture = (site, content) => site.add('svg', content, { 'content-type': 'image/svg+xml' })
const sound = (site, seconds) => site.add('wav', tone(seconds), { 'content-type': 'audio/wav' })

const TERMS = 'One prize for each household. The draw closes on Sunday. '.repeat(3)
const slotsWith = (logo) => `<img slot="header" src="${logo}" alt="Bakery"><p slot="footer">${TERMS}</p>
  <p slot="ready">${TERMS}</p><img slot="paused" src="${logo}" alt=""><a slot="result" href="/bun">Get your bun</a>`

const sizesOf = (text) => text.split(' ').map((box) => box.split('x').map(Number))

/** Runs in the page. */
function slotsInTheWay(root) {
  const boxes = (selector) => [...root.querySelectorAll(selector)].map((one) => one.getBoundingClientRect())
  const meets = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1
  const others = boxes('[part=screen], [data-tool], [part~=key]')
  return boxes('[part=body] > [data-slot]').filter((slot) => slot.height < 12 || others.some((one) => meets(slot, one)))
}

for (const [hands, options] of Object.entries({ 'a mouse': {}, thumbs: { hasTouch: true } })) {
  test.describe(`with ${hands}`, () => {
    test.use({ ...options, viewport: { width: 400, height: 400 } })

    test('a game with every slot filled fits every box', async ({ visit, site }) => {
      const game =
        await visit(`${script('/blocks-game.js')}<style>blocks-game { position: fixed; opacity: 0; max-width: none }</style>
        <blocks-game mode="ultra" style="width: 640px; height: 640px">${slotsWith(picture(site, LOGO))}</blocks-game>`)
      const faults = []
      let screens = 0
      async function look(screen) {
        const turn = screens++
        const boxes = [[200, 200], ...BOXES.filter((_, index) => (index + Math.floor(index / 20)) % 4 === turn)]
        for (const box of boxes) {
          faults.push(...(await faultsInBoxes(game, [box])).map((fault) => `${screen}, ${fault}`))
          if ((await game.root.evaluate(slotsInTheWay)).length) faults.push(`${screen}, ${box}: a slot is in the way`)
        }
      }
      await tourScreens(game, look, { dialogs: false })
      expect(faults).toEqual([])
    })

    test('so does a puzzle, with its goal', async ({ visit, site }) => {
      const puzzle = JSON.stringify({ board: 'G.........', queue: 'TIOLJSZ', goal: { lines: 4 } })
      const game =
        await visit(`${script('/blocks-game.js')}<style>blocks-game { position: fixed; opacity: 0; max-width: none }</style>
        <blocks-game puzzle='${puzzle}'>${slotsWith(picture(site, LOGO))}</blocks-game>`)
      expect(await faultsInBoxes(game, sizesOf('200x200 640x200 499x460 400x560 360x640'))).toEqual([])
    })

    test('so does a match, whose names take room too', async ({ visit, page, site }) => {
      await visit(`${script('/blocks-match.js')}<style>blocks-match { position: fixed; opacity: 0; max-width: none }</style>
        <blocks-match>${slotsWith(picture(site, LOGO))}</blocks-match>`)
      const sizes = sizesOf('200x560 400x560 499x460 360x640 640x360 640x200 1280x800')
      // The narrowest seat has no figures, with slots or without.
      const faults = await faultsInBoxes({ root: page.locator('[data-part=match]') }, sizes)
      expect(faults).toEqual(['200x560: no figure is shown'])
    })
  })
}

test('through the loader, a field in a slot has its keys, and files are fetched once play begins', async ({
  visit,
  page,
  site,
  wait,
}) => {
  const blocks = await serveBlocks()
  const asked = []
  page.on('request', (request) => request.url().endsWith('.wav') && asked.push(request.url()))
  await page.addInitScript(listenIn)
  const game = await visit(`${blocks.script}<blocks-game mode="zen" toolbar="sound pause" music="${sound(site, 3)}">
    <input slot="ready" aria-label="Name"></blocks-game>
    <script>document.querySelector('blocks-game').sounds = { rotate: '${sound(site, 0.77)}' }</script>`)
  await page.getByLabel('Name').click()
  await page.keyboard.type('pz x')
  await expect(page.getByLabel('Name')).toHaveValue('pz x')
  await game.expectStatus('ready')
  expect(asked).toEqual([])

  await game.button('Play').click()
  await expect(async () => {
    await game.press('x')
    await wait(50)
    expect(await page.evaluate('heard')).toContain(0.77)
  }).toPass({ intervals: [50] })
  await expect.poll(() => page.evaluate('tracks[0].currentTime')).toBeGreaterThan(0)
  await game.tool('pause').click()
  expect(await page.evaluate('tracks.map(({ paused }) => paused)')).toEqual([true])
  blocks.close()
})

test('pictures fill cells and their ghost, and a bad one is named and gives way', async ({
  visit,
  page,
  site,
  wait,
  complaints,
}) => {
  const [round, huge, text] = [picture(site, disc('red')), picture(site, svg('', 5000)), site.add('html', 'Hello')]
  await visit(`${script('/blocks-game.js')}<blocks-game mode="zen" queue="TOIS" style="--blocks-image-ground: transparent;
    --blocks-t-image: url(${round}); --blocks-o-image: url('${huge}'); --blocks-i-image: url(${text});
    --blocks-s-image: ${round}; --blocks-well-image: url(${round}); --blocks-body-image: url(${round})"></blocks-game>`)
  const game = new Player(page, wait, 'blocks-game')
  const cell = (kind) => game.root.locator(`[data-kind=${kind}]`).first()
  await game.button('Play').click()
  for (const one of [cell('T'), game.root.locator('[part=body]')])
    await expect(one).toHaveCSS('background-image', /url/)
  await expect(cell('T')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)')
  const ghost = game.layer('ghost').first()
  await expect(ghost).toHaveCSS('box-shadow', 'none')
  expect(await ghost.evaluate((one) => getComputedStyle(one, '::before').backgroundImage)).toContain(round)

  for (const kind of 'OIS') await expect(cell(kind)).toHaveCSS('background-color', /^rgb\(/)
  await game.press('Space', 'p', 'p')
  await wait(1500)
  await game.expectStatus('playing')
  expect(complaints.splice(0).sort()).toEqual([
    `Blocks: The picture --blocks-i-image (${text}) was left out: it is missing, or is not a picture that this browser can show.`,
    `Blocks: The picture --blocks-o-image (${huge}) was left out: a side is over 4096 pixels.`,
    `Blocks: The picture --blocks-s-image (${round}) was left out: it must be written as url(…).`,
  ])
})
