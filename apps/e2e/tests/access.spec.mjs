import { createGame, presets } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { expect, inBothHosts, test } from '../support/hosts.mjs'
import { tourScreens } from '../support/screens.mjs'

const ONE_COLOUR = { css: 'body { --blocks-piece: #777 } .slot > * { height: 100vh }' }

/** How many different pictures these cells make on screen. */
async function countLooks(game, cells) {
  const png = (await game.page.screenshot()).toString('base64')
  return cells.evaluateAll(async (elements, png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]))
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true })
    canvas.drawImage(image, 0, 0)
    const looks = elements.map((element) => {
      const { x, y, width } = element.getBoundingClientRect()
      return canvas.getImageData(x + 1, y + 1, width - 3, width - 3).data
    })
    // A plain difference, in at least a twentieth of the cell.
    const differ = (one, other) => one.filter((level, at) => Math.abs(level - other[at]) > 40).length > one.length / 20
    return looks.filter((look, index) => looks.slice(0, index).every((earlier) => differ(look, earlier))).length
  }, png)
}

async function tabTo(game, target) {
  for (let tabs = 0; tabs < 60 && !(await target.evaluate((element) => element.matches(':focus'))); tabs++)
    await game.press('Tab')
  await expect(target).toBeFocused()
  await expect(target).not.toHaveCSS('outline-style', 'none')
}

inBothHosts(() => {
  test('every screen works by keyboard alone, and the focus follows', async ({ open, wait }) => {
    const game = await open({ mode: 'practice' }, { focus: false })
    await tabTo(game, game.dialog().getByLabel('Speed'))
    await game.press('ArrowDown')
    await tabTo(game, game.dialog().getByLabel('Ghost'))
    await game.press('Space')
    await tabTo(game, game.button('Start'))
    await game.press('Enter')
    await expect(game.root).toBeFocused()
    expect(await game.drive(({ rules }) => rules)).toEqual(presets.practice({ speed: 'fast', ghost: false }))

    await game.press('i')
    await expect(game.dialog().locator(':focus')).toHaveCount(1)
    await game.press('Escape')
    await expect(game.root).toBeFocused()
    await game.expectStatus('paused')

    await tabTo(game, game.tool('settings'))
    await game.press('Enter')
    await expect(game.dialog().locator(':focus')).toHaveCount(1)
    await tabTo(game, game.dialog().getByLabel('Volume'))
    await game.press('ArrowRight')
    await expect(game.dialog().getByLabel('Volume')).toHaveAttribute('aria-valuetext', '61')
    await tabTo(game, game.button('Remove A from Left'))
    await game.press('Enter')
    await expect(game.button('Add a key for Left')).toBeFocused()
    await game.press('Escape')
    await expect(game.tool('settings')).toBeFocused()

    await tabTo(game, game.button('End game'))
    await game.press('Space')
    await game.expectStatus('over')
    await expect(game.root).toBeFocused()
    await wait(1000)
    await tabTo(game, game.button('New run'))
    await game.press('Enter')
    await expect(game.button('Start')).toBeFocused()
    await game.press('Enter')
    await game.expectStatus('playing')
  })

  test('the focus stays in the game when a key makes the focused button go', async ({ open }) => {
    const game = await open({ mode: 'marathon', queue: 'T' })
    await tabTo(game, game.button('Play'))
    await game.press('ArrowLeft', 'ArrowLeft')
    expect(await game.column(), 'after Play').toBe(1)
    await game.press('p')
    await tabTo(game, game.button('Resume'))
    await game.press('p', 'Enter', 'ArrowLeft')
    expect(await game.column(), 'after Resume').toBe(0)
  })

  test('the game shows when Tab has reached it', async ({ open, page }) => {
    const game = await open({ seed: 'tuesday' }, { focus: false })
    const before = await page.screenshot()
    await game.press('Tab')
    await expect(game.root).toBeFocused()
    expect((await page.screenshot()).equals(before)).toBe(false)
  })

  test('every control has a name, on every screen', async ({ open }) => {
    for (const mode of ['practice', 'zen']) {
      const game = await open({ mode })
      await tourScreens(game, async (screen) => {
        const tree = await game.root.ariaSnapshot()
        expect(tree).toContain('application "Blocks"')
        expect(tree.match(/- (button|checkbox|slider|combobox|textbox|img|dialog)\b(?! ").*/g), screen).toBeNull()
      })
    }
  })

  test('a line is cleared in Zen using only what is announced', async ({ open }) => {
    const game = await open({ mode: 'zen', seed: 'tuesday' })
    const hear = async (key) => (await game.press(key), game.spoken().textContent())
    let news = ''
    for (let pieces = 0; pieces < 15 && !/lines? cleared/.test(news); pieces++) {
      const [, kind] = /^(\w), not turned, columns \d+ to \d+\. Lands in rows/.exec(await hear('1'))
      const heights = /Heights: (.*?)\./
        .exec(await hear('2'))[1]
        .split(', ')
        .map(Number)
      const next = /Next: (.*?)\./.exec(await hear('3'))[1]
      const rows = Array.from({ length: 20 }, (_, y) => heights.map((height) => (height > 19 - y ? 'G' : '.')).join(''))
      const imagined = createGame({ rules: presets.zen({ hold: false }), board: rows.join('\n'), queue: kind + next })
      for (const action of suggest(imagined).actions) await game.byKeyboard(action)
      news = await game.spoken().textContent()
      expect(news).toContain(`${next[0]}.`)
    }
    expect(news).toMatch(/lines? cleared/)
    await expect(game.stat('lines')).not.toHaveText('0')
    expect(await hear('u')).toContain('Undone.')
    await expect(game.stat('lines')).toHaveText('0')
  })

  test('fast play does not flood the live region, and the ending is said', async ({ open, page, wait }) => {
    const game = await open({ mode: 'marathon', seed: 'tuesday' })
    await game.spoken().evaluate((region) => {
      window.said = 0
      new MutationObserver(() => window.said++).observe(region, { childList: true, characterData: true })
    })
    for (let drops = 0; drops < 8; drops++) await game.press('Space').then(() => wait(100))
    expect(await page.evaluate('said')).toBeLessThanOrEqual(3)
    await game.topOut()
    await expect(game.spoken()).toContainText(/Game over\. Score \d+, 0 lines\./)
  })

  test('pieces of one colour are told apart by pattern, and the ghost by outline, in every theme', async ({
    open,
    page,
  }) => {
    const game = await open({ mode: 'zen', board: 'IJLOSTZG..', queue: 'T', theme: 'light' }, ONE_COLOUR)
    const stack = game.stack().locator('[data-kind]')
    const others = game.stack().locator('> :last-child > :last-child').or(game.layer('ghost').first())
    expect(await countLooks(game, stack), 'without patterns').toBe(1)
    await game.tool('settings').click()
    await game.dialog().getByLabel('Patterns').check()
    await game.button('Close').click()
    for (const theme of ['light', 'dark', 'handheld', 'arcade', 'classic', 'contrast']) {
      await game.tell('update', { theme })
      expect(await countLooks(game, stack.or(others)), theme).toBe(10)
    }
    const pieces = Object.fromEntries([...'ABCDEFHIJKLMNOPQRSTUVWXYZ'].map((kind) => [kind, 'X']))
    const board = 'ABCDEFGHIJKLM.\nNOPQRSTUVWXYZ.'
    await game.tell('update', { options: { pieces, width: 14 }, board })
    expect(await countLooks(game, stack), 'every letter').toBe(26)
    await game.tell('update', { options: { pieces: 'pentominoes', width: 20 }, board: 'IFELJNMPQTUVWXYRZSG.' })
    expect(await countLooks(game, stack), 'pentominoes').toBe(19)
    await page.emulateMedia({ forcedColors: 'active' })
    expect(await countLooks(game, stack), 'pentominoes in forced colours').toBe(19)
  })

  test('in forced colours the pieces, the ghost and the buttons can be seen', async ({ open, page }) => {
    await page.emulateMedia({ forcedColors: 'active' })
    const game = await open({ mode: 'zen', board: 'IJLOSTZG..', queue: 'T' })
    const cells = game.stack().locator('> :last-child > *').or(game.layer('ghost').first())
    expect(await countLooks(game, cells)).toBe(10)
    await expect(game.button('Play')).toHaveCSS('border-top-width', /^[1-9]/)
    await expect(game.button('Play')).not.toHaveCSS('border-top-color', /^rgba.*, 0\)$/)
  })

  test('only transform and opacity are animated, and under reduced motion nothing moves', async ({ open, page }) => {
    async function animated(reducedMotion) {
      await page.emulateMedia({ reducedMotion })
      const game = await open({ mode: 'marathon', board: 'GGGGG.GGGG\n'.repeat(4), queue: 'IT', storageKey: null })
      await game.root.evaluate((root) => {
        window.changing = new Set()
        root.addEventListener('animationstart', ({ target, animationName }) => {
          if (target.part.contains('callout')) window.calledOut = animationName
        })
        const note = () => {
          for (const frames of root.getAnimations({ subtree: true }).map(({ effect }) => effect.getKeyframes())) {
            for (const [name, value] of frames.flatMap(Object.entries)) {
              if (!/offset|easing|composite/i.test(name) && value !== 'none') window.changing.add(name)
            }
          }
        }
        new MutationObserver(note).observe(root, { subtree: true, childList: true, attributes: true })
      })
      await game.press('ArrowUp', 'Space', 'c')
      await expect.poll(() => page.evaluate('window.calledOut')).toBeTruthy()
      await game.press('p', 'p')
      return page.evaluate('[...changing].sort()')
    }
    expect(await animated('no-preference')).toEqual(['opacity', 'transform'])
    expect(await animated('reduce')).toEqual(['opacity'])
  })
})
