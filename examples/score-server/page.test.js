import { JSDOM } from 'jsdom'
import { expect, it, vi } from 'vitest'
import { play, startServer } from './testing.js'

/** Runs the page against a real server. The test plays the part of the widget. */
async function openPage() {
  const origin = await startServer()
  const load = async (path) => (await fetch(origin + path)).text()
  const { window } = new JSDOM(await load('/'), { runScripts: 'outside-only' })
  const network = { up: true }
  window.fetch = (path, init) => (network.up ? fetch(origin + path, init) : Promise.reject(new TypeError('offline')))
  window.eval(await load('/page.js'))

  const find = (selector) => window.document.querySelector(selector)
  const seed = () => find('blocks-game').getAttribute('seed')
  const endGame = (detail = play(seed())) =>
    find('blocks-game').dispatchEvent(new window.CustomEvent('blocks:gameover', { detail }))
  const cells = () => [...find('#scores').querySelectorAll('td')].map((cell) => cell.textContent)
  return { find, seed, endGame, cells, network }
}

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 })

it('posts a finished game, shows its name as text, and starts the next with a new seed', async () => {
  const { find, seed, endGame, cells } = await openPage()
  const first = seed()
  find('#name').value = '<b>bold</b> &amp;'
  endGame()
  await eventually(() => expect(cells()).toEqual(['<b>bold</b> &amp;', '5', '0']))
  expect(find('#scores b')).toBeNull()
  expect(find('#message').textContent).toBe('You scored 5, which is number 1.')
  expect(seed()).not.toBe(first)
  endGame(play(seed(), { points: 9 }))
  await eventually(() => expect(cells()).toHaveLength(6))
})

it('shows why a game was refused', async () => {
  const { find, endGame } = await openPage()
  endGame(play('mine'))
  await eventually(() => expect(find('#message').textContent).toMatch(/not handed out/))
})

it('keeps a game while the server cannot be reached', async () => {
  const { find, endGame, cells, network } = await openPage()
  network.up = false
  endGame()
  await eventually(() => expect(find('#retry').hidden).toBe(false))
  network.up = true
  find('#retry').click()
  await eventually(() => expect(cells()).toEqual(['Anonymous', '5', '0']))
  expect(find('#retry').hidden).toBe(true)
})
