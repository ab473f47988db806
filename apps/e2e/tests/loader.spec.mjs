// `blocks.js`, served from another origin than the page's.
import { presets } from '@blocks/core'
import { de } from '@blocks/react/labels/de'
import { serveBlocks } from '../support/folder.mjs'
import { test as base, expect } from '../support/hosts.mjs'
import { topOutAtOnce } from '../support/screens.mjs'
import { documentOf, script } from '../support/site.mjs'

const FAR_DOWN = '<div style="height: 300vh"></div>'
const PUZZLE = { title: 'One line', board: 'GGG....GGG', queue: 'I', goal: { lines: 1 } }
const tag = (attributes = '', name = 'blocks-game') => `<${name} id="tag" ${attributes}></${name}>`

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  blocks: async ({}, use) => {
    const blocks = await serveBlocks()
    await use(blocks)
    blocks.release()
    blocks.close()
  },
})

async function expectPlayable(game) {
  await game.expectStatus('ready')
  await game.root.press('Space')
  expect(await game.snapshot()).toMatchObject({ status: 'playing', pieces: 1 })
}

test('a game far down the page costs only the loader, until it nears the view', async ({ visit, page, blocks }) => {
  const inShadow = `<div><template shadowrootmode="open">${tag('mode="zen"')}</template></div>`
  const game = await visit(blocks.script + FAR_DOWN + inShadow + tag('hidden', 'blocks-match'))
  expect(await page.locator('blocks-game').evaluate(({ game }) => game)).toBe(null)
  expect(blocks.asked).toEqual(['blocks.js'])
  await page.locator('blocks-game').scrollIntoViewIfNeeded()
  await game.root.press('Space')
  await game.expectStatus('playing')
  expect(blocks.asked.filter((name) => /match|^(de|puzzles|leaderboard|mind)-/.test(name))).toEqual([])
  expect(blocks.asked, 'each once').toEqual([...new Set(blocks.asked)])
})

test('loading="eager" fetches it at once', async ({ visit, blocks }) => {
  const game = await visit(blocks.script + FAR_DOWN + tag('loading="eager"'))
  await game.expectStatus('ready')
})

test('every tag has its final size before its code has come', { tag: '@slow' }, async ({ site, page, blocks }) => {
  const styles = ['', 'width: 300px', 'height: 400px', 'width: 250px; height: 250px', 'display: inline-grid']
  const around = ['', 'display: flex', 'display: grid; place-items: center', 'width: 320px', 'height: 500px']
  const tags = ['blocks-game', 'blocks-match'].flatMap((name) => [
    ...styles.map((style) => `<div><${name} class="tag" style="${style}">Needs a script</${name}></div>`),
    ...around.map((style) => `<div style="${style}"><${name} class="tag"></${name}></div>`),
  ])
  blocks.held = /-/
  await page.goto(site.add('html', documentOf(blocks.script, tags.join(''))), { waitUntil: 'domcontentloaded' })
  const boxes = () => page.locator('.tag').evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()))
  const before = await boxes()
  blocks.release()
  await page.locator('.tag').evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)))
  await expect(page.locator('[data-part=game]')).toHaveCount(styles.length + around.length)
  expect(await boxes()).toEqual(before)
})

test('it takes properties, listeners and calls before its code has come', async ({ visit, page, blocks }) => {
  await visit(blocks.script + FAR_DOWN + tag('mode="zen" seed="7"'))
  const rules = { ...presets.sprint({ width: 6 }), goalLines: 7 }
  const seen = await page.evaluate(async (rules) => {
    const { tag } = window
    const seeds = []
    tag.addEventListener('blocks:update', ({ detail }) => seeds.push(detail.snapshot.seed))
    Object.assign(tag, { rules, dasMs: 90 })
    const early = [tag.dasMs, tag.rules.goalLines]
    tag.restart({ seed: 'called' })
    await tag.ready
    return { early, dasMs: tag.getAttribute('das-ms'), seeds, rules: tag.game.rules }
  }, rules)
  expect(seen).toEqual({ early: [90, 7], dasMs: '90', seeds: ['7', 'called'], rules })
})

test('Tab reaches a game whose code has not come, and the keys are then its own', async ({ visit, page, blocks }) => {
  const game = await visit(`${blocks.script}<button autofocus>Above</button>${FAR_DOWN}${tag('mode="zen"')}`)
  await page.getByRole('button').press('Tab')
  await expect(game.root).toBeFocused()
})

test('a language comes when it is wanted, and follows the page’s', async ({ visit, page, blocks }) => {
  const game = await visit(blocks.script + tag('mode="zen"'))
  await expectPlayable(game)
  await page.evaluate("document.documentElement.lang = 'de-AT'")
  await expect(game.part('stats')).toContainText(de.lines)
  expect(await game.snapshot()).toMatchObject({ status: 'playing', pieces: 1 })
  expect(blocks.asked.filter((name) => /^(de|es|ja|zh-CN)-/.test(name))).toHaveLength(1)
})

test('each file that fails to come gives a message, and trying again works', async ({
  visit,
  page,
  blocks,
  complaints,
}) => {
  const body = blocks.script + FAR_DOWN + tag('mode="zen" lang="de" storage-key="none"')
  blocks.caching = 'no-store'
  await visit(body)
  await page.evaluate('tag.ready')
  for (const name of new Set(blocks.asked.filter((name) => name !== 'blocks.js'))) {
    blocks.failing = new RegExp(name)
    const game = await visit(body)
    await expect(page.evaluate('tag.restart({ seed: "kept" }), tag.ready')).rejects.toThrow()
    await expect(page.getByRole('alert')).toContainText('nicht geladen')
    blocks.failing = undefined
    await page.getByRole('button').click()
    await expectPlayable(game)
    expect((await game.snapshot()).seed).toBe('kept')
    expect(complaints.splice(0).join()).toContain(name)
  }
})

test('sound, effects and the ending come once play begins, and not before', async ({ visit, blocks }) => {
  const game = await visit(blocks.script + tag('mode="marathon"'))
  const kinds = () => blocks.asked.map((name) => name.replace(/-\w+\.js/, ''))
  await game.expectStatus('ready')
  expect(kinds()).toEqual(['blocks.js', 'blocks-game'])
  await game.root.press('Space')
  await expect.poll(kinds).toEqual(expect.arrayContaining(['media', 'effects', 'ending']))
})

test('files that fail in play disturb nothing, and the ending can be asked for again', async ({
  visit,
  blocks,
  complaints,
}) => {
  const game = await visit(blocks.script + tag('mode="marathon"'))
  await game.expectStatus('ready')
  blocks.failing = /-/
  await expectPlayable(game)
  await expect.poll(() => complaints.length).toBeGreaterThan(2)
  await expect(game.root.getByRole('alert')).toHaveCount(0)
  await game.drive(topOutAtOnce)
  await expect(game.root.getByRole('alert')).toContainText('could not be loaded')
  blocks.failing = undefined
  await game.button('Try again').click()
  await expect(game.overlay('over')).toContainText('Game over')
  expect(complaints.splice(0).filter((text) => !text.includes('503'))).toEqual([])
})

test('a puzzle whose code fails to come leaves the game in play as it is, until it has come', async ({
  visit,
  page,
  blocks,
  complaints,
}) => {
  const game = await visit(blocks.script + tag('mode="zen"'))
  await expectPlayable(game)
  blocks.failing = /^puzzles-/
  await expect(page.evaluate((puzzle) => Object.assign(window.tag, { puzzle }).ready, PUZZLE)).rejects.toThrow()
  await expect(page.getByRole('alert')).toContainText('could not be loaded')
  await game.press('Space')
  expect(await game.snapshot()).toMatchObject({ status: 'playing', pieces: 2 })
  await page.screenshot({ path: test.info().outputPath('failure.png') })
  blocks.failing = undefined
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(game.part('goal')).toContainText(PUZZLE.title)
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect(complaints.splice(0).join()).toContain('could not be fetched')
})

test('a puzzle is checked once its code has come', async ({ visit, blocks, complaints }) => {
  const game = await visit(blocks.script + tag('puzzle="blockspuzzle1-AAAA"'))
  await game.expectStatus('ready')
  expect(complaints.splice(0)).toEqual([expect.stringContaining('"puzzle" was ignored')])
})

/** The box of everything in an element, and a hash of its styles. Pixels would differ by the order in which they were drawn. */
function looksInside({ shadowRoot }) {
  for (const animation of shadowRoot.getAnimations()) animation.cancel()
  // Until play begins, only the whole script has the effects' layer, which is empty.
  const drawn = [...shadowRoot.querySelectorAll(':not(.blocks-layer:empty)')].filter((one) => one.checkVisibility())
  return drawn.map((element) => {
    const style = getComputedStyle(element)
    const text = [...style].map((name) => style.getPropertyValue(name)).join()
    const hash = [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0)
    const { x, y, width, height } = element.getBoundingClientRect()
    return [element.localName, element.getAttribute('class'), x, y, width, height, hash].join(' ')
  })
}

test('each screen looks as it does with the whole script', { tag: '@slow' }, async ({ visit, page, wait, blocks }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  async function tour(loader, onScreen) {
    const keep = async (shown) => {
      await shown.waitFor()
      await wait(1000)
      await onScreen(() => page.locator('blocks-game').evaluate(looksInside))
    }
    /** The effects come once play begins, and an ending looks otherwise without them. */
    async function begin() {
      await page.evaluate('tag.game.start()')
      await page.locator('.blocks-effects').waitFor({ state: 'attached' })
    }
    let game = await visit(loader + tag(`puzzle='${JSON.stringify(PUZZLE)}' storage-key="none"`))
    await keep(game.part('goal'))
    await begin()
    await game.root.press('Space')
    await keep(game.overlay('over'))
    game = await visit(loader + tag('mode="practice" seed="a" storage-key="none"'))
    await keep(game.dialog())
    game = await visit(loader + tag('mode="marathon" seed="a" storage-key="none"'))
    await game.tool('settings').click()
    await keep(game.dialog().getByLabel('Patterns'))
    await game.press('Escape')
    await begin()
    await game.drive(topOutAtOnce)
    await keep(game.overlay('over'))
    await game.button('Statistics').click()
    await keep(game.root.locator('.blocks-tiles').first())
  }
  const whole = []
  await tour(script('/blocks-game.js'), async (look) => whole.push(await look()))
  expect(whole.map(({ length }) => length > 50)).toEqual(Array(6).fill(true))
  await tour(blocks.script, (look) => expect.poll(look).toEqual(whole.shift()))
})
