import { presets } from '@blocks/core'
import { centreOf, fingersOn } from '../support/fingers.mjs'
import { expect, inBothHosts, PHONE, test } from '../support/hosts.mjs'

const seed = 'tuesday'

const cellPx = async (game) => (await game.layer('piece').first().boundingBox()).width

/** Carries out an action as a Rush player does. */
const bySwipes = (game, fingers) => async (action) => {
  if (action === 'rotateCw') return fingers.tap(game.key(action))
  if (action === 'hardDrop') return fingers.swipe(game.part('well'), 0, 80, 2)
  await fingers.swipe(game.part('well'), (action === 'left' ? -1.2 : 1.2) * (await cellPx(game)), 0, 1)
}

inBothHosts(() => {
  test.describe('by touch', () => {
    test.use(PHONE)

    test('Practice goes from set-up through a summary to a replay of the same seed', async ({ open, page, wait }) => {
      const game = await open({ mode: 'practice' })
      const fingers = await fingersOn(page)
      const setUp = game.dialog()
      await setUp.getByLabel('Speed').selectOption('Fast')
      await setUp.getByRole('textbox', { name: 'Seed' }).fill('<b>&amp;')
      await fingers.tap(setUp.getByLabel('Ghost'))
      await fingers.tap(setUp.getByLabel('Hold'))
      await fingers.tap(game.button('Start'))
      await game.expectStatus('playing')
      const first = await game.snapshot()
      await expect(game.layer('ghost')).toHaveCount(0)
      await expect(game.key('hold')).toHaveCount(0)
      await wait(1200)
      expect((await game.snapshot()).active.cells[0].y, 'a row takes 400 ms').toBe(first.active.cells[0].y - 3)

      await fingers.tap(game.key('hardDrop'))
      await fingers.tap(game.tool('pause'))
      await wait(5000)
      await fingers.tap(game.button('End game'))
      const summary = game.overlay('over')
      await expect(summary).toContainText('Game ended')
      await expect(summary.getByRole('term')).toHaveText(
        'Score,Lines,Level,Tetris clears,Best combo,Time,Speed,Seed,Ghost,Hold'.split(','),
      )
      await expect(game.result('time')).toHaveText('0:01')
      await expect(summary).toContainText('SpeedFastSeed<b>&amp;GhostOffHoldOff')
      await expect(summary).toContainText('Your first run')

      await fingers.tap(game.button('Replay same seed'))
      await game.expectStatus('playing')
      expect(await game.snapshot()).toEqual(first)
      await game.topOut((action) => fingers.tap(game.key(action)))
      await expect(summary).toContainText('Place 1 of 2 runs')
      await expect(summary.getByRole('img').locator('rect')).toHaveCount(2)

      await wait(1000)
      await fingers.tap(game.button('New run'))
      await expect(setUp.getByLabel('Speed')).toHaveValue('fast')
      await setUp.getByRole('textbox', { name: 'Seed' }).fill('<b>&amp;')
      await fingers.tap(setUp.getByRole('checkbox', { name: 'Hold' }))
      await fingers.tap(game.button('Start'))
      await fingers.tap(game.key('hardDrop'))
      await fingers.tap(game.tool('pause'))
      await fingers.tap(game.button('End game'))
      await expect(summary, 'one condition differs').toContainText('Your first run')
    })

    test('Rush goes through a stage and tops out, and keeps its records', async ({ open, page, wait }) => {
      const game = await open({ mode: 'rush', seed, options: { width: 6, height: 12 } })
      const perform = bySwipes(game, await fingersOn(page))
      await game.playUntil(({ phase }) => phase === 'stage-complete', perform)
      await expect(game.overlay('stage-complete')).toHaveText(/Stage Complete\s*Stage 2: 4 lines in 56 s/)
      await wait(1500)
      await expect(game.overlay('stage-complete')).toBeHidden()
      await expect(game.stat('stage')).toHaveText('2')
      await expect(game.stat('target')).toHaveText('4')
      await expect(game.stat('stageLines')).toHaveText('0')

      await game.topOut(perform)
      const score = await game.stat('score').textContent()
      await expect(game.overlay('over')).toContainText('Game over')
      await expect(game.result('score')).toHaveText(score)
      await expect(game.result('stage')).toHaveText('2')

      await game.reload()
      await game.tell('restart')
      await game.drive((engine) => engine.end())
      await expect(game.result('best')).toHaveText(score)
      await expect(game.result('bestStage')).toHaveText('2')
    })

    test('Rush looks urgent under ten seconds, warns once, and ends when the time is up', async ({
      open,
      page,
      wait,
    }) => {
      const game = await open({ mode: 'rush', seed })
      await (await fingersOn(page)).tap(game.button('Play'))
      const colour = () => game.stat('timeLeft').evaluate((figure) => getComputedStyle(figure).color)
      const calm = await colour()
      await wait(47_500)
      await expect(game.stat('timeLeft')).toHaveText('0:11')
      expect(await colour()).toBe(calm)
      await wait(1600)
      await expect(game.stat('timeLeft')).toHaveText('0:09')
      expect(await colour()).not.toBe(calm)
      await wait(9000)
      await expect(game.overlay('over')).toContainText('Time’s up')
      await expect(game.result('stage')).toHaveText('1')
      expect(await game.events('timeWarning')).toHaveLength(1)
    })

    test('in Rush the piece follows the finger, and only a swipe down or the drop zone drops it', async ({
      open,
      page,
    }) => {
      const game = await open({ mode: 'rush', queue: 'TTTT' })
      const fingers = await fingersOn(page)
      const cell = await cellPx(game)
      await fingers.down(game.part('well'))
      for (const [cells, column] of [
        [2, 5],
        [1, 6],
        [-1, 5],
        [-4, 1],
      ]) {
        await fingers.move(cells * cell, 0)
        expect(await game.column()).toBe(column)
      }
      await fingers.up()

      await fingers.down(await centreOf(game.layer('piece').first()))
      await fingers.move(2 * cell, cell)
      await fingers.move(cell, 200)
      await fingers.up()
      expect(await game.place(), 'a swipe that drifts down').toEqual({ x: 4, y: 18 })

      await fingers.tap(game.key('rotateCw'))
      expect(await game.snapshot()).toMatchObject({ pieces: 0, active: { rotation: 1 } })
      await fingers.swipe(game.part('well'), 6, 200, 8)
      expect((await game.snapshot()).pieces).toBe(1)
      await fingers.tap(game.key('hardDrop'))
      expect((await game.snapshot()).pieces).toBe(2)
    })
  })

  test('R restarts a Sprint at once, in play and at its end', async ({ open, wait }) => {
    const game = await open({ mode: 'sprint', seed })
    const fresh = await game.snapshot()
    await game.press('Space')
    await wait(1500)
    await expect(game.stat('time')).toHaveText(/^0:01\.[45]\d$/)
    await game.press('r')
    expect(await game.snapshot()).toEqual(fresh)
    await expect(game.stat('time')).toHaveText('0:00.00')
    await game.topOut()
    await game.press('r')
    expect(await game.snapshot()).toEqual(fresh)
  })

  test('finishing a race looks and sounds unlike topping out, and only a finish sets a time', async ({
    open,
    page,
    wait,
  }) => {
    const game = await open({
      mode: 'sprint',
      seed,
      rules: { ...presets.sprint({ width: 6, height: 8 }), goalLines: 2 },
    })
    const ending = async () => ({
      border: await game.overlay('over').evaluate((card) => getComputedStyle(card).borderColor),
      tune: await page.evaluate('probes.notes.at(-1)'),
    })
    await game.topOut()
    await expect(game.overlay('over')).toContainText('Game over')
    await expect(game.stat('best')).toHaveText('–')
    const lost = await ending()
    await game.press('r')
    await game.playUntil(({ over }) => over)
    await expect(game.overlay('over')).toContainText('Finished!')
    const won = await ending()
    expect(won.border).not.toBe(lost.border)
    expect(won.tune.at(-1)).toBeGreaterThan(won.tune[0])
    expect(lost.tune.at(-1)).toBeLessThan(lost.tune[0])
    const time = await game.result('time').textContent()
    await wait(1000)
    await game.reload()
    await expect(game.stat('best')).toHaveText(time)
  })

  test('four rows get their callout, and muting stops what is sounding', async ({ open, page }) => {
    const game = await open({ mode: 'marathon', board: 'GGGGG.GGGG\n'.repeat(4), queue: 'I' })
    await game.root.evaluate((root) =>
      root.addEventListener('animationstart', ({ target }) => {
        if (target.part.contains('callout'))
          window.callout = [target.textContent, getComputedStyle(target).animationDuration]
      }),
    )
    await game.press('ArrowUp', 'Space')
    await expect.poll(() => page.evaluate('window.callout')).toEqual([expect.stringContaining('TETRIS!'), '1.5s'])
    const states = () => page.evaluate(() => window.probes.audio.map(({ state }) => state))
    await expect.poll(states).toEqual(['running'])
    await game.tool('sound').click()
    await page.clock.runFor(500)
    await expect.poll(states).toEqual(['closed'])
    const notes = await page.evaluate('probes.notes.length')
    await game.press('ArrowLeft', 'Space')
    expect(await page.evaluate('probes.notes.length')).toBe(notes)
  })
})
