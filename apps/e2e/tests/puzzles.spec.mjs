import { expect, test } from '../support/hosts.mjs'
import { layoutFaults } from '../support/layout.mjs'
import { script } from '../support/site.mjs'

const TWO_LINES = { board: 'GGG....GGG\nGGG....GGG', queue: 'II', goal: { lines: 2 } }
/** A puzzle whose goal is a perfect clear, as `encodePuzzle` wrote it. */
const AS_TEXT = 'blockspuzzle1-AAFIOOIIANqOSFAA03de2652'
const WORDY = {
  ...TWO_LINES,
  title: 'A long title '.repeat(7),
  text: 'A long text. '.repeat(70),
  goal: { lines: 2, clear: { lines: 1, spin: 'none', count: 2 }, combo: 2, perfect: true, dig: true },
}

const tag = (puzzle, style = 'width: 300px; height: 340px') =>
  `<blocks-game style="display: inline-block; ${style}" puzzle='${typeof puzzle === 'string' ? puzzle : JSON.stringify(puzzle)}'></blocks-game>`

test('an article holds several puzzles, each played on its own', async ({ page, visit, wait }) => {
  await visit(tag(TWO_LINES) + tag(AS_TEXT) + tag('') + script('/blocks-game.js'))
  const [first, second, third] = await page.locator('blocks-game').all()
  const given = { ...TWO_LINES, goal: { combo: 2 } }
  expect(await third.evaluate((element, puzzle) => Object.assign(element, { puzzle }).puzzle, given)).toEqual(given)
  await wait(100)
  await expect(second.locator('[data-goal]')).toHaveText('Empty the well')
  await expect(third.locator('[data-goal]')).toContainText('combo of 2')

  await first.getByRole('button', { name: 'Play' }).click()
  await page.keyboard.press('Space')
  await third.getByRole('button', { name: 'Play' }).click()
  for (const key of ['Space', 'Space']) await page.keyboard.press(key)
  await wait(100)
  await expect(third.locator('[data-overlay=over]')).toContainText('Solved!')
  await expect(first.locator('[data-goal]')).toContainText('1/2')
  await expect(second.locator('[data-part=game]')).toHaveAttribute('data-status', 'ready')
})

test('a bad puzzle is named once, by its field', async ({ visit, complaints }) => {
  await visit(tag({ ...TWO_LINES, goal: { combo: 'two' } }) + script('/blocks-game.js'))
  expect(complaints.splice(0)).toEqual([expect.stringContaining('puzzle.goal.combo must be')])
})

test('the wordiest goal leaves the well its room, and its card stays in the box and off the well', async ({
  page,
  visit,
  wait,
}) => {
  const sizes = [
    [200, 200],
    [300, 250],
    [400, 300],
    [500, 300],
    [280, 400],
    [360, 480],
  ]
  await visit(
    sizes.map(([width, height]) => tag(WORDY, `width: ${width}px; height: ${height}px`)).join('') +
      script('/blocks-game.js'),
  )
  for (const element of await page.locator('blocks-game').all()) {
    await element.scrollIntoViewIfNeeded()
    await element.evaluate(({ game }) => ['rotateCw', 'hardDrop'].forEach(game.act))
    await wait(100)
    const boxOf = (selector) => element.locator(selector).boundingBox()
    const [box, card, well] = [
      await element.boundingBox(),
      await boxOf('[data-overlay=out-of-reach]'),
      await boxOf('[data-part=well]'),
    ]
    const size = `${box.width}×${box.height}`
    await expect(element.locator('[data-current]')).toBeVisible()
    expect(card.y + card.height, size).toBeLessThanOrEqual(well.y)
    expect(well.height / box.height, size).toBeGreaterThanOrEqual(0.6)
    expect(
      Math.min(card.x - box.x, box.x + box.width - card.x - card.width, box.y + box.height - card.y - card.height),
      size,
    ).toBeGreaterThanOrEqual(0)
  }
})

test('a puzzle’s long list of keys has its side of a wide box to itself', async ({ visit }) => {
  const game = await visit(tag(TWO_LINES, 'width: 710px; height: 480px') + script('/blocks-game.js'))
  await expect(game.part('keypad')).toContainText('Hint')
  expect(await layoutFaults(game)).toEqual([])
})
