// The host's page is never the worse for a game in it.
import { de } from '@blocks/react/labels/de'
import { expect, inBothHosts, test } from '../support/hosts.mjs'
import { fillsIn, print } from '../support/print.mjs'
import { tourScreens } from '../support/screens.mjs'
import { translate } from '../support/translate.mjs'

inBothHosts((host) => {
  test('an article that holds a game prints, and so does the stack', async ({ open, page }) => {
    const game = await open(
      { mode: 'zen', theme: 'light', board: 'TTTTTTTT..\nTTTTTTTT..', queue: 'IJLOSZ' },
      {
        around: (game) => `<p>Before</p>${game}<p>After</p>`,
        css: 'p { color: #f00 } p ~ p { color: #0f0 } body { --blocks-t: #00f }',
      },
    )
    await game.press('ArrowLeft')
    const commands = await print(page)
    expect([fillsIn(commands, '1 0 0'), fillsIn(commands, '0 1 0')], 'the paragraphs').toEqual([1, 1])
    expect(fillsIn(commands, '0 0 1'), 'the cells').toBeGreaterThanOrEqual(16)
  })

  for (const mode of ['practice', 'rush', 'zen']) {
    test(`a translated page goes on working, and shows what an untranslated one does: ${mode}`, async ({ open }) => {
      async function textsOfTour(prepare) {
        const game = await open({ mode, seed: 'tuesday', storageKey: null })
        await game.root.evaluate(prepare)
        const texts = []
        // Speech waits for the frame, so a task of the lowest priority is let go first.
        const textOf = (root) => window.scheduler.postTask(() => root.textContent, { priority: 'background' })
        const look = async (screen) => texts.push(`${screen}: ${await game.root.evaluate(textOf)}`)
        await tourScreens(game, look)
        await game.tell('update', { labels: de })
        await look('in German')
        await game.tell('restart')
        await look('anew')
        return texts
      }
      const translated = await textsOfTour(translate)
      expect(translated.at(-1)).toContain(de.next)
      expect(translated).toEqual(await textsOfTour(() => {}))
    })
  }

  test('a setting that is changed inside a host’s form is not the form’s input', async ({ open, page }) => {
    // React hears of input at its root, so the form is around that.
    const game = await open({ mode: 'practice' }, { around: (game) => `<form id="form">${game}</form>` })
    await page.evaluate(() => {
      window.heard = []
      for (const type of ['input', 'change']) window.form.addEventListener(type, () => window.heard.push(type))
    })
    await game.dialog().getByRole('textbox').pressSequentially('ab')
    await game.button('Start').click()
    await game.tool('settings').click()
    await game.dialog().getByLabel('Patterns').check()
    await game.dialog().getByLabel('Theme').selectOption('Arcade')
    await expect(game.root).toHaveAttribute('data-blocks-theme', 'arcade')
    expect(await page.evaluate('heard')).toEqual([])
  })

  test('a host’s private variables do not reach it', async ({ open, page }) => {
    const game = await open({ mode: 'marathon', seed: 'tuesday' }, { focus: false })
    const plain = await game.root.screenshot()
    const sheet = await page.evaluate(
      async (url) => (await fetch(url)).text(),
      host === 'widget' ? '/blocks-game.js' : '/styles.css',
    )
    expect(sheet.match(/var\(\s*--(?!_?blocks-)[\w-]+/g)).toBeNull()
    await page.addStyleTag({ content: 'body { --_text: 40px; --_cell: 3px; --_ink: red; --_tool: 90px }' })
    expect((await game.root.screenshot()).equals(plain), 'the same picture').toBe(true)
  })

  test('a board that blocks the first piece is a game over that the host hears of', async ({ open }) => {
    const game = await open({ mode: 'handheld', board: 'GGGGGGGGG.\n'.repeat(20) })
    await game.expectStatus('over')
    expect(await game.events('gameOver')).toHaveLength(1)
  })

  test('what the host has locked has no key and no button, and a covered pause shows no piece', async ({ open }) => {
    const game = await open({ mode: 'zen', lock: ['theme', 'restart', 'undo'], coverPause: true })
    await game.press('Space', 'u', 'p')
    expect((await game.snapshot()).pieces).toBe(1)
    await expect(game.button('Resume')).toBeVisible()
    await expect(game.button('New game')).toHaveCount(0)
    await expect(game.root.locator('[data-kind]')).toHaveCount(0)
    await game.tool('settings').click()
    await expect(game.dialog().getByLabel('Patterns')).toBeVisible()
    await expect(game.dialog().getByLabel('Theme')).toHaveCount(0)
  })
})

test('a score that a page shows from blocks:update is never stale', async ({ visit, page }) => {
  const game = await visit(`<script src="/blocks-game.js"></script><blocks-game id="tag" mode="zen"></blocks-game>
    <output id="out"></output><script type="module">
      tag.addEventListener('blocks:update', ({ detail }) => (out.value = detail.cause + ' ' + detail.snapshot.pieces))
    </script>`)
  const output = page.locator('output')
  await expect(output).toHaveText('new 0')
  await game.root.focus()
  await game.press('Space', 'Space')
  await expect(output).toHaveText('play 2')
  await game.reload()
  await expect(output).toHaveText('restored 2')
  for (const [call, shown] of [
    ['undo', 'undo 1'],
    ['redo', 'redo 2'],
    ['restart', 'new 0'],
  ]) {
    await page.evaluate(`tag.${call}()`)
    await expect(output).toHaveText(shown)
  }
})
