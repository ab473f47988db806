import { readFile, writeFile } from 'node:fs/promises'
import { fingersOn } from '../support/fingers.mjs'
import { expect, inBothHosts, PHONE, test } from '../support/hosts.mjs'

const seed = 'tuesday'
const rowsOf = (game, name) => game.root.getByRole('table', { name }).locator('tbody tr')

/** Presses a tool, through the menu if the row has folded. */
async function useTool(game, name, press = (tool) => tool.click()) {
  if (!(await game.tool(name).isVisible())) await press(game.tool('more'))
  await press(game.tool(name))
}

inBothHosts(() => {
  test('Dig is played to its end, and its statistics, history and best replay outlast a reload', async ({
    open,
    wait,
  }) => {
    const game = await open({ mode: 'dig', options: { digRows: 2 }, seed })
    await expect(game.stat('linesLeft')).toHaveText('2')
    const { pieces } = await game.playUntil(({ over }) => over)
    await expect(game.overlay('over')).toContainText('New best!')
    const time = await game.result('time').textContent()
    await game.button('Statistics').click()
    await expect(game.overlay('over')).toHaveCSS('opacity', '0')
    await expect(game.root.locator('[data-statistic=pieces]')).toHaveText(String(pieces))
    await expect(rowsOf(game, 'History')).toHaveText([new RegExp(time)])

    await game.reload()
    await useTool(game, 'settings')
    await game.dialog().getByRole('button', { name: 'Statistics' }).click()
    await game.button(`Watch your ${time}`).click()
    const garbage = game.dialog().locator('[data-kind=G]')
    await expect(garbage).toHaveCount(18)
    await wait(30_000)
    await expect(garbage).toHaveCount(0)
  })

  test('typed handling and a record go by file to a browser that has neither', async ({ open, page }) => {
    const game = await open({ mode: 'marathon', seed })
    await game.press('Space', 'r')
    const best = await game.stat('best').textContent()
    await useTool(game, 'settings')
    const das = game.dialog().getByLabel('DAS, in milliseconds')
    await das.click()
    await page.keyboard.type('83')
    const [download] = await Promise.all([page.waitForEvent('download'), game.button('Save to a file').click()])
    const buffer = await readFile(await download.path())

    await page.evaluate(() => localStorage.clear())
    await game.reload()
    await useTool(game, 'settings')
    // From a path, as only then are the events those of a real choice.
    async function load(buffer) {
      const path = test.info().outputPath(download.suggestedFilename())
      await writeFile(path, buffer)
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.button('Load a file').click()])
      await chooser.setFiles(path)
    }
    await load(buffer.subarray(0, 90))
    await expect(game.dialog().getByRole('alert')).toContainText('cut off or altered')
    await expect(das).toHaveValue('170')
    await load(buffer)
    await expect(game.dialog().getByRole('alert')).toContainText('Loaded.')
    await expect(das).toHaveValue('83')
    await expect(game.stat('best')).toHaveText(best)
  })

  test.describe('by touch', () => {
    test.use(PHONE)

    test('the drill takes back a piece that was tapped to the wall, and keeps one that was held there', async ({
      open,
      page,
      wait,
    }) => {
      const game = await open({ mode: 'zen', drill: true, queue: 'T' })
      const fingers = await fingersOn(page)
      for (const action of ['left', 'left', 'left', 'hardDrop']) await fingers.tap(game.key(action))
      await expect(game.part('well').getByRole('listitem')).toHaveText(['Left to the wall', 'Drop'])
      await expect(game.stat('pieces')).toHaveText('0')
      await fingers.down(game.key('left'))
      await wait(400)
      await fingers.up()
      await fingers.tap(game.key('hardDrop'))
      await expect(game.part('well')).toContainText('1 in a row')
    })

    test('a Sprint restarts from the toolbar, and any other game from its pause', async ({ open, page }) => {
      for (const mode of ['sprint', 'marathon']) {
        const game = await open({ mode })
        const fingers = await fingersOn(page)
        await fingers.tap(game.key('hardDrop'))
        await useTool(game, mode === 'sprint' ? 'restart' : 'pause', (tool) => fingers.tap(tool))
        if (mode !== 'sprint') await fingers.tap(game.button('New game'))
        await game.expectStatus('ready')
        expect((await game.snapshot()).pieces).toBe(0)
      }
    })
  })
})
