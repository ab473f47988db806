import { text } from 'node:stream/consumers'
import { copyBy } from '../support/demo.mjs'
import { expect, PHONE } from '../support/hosts.mjs'
import { test } from '../support/owner.mjs'
import { joinAndPlay } from '../support/ranked.mjs'

const TITLE = 'Brew <b>Week</b>'
const [WINNER, RUDE] = ['=Heron<i>', 'Shithead']

async function makeBoard(owner) {
  await owner.link('New board').click()
  await owner.fill({ Title: TITLE, 'Short name': 'coffee', 'Time limit': '90' })
  await owner.fill({ 'First day': '2027-03-01', 'Last day': '2027-03-07' })
  await expect(owner.field('Time zone')).toHaveValue('Europe/Berlin')
  await owner.button('Add a reward').click()
  await owner.fill({ 'Score to reach': '80', 'What the player gets': 'A free cup' })
  await owner.fill({ 'Codes, if it has any': 'Code\r\nCUP-1\r\n\r\nCUP-2\r\ncup-1\r\n' })
  await expect(owner.reward(1)).toContainText('2 codes, starting with CUP-1. The heading “Code” is left out. 1 repeat')
  await owner.field('Ask players for a contact').check()
  await owner.button('Make the board').click()
  await expect(owner.page.getByRole('heading', { level: 1 })).toHaveText(TITLE)
  return copyBy(owner.page, owner.button('Copy snippet'))
}

async function liveThroughContest({ owner, server, page, visit, hasTouch }) {
  const game = await visit(await makeBoard(owner))
  await expect(game.overlay('ready')).toContainText(/Brew <b>Week<\/b>.*Opens/)
  expect(new URL(page.url()).origin).not.toBe(server.url)

  /** Comes as a new guest, drops some pieces, and leaves the game to end. */
  async function play(name, pieces) {
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()))
    await game.reload()
    await joinAndPlay(game, name)
    expect(await game.drive((game) => game.rules.timeLimitMs)).toBe(90_000)
    for (let piece = 0; piece < pieces; piece++) {
      await game.wait(500)
      await (hasTouch ? game.key('hardDrop').tap() : game.press('Space'))
    }
    await server.skip(120_000)
    await game.drive((game) => game.advance(90_000))
    await game.wait(3000)
  }

  await server.setClock('2027-02-28T23:00:01Z')
  await play(RUDE, 1)
  await expect(game.overlay('over')).toContainText('Your place: 1 of 1')
  await expect(game.overlay('over')).not.toContainText('A free cup')

  await server.setClock('2027-03-03T12:00Z')
  await play(WINNER, 4)
  await expect(game.overlay('over')).toContainText(/Your place: 1 of 2.*A free cupCUP-1/)
  await game.wait(1000)
  await game.root.getByRole('textbox', { name: 'Email' }).fill('heron@example.com')
  await game.press('Enter')
  await expect(game.overlay('over')).toContainText('The organiser has your contact.')
  const { score } = await game.snapshot()

  await owner.page.reload()
  await expect(owner.names()).toHaveText([WINNER, RUDE])
  await expect(owner.card('Plays a day')).toContainText('2 plays in 3 days')
  await expect(owner.card('Rewards')).toContainText('1 of 2 codes left')
  await owner.goTo('Names 1')
  await owner.button('Change').click()
  await owner.field('The name that others see').fill('Coot')
  await owner.button('Change', owner.dialog()).click()
  await expect(owner.notice()).toContainText('The name is changed.')

  await owner.goTo('Boards')
  await owner.page.getByRole('link', { name: TITLE }).click()
  await owner.link(`Watch ${WINNER}`).click()
  const replay = owner.page.locator('blocks-replay')
  await replay.getByRole('slider', { name: 'Timeline' }).press('End')
  await expect(replay.locator('[data-stat=score]')).toContainText(String(score))
  await owner.button('Back').click()

  await server.setClock('2027-03-07T23:15:01Z')
  await game.reload()
  await expect(game.root).toContainText('This contest has ended')
  await game.overlay('over').getByRole('button', { name: 'Leaderboard' }).click()
  await expect(game.dialog().getByRole('rowheader')).toContainText([WINNER, 'Coot'])

  await owner.page.reload()
  await expect(owner.card('Table')).toContainText('2 players Final')
  await owner.button('Export').click()
  const [file] = await Promise.all([owner.page.waitForEvent('download'), owner.button('Download').click()])
  expect(file.suggestedFilename()).toBe('coffee-all.csv')
  const [, first] = (await text(await file.createReadStream())).split('\r\n')
  expect(first).toMatch(new RegExp(`^1,"'${WINNER}",${score},.*"heron@example.com","We write.*"CUP-1"`))
}

test('a whole contest, from the owner’s form to the export', liveThroughContest)

test.describe('on a phone', { tag: '@slow' }, () => {
  test.use(PHONE)
  test('a whole contest', liveThroughContest)
})
