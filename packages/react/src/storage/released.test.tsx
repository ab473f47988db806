// One browser's whole storage, and its backup, as the code of commit 96a8712 left them after a visit to every feature.
import { act, screen } from '@testing-library/react'
import { beforeEach, expect, test, vi } from 'vitest'
import { loadFile } from '../testing/backup'
import backup from '../testing/fixtures/backup-96a8712.json'
import format2 from '../testing/fixtures/backup-format-2.json'
import browser from '../testing/fixtures/browser-96a8712.json'
import { mountMatch } from '../testing/match'
import { all, button, choose, click, mount, overlay, stats } from '../testing/page'
import { endAfter } from '../testing/play'
import { limitStorage, store, stored } from '../testing/storage'
import { table } from '../testing/training'
import { openShelf } from './shelf'

const { shown, server } = browser
const warning = () => screen.queryByRole('alert', { hidden: true })?.textContent ?? ''
const dataOf = (text) => JSON.parse(text).data
const releasedData = (name) => dataOf(browser.localStorage[`blocks:${name}`])
const read = (name, playerToken?) =>
  openShelf({ storageKey: 'blocks', playerToken })
    .open({ name, parse: (data) => data })
    .read()

beforeEach(() => {
  vi.useFakeTimers({ now: browser.now })
  store(browser.localStorage)
  for (const [key, text] of Object.entries(browser.sessionStorage)) sessionStorage.setItem(key, text)
})

test('the settings, a saved game, its record and its history open', () => {
  const game = mount({ mode: 'marathon' })
  expect(game.snapshot()).toMatchObject(shown.marathon)
  expect([game.root.dataset.blocksTheme, button('Sound').getAttribute('aria-pressed')]).toEqual(['contrast', 'false'])
  click('Settings')
  click('Statistics')
  expect([table('history').map(([, score]) => score), warning()]).toEqual([[String(shown.marathonEnded.score)], ''])
})

test('the score of a saved game counts as reached', () => {
  const game = mount({ mode: 'marathon', saved: 'offer' })
  expect(stats().best).toBe(String(shown.marathon.score))
  endAfter(game, 5)
  expect(game.snapshot().score).toBeGreaterThan(shown.marathonEnded.score)
  expect(overlay().textContent).not.toContain('New best!')
})

test('a game that was open in its tab, and a puzzle, come back', () => {
  const { puzzle, ...snapshot } = shown.puzzle
  expect(mount({ mode: 'zen' }).snapshot()).toMatchObject(shown.zen)
  expect(mount({ puzzle }).snapshot()).toMatchObject(snapshot)
  expect(warning()).toBe('')
})

test('Practice has its summary, and its earlier runs', () => {
  const game = mount({ mode: 'practice' })
  expect(game.snapshot()).toMatchObject(shown.practice)
  game.unmount()
  mount({ mode: 'practice', saved: 'offer' })
  choose('Earlier runs', '0')
  expect(screen.getByLabelText('Seed', { selector: 'input' }).value).toBe('friday')
})

test('a match has its round, the levels that were beaten, and each player’s handling', () => {
  const saved = mountMatch({ level: 2, seed: undefined })
  expect([saved.snapshot(0), saved.state().round]).toMatchObject([shown.match, 2])
  saved.unmount()
  const fresh = mountMatch({ firstTo: 3 })
  expect(screen.getByLabelText('Bot').value).toBe('5')
  fresh.unmount()
  mountMatch({ opponent: 'local' })
  act(() => all('.blocks-player-keys button')[0].click())
  expect([screen.getByLabelText('DAS, in milliseconds').value, warning()]).toEqual(['91', ''])
})

test('online play has its name, its room and the key to its seat', () => {
  const note = (name) => openShelf({ storageKey: 'blocks' }).note(`online-${name}:${server}#0`).read()
  expect([read('online'), note('room')]).toEqual([{ name: 'Kim' }, 'lunch'])
  expect(read(`online-left:${server}#0`).key).toBe(note('key'))
})

test('the guest keeps their key and their unsent result, and a user gets their attempt and its game', () => {
  const { token, runs, boards } = releasedData(`server:${server}`)
  const [guests, users] = [token.split('.')[0], shown.user.id].map((id) => runs.filter(({ player }) => player === id))
  expect([guests.length, users.length]).toEqual([1, 1])
  expect([read(`guest:${server}`), read(`server:${server}`)]).toEqual([{ token }, { runs: guests, boards }])

  const playerToken = `${shown.user.id}.new`
  expect(read(`server:${server}`, playerToken)).toEqual({ runs: users, boards })
  expect(read(`guest:${server}`, playerToken)).toBeUndefined()
  const savesOf = (playerToken?) => openShelf({ storageKey: 'blocks', playerToken }).entries('game:')
  const isAttempt = ({ data }) => data.replay === releasedData('game:k1fcemw').replay
  expect([savesOf(playerToken).some(isAttempt), savesOf().some(isAttempt)]).toEqual([true, false])
})

test('what was stored stays with signed-out play, and only the first user gets a copy', () => {
  const piecesOf = (playerToken?) => {
    const game = mount({ mode: 'marathon', playerToken })
    const { pieces } = game.snapshot()
    game.unmount()
    return pieces
  }
  expect([undefined, 'ann.1', 'bob.1', 'ann.2', undefined].map(piecesOf)).toEqual([7, 7, 0, 7, 7])
  for (const name of ['settings', 'records', 'history', 'versus', 'online', 'conditions:practice']) {
    expect([undefined, 'ann.1', 'bob.1'].map((token) => read(name, token))).toEqual([
      releasedData(name),
      releasedData(name),
      undefined,
    ])
  }
})

test('bringing it up to date twice changes nothing, and where storage is full it loses nothing', () => {
  const limited = limitStorage()
  read('settings')
  limited.mockRestore()
  expect(read(`guest:${server}`).token).toBe(releasedData(`server:${server}`).token)
  expect(read(`server:${server}`).runs).toHaveLength(1)
  expect(read(`server:${server}`, `${shown.user.id}.new`).runs).toHaveLength(1)
  const once = stored()
  read('settings')
  expect(stored()).toEqual(once)
})

test('its backup file loads whole', async () => {
  localStorage.clear()
  mount({ mode: 'marathon' })
  click('Settings')
  expect(await loadFile(JSON.stringify(backup))).toMatch(/^Loaded\./)
  for (const name of ['settings', 'records', 'history']) expect(read(name)).toEqual(backup[name])
  expect(stats().best).toBe(String(shown.marathonEnded.score))
})

test('a file of format 2, saved from that browser, gives a fresh one all of it', async () => {
  for (const storage of [localStorage, sessionStorage]) storage.clear()
  const game = mount({ mode: 'sprint' })
  click('Settings')
  expect(await loadFile(JSON.stringify(format2))).toMatch(/^Loaded\./)
  for (const { name, data } of format2.entries) expect(read(name), name).toEqual(data)
  game.update({ mode: 'marathon' })
  expect([game.snapshot(), read(`guest:${server}`).token]).toMatchObject([
    shown.marathon,
    releasedData(`server:${server}`).token,
  ])
})
