// `examples/article`, read from top to bottom on a phone.
import { test, expect, PHONE } from '../support/hosts.mjs'
import { drawnIn } from '../support/pictures.mjs'
import { frames } from '../support/player.mjs'
import { inRepo, serveFolder } from '../support/serve.mjs'

test.use(PHONE)

test('the example article has its diagrams, its lesson, its replay and a puzzle that can be solved', async ({
  page,
  wait,
  complaints,
}) => {
  void complaints
  const repository = await serveFolder(inRepo(''))
  try {
    await page.goto(`${repository.url}/examples/article/`)
    await expect(page.locator('blocks-board [role=img]')).toHaveCount(4)

    const lesson = page.locator('#lesson')
    for (let turn = 0; turn < 3; turn++) await lesson.getByRole('button', { name: 'Next page' }).tap()
    await expect(lesson).toContainText('a T-spin double')
    expect((await drawnIn(lesson)).slice(-2)).toEqual(['..OO......', 'GGOO......'])

    const replay = page.locator('blocks-replay')
    await replay.scrollIntoViewIfNeeded()
    await expect(replay.getByRole('button', { name: 'Pause' })).toBeVisible()
    await wait(1000)
    expect(Number(await replay.getByRole('slider').inputValue())).toBeGreaterThan(0)

    const puzzle = page.locator('blocks-game')
    await puzzle.scrollIntoViewIfNeeded()
    await expect(puzzle).toContainText('The mirror image')
    const moves = [
      'right',
      'right',
      'hardDrop',
      'rotateCcw',
      'right',
      ...Array(12).fill('softDrop'),
      'rotateCcw',
      'hardDrop',
    ]
    await puzzle.evaluate(({ game }, moves) => moves.forEach(game.act), moves)
    await wait(1000)
    await frames(page)
    await expect(puzzle.locator('[part~=result]')).toContainText('Solved!')
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  } finally {
    repository.close()
  }
})
