import { once } from 'node:events'
import { createScoreServer } from '../../../examples/score-server/server.js'
import { expect, test } from '../support/hosts.mjs'
import { Player } from '../support/player.mjs'
import { topOutAtOnce } from '../support/screens.mjs'

let server

test.beforeEach(async () => {
  server = createScoreServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
})

test.afterEach(() => {
  server.closeAllConnections()
  server.close()
})

test('a game played on the score server’s page enters its table, even after a lost connection', async ({
  page,
  wait,
  complaints,
}) => {
  await page.goto(`http://127.0.0.1:${server.address().port}/`)
  const game = new Player(page, wait, 'blocks-game')
  await game.arrive()
  const { seed } = await game.snapshot()
  await page.getByLabel('Your name').fill('<b>me</b>')
  await game.button('Play').click()
  // The page deals a new game as soon as the score is in, so the ending cannot be waited for.
  await game.drive(topOutAtOnce)
  await expect(page.locator('#message')).toHaveText(/^You scored [1-9]\d*, which is number 1\.$/)
  const [score] = /\d+/.exec(await page.locator('#message').textContent())
  await expect(page.getByRole('cell')).toHaveText(['<b>me</b>', score, '0'])
  await game.expectStatus('ready')
  expect((await game.snapshot()).seed).not.toBe(seed)

  await page.route('**/scores', (route) => route.abort(), { times: 1 })
  await game.drive(topOutAtOnce)
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByRole('cell')).toHaveCount(6)
  expect(complaints.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')])
})
