import { copyFile, writeFile } from 'node:fs/promises'
import { pathToFileURL } from 'node:url'
import { presets } from '@blocks/core'
import { expect, test } from '../support/hosts.mjs'
import { BEAT_MS, Player, settle } from '../support/player.mjs'
import { topOutAtOnce } from '../support/screens.mjs'
import { inRepo } from '../support/serve.mjs'
import { script } from '../support/site.mjs'

const WIDGET = script('/blocks-game.js')

const withElement = (attributes = '') => `${WIDGET}<blocks-game id="tag" ${attributes}></blocks-game>`

async function expectPlayable(game) {
  await game.root.focus()
  const column = await game.column()
  await game.press('ArrowLeft')
  await game.expectStatus('playing')
  expect(await game.column()).toBe(column - 1)
}

test('attributes set the game up, and may change at any time', async ({ visit, page }) => {
  const game = await visit(
    withElement('mode=" Marathon " seed="tuesday" width="8" line-gravity="cascade" hold="false"'),
  )
  expect(await game.drive(({ rules }) => rules)).toEqual(
    presets.marathon({ width: 8, lineGravity: 'cascade', hold: false }),
  )
  await game.root.press('Space')

  await page.evaluate(
    "tag.setAttribute('theme', 'arcade'), tag.toggleAttribute('hide-settings'), tag.className = 'wide'",
  )
  await expect(game.root).toHaveAttribute('data-blocks-theme', 'arcade')
  await expect(game.tool('settings')).toHaveCount(0)
  expect(await game.snapshot(), 'a new look keeps the game').toMatchObject({ status: 'playing', pieces: 1 })

  await page.evaluate(
    "tag.setAttribute('mode', 'rush'), tag.removeAttribute('width'), tag.setAttribute('seed', 'other')",
  )
  await expect(game.stat('stage')).toHaveText('1')
  expect(await game.snapshot()).toMatchObject({ status: 'ready', width: 10, seed: 'other' })
  await expectPlayable(game)

  await page.evaluate("tag.setAttribute('mode', 'practice')")
  await expect(game.dialog().getByRole('textbox')).toHaveValue('other')
  await page.evaluate("tag.setAttribute('mode', 'zen'), tag.setAttribute('storage-key', 'mine')")
  await expectPlayable(game)
  expect(await page.evaluate('Object.keys(localStorage)')).toContainEqual(expect.stringMatching(/^mine:/))
})

for (const [name, value, valid] of [
  ['mode', 'tetris', /handheld.*practice.*rush.*marathon.*sprint.*ultra.*zen/],
  ['theme', 'pink', /auto.*light.*dark.*handheld.*arcade.*contrast/],
  ['width', '99', /4.*24/],
  ['height', 'tall', /4.*40/],
  ['line-gravity', 'up', /naive.*sticky.*cascade/],
  ['ghost', 'maybe', /true.*false/],
  ['das-ms', '-1', /0.*1,?000/],
  ['queue', 'T?', /I.*J.*L/],
]) {
  test(`${name}="${value}" gives the default game and one error with the valid values`, async ({
    visit,
    page,
    complaints,
  }) => {
    const game = await visit(withElement(`${name}="${value}"`))
    await page.evaluate("tag.setAttribute('seed', 'again')")
    await expectPlayable(game)
    expect(await game.drive(({ rules }) => rules)).toEqual(presets.handheld())
    expect(complaints).toEqual([expect.stringContaining(`"${name}"`)])
    expect(complaints.pop()).toMatch(valid)
  })
}

test('properties work when set before the element is defined, and after', async ({ visit, page }) => {
  const game = await visit('<blocks-game id="tag"></blocks-game>')
  const rules = { ...presets.sprint({ width: 6 }), goalLines: 7 }
  await page.evaluate(
    (rules) => void Object.assign(window.tag, { rules, labels: { linesLeft: '<b>To go</b>' } }),
    rules,
  )
  await page.addScriptTag({ url: '/blocks-game.js' })
  await expect(game.part('stats')).toContainText('<b>To go</b>7')
  expect(await page.evaluate('tag.rules')).toEqual(rules)
  await expectPlayable(game)
  await page.evaluate("tag.labels = { linesLeft: 'Left over' }")
  await expect(game.part('stats')).toContainText('Left over7')
  await game.expectStatus('playing')
  await page.evaluate('tag.rules = undefined')
  expect(await game.drive(({ rules }) => rules)).toEqual(presets.handheld())
})

test('game is there as soon as the element is in the page, and its calls show at once', async ({
  visit,
  page,
  wait,
}) => {
  const game = await visit(WIDGET)
  const [before, after] = await page.evaluate(() => {
    const element = document.createElement('blocks-game')
    element.setAttribute('mode', 'marathon')
    element.setAttribute('queue', 'IT')
    const before = element.game
    document.body.append(element)
    element.game.act('hardDrop')
    return [before, element.game.snapshot().pieces]
  })
  expect([before, after]).toEqual([null, 1])
  await expect(game.stack().locator('[data-kind=I]')).toHaveCount(4)
  await wait(1000)
  expect(await game.place(), 'the clock runs').toEqual({ x: 3, y: 18 })
  expect(await page.evaluate('probes.audio.length'), 'no player has touched it').toBe(0)
})

test('restart() keeps the seed attribute, takes a seed, or draws a fresh one', async ({ visit, page }) => {
  const game = await visit(withElement('mode="marathon" seed="tuesday"'))
  const restart = (given = '') => page.evaluate(`tag.restart(${given}), tag.game.snapshot()`)
  await game.root.press('Space')
  expect(await restart()).toMatchObject({ seed: 'tuesday', status: 'ready', pieces: 0 })
  await expect(game.stack().locator('[data-kind]')).toHaveCount(0)
  expect((await restart("{ seed: 'other' }")).seed).toBe('other')
  await page.evaluate("tag.removeAttribute('seed')")
  expect((await restart()).seed).not.toBe((await restart()).seed)
})

test('events bubble out of a shadow root, in order, with the snapshot and at the end the replay', async ({
  visit,
  page,
}) => {
  const element = '<blocks-game mode="marathon" board="GGG....GGG" queue="IT"></blocks-game>'
  const game = await visit(`${WIDGET}<div><template shadowrootmode="open">${element}</template></div>`)
  await page.evaluate(() => {
    window.heard = []
    for (const type of ['rotate', 'lock', 'clear', 'gameover']) {
      document.addEventListener(`blocks:${type}`, ({ type, detail }) => window.heard.push([type, detail]))
    }
  })
  await game.root.focus()
  await game.press('x', 'z', 'Space', 'p')
  await game.button('End game').click()
  expect(await page.evaluate('heard')).toMatchObject([
    ['blocks:rotate', { snapshot: { active: { rotation: 1 } } }],
    ['blocks:rotate', { snapshot: { active: { rotation: 0 } } }],
    ['blocks:lock', { type: 'lock', kind: 'I' }],
    ['blocks:clear', { lines: 1, snapshot: { lines: 1 } }],
    ['blocks:gameover', { reason: 'ended', snapshot: { status: 'over' }, replay: expect.stringMatching(/^[\w.-]+$/) }],
  ])
})

test('a listener may restart the game as it ends', async ({ visit, page }) => {
  const game = await visit(withElement('mode="marathon"'))
  await page.evaluate("tag.addEventListener('blocks:gameover', () => tag.restart())")
  await game.drive(topOutAtOnce)
  await game.expectStatus('ready')
  await expect(game.overlay('over')).toHaveCount(0)
  await expectPlayable(game)
})

test('variables and ::part() style it from outside', async ({ visit }) => {
  const game = await visit(`${withElement('mode="marathon" queue="TI"')}<style>
    body { --blocks-well: rgb(1, 2, 3) }
    blocks-game { --blocks-t: rgb(4, 5, 6); --blocks-font: serif }
    blocks-game::part(well) { border-color: rgb(7, 8, 9) }
    blocks-game::part(cell-I) { background: rgb(10, 11, 12) }
    blocks-game::part(key-left) { opacity: 0.5 }
  </style>`)
  await expect(game.part('well')).toHaveCSS('background-color', 'rgb(1, 2, 3)')
  await expect(game.layer('piece').first()).toHaveCSS('background-color', 'rgb(4, 5, 6)')
  await expect(game.stat('score')).toHaveCSS('font-family', 'serif')
  await expect(game.part('well')).toHaveCSS('border-color', 'rgb(7, 8, 9)')
  await expect(game.part('preview').locator('[data-kind=I]').first()).toHaveCSS('background-color', 'rgb(10, 11, 12)')
  await expect(game.key('left')).toHaveCSS('opacity', '0.5')
})

test('the hidden attribute hides it, and focus() gives it the keys', async ({ visit, page }) => {
  const game = await visit(withElement('hidden queue="T"'))
  await expect(game.root).toBeHidden()
  await page.evaluate('tag.hidden = false, tag.focus()')
  await game.press('ArrowLeft')
  expect(await game.column()).toBe(2)
})

test('a moved element keeps its game, as does one that comes back later', async ({ visit, page, wait }) => {
  const game = await visit(`${withElement('mode="marathon" storage-key="none"')}<div id="there"></div>`)
  await game.root.press('Space')
  const { seed } = await game.snapshot()
  await page.evaluate('there.append(tag)')
  expect(await game.snapshot()).toMatchObject({ seed, pieces: 1 })
  await page.evaluate('window.away = tag, tag.remove()')
  await wait(30_000)
  await page.evaluate('document.body.append(away)')
  await game.button('Resume').click()
  await game.press('Enter', 'Space')
  expect(await game.snapshot()).toMatchObject({ seed, pieces: 2, status: 'playing' })
})

test('it works from file://', async ({ page, wait, complaints }, testInfo) => {
  await copyFile(inRepo('packages/embed/dist/blocks-game.js'), testInfo.outputPath('blocks-game.js'))
  await writeFile(
    testInfo.outputPath('index.html'),
    `<!doctype html>${script('blocks-game.js')}<blocks-game></blocks-game>`,
  )
  await page.goto(pathToFileURL(testInfo.outputPath('index.html')).href)
  const game = new Player(page, wait, 'blocks-game')
  await expectPlayable(game)
  await expect(game.key('left').locator('kbd')).toHaveText('←')
  expect(complaints).toEqual([])
})

test('the ES module defines the same element', async ({ visit }) => {
  await expectPlayable(
    await visit('<script type="module">import "/blocks-module.js"</script><blocks-game></blocks-game>'),
  )
})

for (const [name, value] of [
  ['rules', '{ width: 2 }'],
  ['labels', '{ score: 5 }'],
  ['labels', "{ locale: 'not a language' }"],
  ['defaultSettings', '{ volume: -1 }'],
]) {
  test(`${name} = ${value} gives one error, and the game plays`, async ({ visit, page, wait, complaints }) => {
    const game = await visit(withElement())
    await page.evaluate(`void (tag.${name} = ${value})`)
    await settle(page, wait)
    await expectPlayable(game)
    expect(complaints.splice(0)).toEqual([expect.stringMatching(/^<blocks-game>.*(rules|labels|volume)/)])
  })
}

test('a bad property loses neither the game in play nor the good ones', async ({ visit, page, wait, complaints }) => {
  const game = await visit(withElement('mode="zen" storage-key="none"'))
  await game.root.press('Space')
  await page.evaluate("tag.labels = { score: 'Points' }; tag.defaultSettings = { volume: 0.5 }")
  await settle(page, wait)
  await page.evaluate("tag.setAttribute('theme', 'dark')")
  expect(await page.evaluate('tag.game.snapshot().pieces')).toBe(1)
  await expect(game.root.getByText('Points')).toBeVisible()
  await expect(game.root).toBeFocused()
  expect(complaints.splice(0)).toEqual([expect.stringContaining('"defaultSettings" was ignored')])
})

test('an element that takes another’s place takes its saved game', async ({ visit, page }) => {
  const game = await visit(`${WIDGET}<div id="box"><blocks-game mode="zen"></blocks-game></div>`)
  await game.root.press('Space')
  await page.evaluate("box.innerHTML = '<blocks-game id=tag mode=zen></blocks-game>'")
  expect(await page.evaluate('tag.game.snapshot()')).toMatchObject({ pieces: 1, status: 'paused' })
})

test('a change of mode inside an event saves the game with that lock', async ({ visit, page }) => {
  const game = await visit(withElement('mode="zen"'))
  await page.evaluate(
    "tag.addEventListener('blocks:lock', () => (tag.setAttribute('mode', 'sprint'), tag.game), { once: true })",
  )
  await game.root.press('Space')
  await page.evaluate("tag.setAttribute('mode', 'zen')")
  expect(await page.evaluate('tag.game.snapshot().pieces')).toBe(1)
})

test('a fault in drawing stays inside the element', async ({ visit, page, wait, complaints }) => {
  const game = await visit(`${withElement('mode="marathon"')}<button onclick="this.append('!')">Host</button>`)
  await page.evaluate(() =>
    Object.defineProperty(Intl.NumberFormat.prototype, 'format', {
      get() {
        throw new Error('Broken on purpose')
      },
    }),
  )
  await game.root.press('Space')
  await wait(BEAT_MS)
  await page.getByRole('button', { name: 'Host' }).click()
  await expect(page.getByRole('button', { name: 'Host!' })).toBeVisible()
  expect(complaints).toContainEqual(expect.stringContaining('Broken on purpose'))
  expect(complaints.splice(0).filter((text) => !text.startsWith('<blocks-game>'))).toEqual([])
})

test('a listener of the host’s that throws does not stop the game', async ({ visit, page, complaints }) => {
  const game = await visit(withElement('mode="marathon"'))
  await page.evaluate("tag.addEventListener('blocks:lock', () => { throw new Error('Mine') })")
  await game.root.press('Space')
  await expectPlayable(game)
  expect(complaints.splice(0)).toEqual([expect.stringContaining('Mine')])
})
