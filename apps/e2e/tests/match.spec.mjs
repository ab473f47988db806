import { createGame } from '@blocks/core'
import { placements } from '@blocks/core/bot'
import { roundSeed, verifyMatch, versusRules } from '@blocks/core/match'
import { fingersOn } from '../support/fingers.mjs'
import { expect, PHONE, test } from '../support/hosts.mjs'
import { findFaults } from '../support/layout.mjs'
import { frames } from '../support/player.mjs'
import { script } from '../support/site.mjs'

const COUNT_MS = 2100

async function openMatch({ page, visit, wait }, attributes) {
  await visit(`<style>body { margin: 0 } blocks-match { height: 100vh }</style>
    ${script('/blocks-match.js')}${script('/blocks-lang-de.js')}<blocks-match ${attributes}></blocks-match>
    <script>rounds = []; addEventListener('blocks:matchover', ({ detail }) => rounds.push(detail))</script>`)
  const root = page.locator('[data-part=match]')
  return {
    root,
    seat: (index) => root.locator(`[data-seat="${index}"]`),
    ready: root.locator('[data-command=ready]'),
    snapshot: (index) =>
      page.evaluate((index) => document.querySelector('blocks-match').match.games[index].snapshot(), index),
    async expectStatus(status) {
      await wait(1)
      await expect(root).toHaveAttribute('data-status', status)
    },
  }
}

test.describe('on a phone', () => {
  test.use(PHONE)

  test('a whole match against the bot is played by touch, through a reload', async ({ page, visit, wait }) => {
    const match = await openMatch({ page, visit, wait }, 'level="2" seed="tuesday"')
    const fingers = await fingersOn(page)
    const wellOf = (index) => match.seat(index).locator('[data-part=well]').boundingBox()
    expect((await wellOf(0)).height).toBeGreaterThan(0.6 * PHONE.viewport.height)
    expect((await wellOf(1)).width).toBeLessThan((await wellOf(0)).width / 2)

    async function loseRound() {
      while (!(await match.snapshot(0)).over) {
        await fingers.tap(match.root.locator('[data-action=hardDrop]'))
        await wait(250)
      }
      await match.expectStatus('over')
      await wait(1000)
    }

    await fingers.tap(match.ready)
    await match.expectStatus('countdown')
    await wait(COUNT_MS + 4000)
    expect((await match.snapshot(1)).pieces).toBeGreaterThan(0)
    await loseRound()
    await expect(match.root).toContainText('Bot 2 wins the round')

    await fingers.tap(match.ready)
    await wait(COUNT_MS + 3000)
    await fingers.tap(match.root.locator('[data-action=rotate180]'))
    const before = await match.snapshot(0)
    expect(before.active.rotation).toBe(2)
    await page.reload()
    await match.expectStatus('paused')
    expect(await match.snapshot(0)).toEqual({ ...before, status: 'paused' })
    await fingers.tap(match.ready)
    await wait(COUNT_MS)
    await loseRound()

    await expect(match.root).toContainText('Bot 2 wins the match!')
    await expect(match.ready).toHaveText('Rematch')
    await expect(match.ready).toBeInViewport({ ratio: 1 })
    const [{ winner, places, replay }] = await page.evaluate('rounds')
    expect(verifyMatch(replay, { rules: versusRules(), seed: roundSeed('tuesday', 2) })).toMatchObject({
      winner,
      places,
    })
  })
})

test('Back leaves a watched round for its card, and no visit to a round is left in the history', async ({
  page,
  visit,
  wait,
}) => {
  await visit('<h1>The page before</h1>')
  const match = await openMatch({ page, visit, wait }, 'first-to="1"')
  await page.evaluate("history.replaceState({ route: 'play' }, '')")
  await match.ready.click()
  await wait(COUNT_MS)
  await page.evaluate("document.querySelector('blocks-match').game.end()")
  await match.expectStatus('over')
  for (const leave of [() => page.goBack(), () => match.root.locator('[data-command=back]').click()]) {
    await wait(1000)
    await match.root.locator('[data-command=watch]').click()
    await expect(match.root).toHaveAttribute('data-watching')
    expect(await page.evaluate('history.state.route')).toBe('play')
    await leave()
    await expect(match.ready).toHaveText('Rematch')
    await expect.poll(() => page.evaluate('history.state')).toEqual({ route: 'play' })
  }
  await page.goBack()
  await expect(page.getByRole('heading')).toHaveText('The page before')
})

/** Plain drops from a seed's deal in a well four wide, of which only the last clears, and makes this attack. */
function dropsFor(seed, lines, attack) {
  function search(game, depth) {
    for (const { actions } of placements(game)) {
      if (actions.includes('softDrop')) continue
      const next = game.clone()
      for (const action of actions) next.act(action)
      const after = next.snapshot()
      if (after.lines === lines && after.garbage.attack === attack) return [actions]
      const isInVain = after.lines || !depth || (lines === 4 && after.rows.slice(0, 6).some((row) => row[3] !== '.'))
      const rest = !isInVain && search(next, depth - 1)
      if (rest) return [actions, ...rest]
    }
  }
  return search(createGame({ rules: versusRules({ width: 4 }), seed: roundSeed(seed, 1) }), lines === 4 ? 4 : 2)
}

const ACTIONS = ['left', 'right', 'hardDrop', 'rotateCcw', 'rotateCw', 'rotate180', 'hold']
const KEYS = [
  ['KeyA', 'KeyD', 'KeyW', 'KeyQ', 'KeyE', 'KeyF', 'ShiftLeft'],
  ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'Comma', 'Period', 'Slash', 'ShiftRight'],
]

test('between two on one keyboard, a quad is sent, partly cancelled, and rises', async ({ page, visit, wait }) => {
  // Its first pieces fill three columns without a hole.
  const seed = '62'
  const [quad, double] = [dropsFor(seed, 4, 4), dropsFor(seed, 2, 1)]
  const match = await openMatch({ page, visit, wait }, `opponent="local" width="4" first-to="1" seed="${seed}"`)
  const meter = (state) => match.seat(1).locator(`[data-garbage=${state}]`)
  async function play(seat, drops) {
    for (const action of drops.flat()) await page.keyboard.press(KEYS[seat][ACTIONS.indexOf(action)])
  }
  // What is only seen for a moment is noted as it comes.
  await match.root.evaluate((root) => {
    window.seen = new Set()
    const note = () =>
      root.querySelectorAll('[data-attack], [data-cancelled] b').forEach((mark) => window.seen.add(mark.textContent))
    new MutationObserver(note).observe(root, { subtree: true, childList: true })
  })

  await match.root.focus()
  await page.keyboard.press('Enter')
  await wait(COUNT_MS + 200)
  await play(1, double.slice(0, -1))
  await play(0, quad)
  await expect(meter('waiting')).toHaveCount(4)
  await play(1, double.slice(-1))
  await expect(meter('waiting')).toHaveCount(3)
  await wait(500)
  await expect(meter('ready')).toHaveCount(3)
  await page.keyboard.press('ArrowUp')
  await expect(meter('ready')).toHaveCount(0)
  await expect(match.seat(1).locator('[data-part=well] [data-kind=G]')).toHaveCount(9)
  expect(await page.evaluate('[...seen]')).toEqual(['+4', '−1'])

  while (!(await match.snapshot(1)).over) await page.keyboard.press('ArrowUp')
  await match.expectStatus('over')
  await expect(match.root).toContainText('Player 1 wins the match!')
  await wait(1000)
  await page.keyboard.press('Enter')
  await match.expectStatus('countdown')
})

async function expectToFit(page, match) {
  for (const width of [200, 240, 280, 320, 360]) {
    await page.setViewportSize({ width, height: width })
    await frames(page)
    expect(await match.root.evaluate(findFaults), `${width} px`).toEqual([])
  }
}

for (const lang of ['en', 'de']) {
  test(`the result of a round fits small boxes with its words whole, in "${lang}"`, async ({ page, visit, wait }) => {
    const match = await openMatch({ page, visit, wait }, `lang="${lang}" level="10" seed="tuesday"`)
    await match.ready.click()
    await wait(COUNT_MS)
    while (!(await match.snapshot(0)).over) {
      await page.keyboard.press('Space')
      await wait(100)
    }
    await match.expectStatus('over')
    await expectToFit(page, match)
  })

  test(`the keys of two players fit small boxes, in "${lang}"`, async ({ page, visit, wait }) => {
    const match = await openMatch({ page, visit, wait }, `lang="${lang}" opponent="local"`)
    await expect(match.root.locator('.blocks-player-keys')).toHaveCount(2)
    await expectToFit(page, match)
  })
}
