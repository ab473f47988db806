import { act, cleanup, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { openShelf } from '../../storage/shelf'
import { loadFile as load, saveFile } from '../../testing/backup'
import fixture from '../../testing/fixtures/backup-format-1.json'
import { choose, click, dialog, hasButton, mount, stats } from '../../testing/page'
import { dropPieces, endAfter } from '../../testing/play'
import { fillStorage, stored } from '../../testing/storage'
import { table } from '../../testing/training'

const changed = (changes) => JSON.stringify({ ...fixture, ...changes })

test('a file brings the settings, records and games to another device, which keeps its own', async () => {
  const first = mount({ seed: 'a' })
  const better = String(endAfter(first, 4))
  click('Settings')
  choose('Theme', 'contrast')
  const file = saveFile()
  first.unmount()
  localStorage.clear()
  sessionStorage.clear()

  const second = mount({ seed: 'a' })
  const own = String(endAfter(second, 1))
  act(() => second.controls.restart())
  click('Settings')
  expect(await load(file)).toMatch(/^Loaded\./)
  await load(file)
  expect([second.root.dataset.blocksTheme, stats().best]).toEqual(['contrast', better])
  click('Statistics')
  expect(
    table('history')
      .map(([, score]) => score)
      .sort(),
  ).toEqual([better, own].sort())
})

test('a file that is saved in an older tab has what was since chosen in a newer one', async () => {
  mount()
  click('Settings')
  localStorage.setItem('blocks:settings', JSON.stringify({ version: 1, data: { dasMs: 83 } }))
  const file = saveFile()
  vi.useRealTimers()
  const { entries } = JSON.parse(await file.text())
  expect(entries.find(({ name }) => name === 'settings').data).toMatchObject({ dasMs: 83 })
})

test('a worse record in the file does not replace a better one', async () => {
  const game = mount({ seed: 'a' })
  endAfter(game, 1)
  click('Settings')
  const file = saveFile()
  act(() => game.controls.restart())
  const better = String(endAfter(game, 4))
  click('Settings')
  await load(file)
  expect(stats().best).toBe(better)
})

test.each([
  ['as it was written', JSON.stringify(fixture)],
  ['as an editor saves it', `\uFEFF${JSON.stringify(fixture, null, 2).replaceAll('\n', '\r\n')}\r\n`],
])('a file of format 1 loads %s', async (_, text) => {
  mount({ mode: 'sprint', options: { goalLines: 20 } })
  click('Settings')
  expect(await load(text)).toMatch(/^Loaded\./)
  expect([screen.getByLabelText('DAS, in milliseconds').value, stats().best]).toEqual(['83', '0:26.40'])
  click('Statistics')
  expect([table('history').length, hasButton('Watch your 0:26.40')]).toEqual([3, true])
})

test('settings that this version does not know are named, and the rest load', async () => {
  mount()
  click('Settings')
  expect(await load(changed({ settings: { dasMs: 83, theme: 'neon', sparkle: 3 } }))).toContain(
    'know: theme “neon”, sparkle.',
  )
  expect(screen.getByLabelText('DAS, in milliseconds').value).toBe('83')
})

describe('a bad file changes nothing, and gets a message that says why', () => {
  test.each([
    ['', 'not a file of Blocks'],
    ['null', 'not a file of Blocks'],
    ['blocks1-RmDvDyDtDh', 'not a file of Blocks'],
    ['{"name":"other"}', 'not a file of Blocks'],
    [JSON.stringify(fixture).slice(0, 300), 'cut off or altered'],
    [changed({ version: 3 }), 'newer version'],
    [changed({ version: '1' }), 'bad value in “version”'],
    [changed({ settings: { dasMs: -1 } }), 'bad value in “settings”'],
    [changed({ records: undefined }), 'bad value in “records”'],
    [changed({ records: { best: { k1: { score: 1, level: 1, timeMs: -5 } }, runs: {} } }), 'bad value in “records”'],
    [changed({ history: { k1: { games: [{ endedAt: 1e300 }] } } }), 'bad value in “history”'],
    [changed({ version: 2, entries: {} }), 'bad value in “entries”'],
    [changed({ version: 2, entries: [null] }), 'bad value in “entries”'],
    [changed({ version: 2, entries: [{ name: 'versus', data: 5 }] }), 'bad value in “versus”'],
    [' '.repeat(10_000_001), 'over 10 MB'],
  ])('%#', async (text, message) => {
    endAfter(mount(), 1)
    click('Settings')
    const before = stored()
    expect(await load(text)).toContain(message)
    expect(stored()).toEqual(before)
  })
})

test('the player is told if the browser cannot keep what was loaded', async () => {
  mount()
  click('Settings')
  fillStorage()
  expect(await load(JSON.stringify(fixture))).toContain('Keep the file')
})

test('a file has the records and games that the browser could not keep', async () => {
  const game = mount({ seed: 'a' })
  fillStorage()
  const score = endAfter(game, 4)
  click('Settings')
  const file = saveFile()
  vi.useRealTimers()
  const { entries } = JSON.parse(await file.text())
  const { records, history } = Object.fromEntries(entries.map(({ name, data }) => [name, data]))
  vi.useFakeTimers()
  expect(Object.values(records.best)).toMatchObject([{ score }])
  expect(Object.values(history)).toMatchObject([{ games: [{ score }] }])
})

/** Saves a file from this device, and goes to a new one. */
function moveOn(props?) {
  cleanup()
  mount(props)
  click('Settings')
  const file = saveFile()
  cleanup()
  for (const storage of [localStorage, sessionStorage]) storage.clear()
  return file
}

function loadHere(file) {
  cleanup()
  mount()
  click('Settings')
  return load(file)
}

const slotOf = (name, more?, playerToken?) =>
  openShelf({ storageKey: 'blocks', playerToken }).open({ name, parse: (data) => data, ...more })

test('a file brings games in progress beside those that are here, each once', async () => {
  dropPieces(mount({ mode: 'zen' }), 3)
  const file = moveOn()
  dropPieces(mount({ mode: 'zen' }), 1)
  await loadHere(file)
  await load(file)
  const pieces = [1, 2, 3].map(() => mount({ mode: 'zen' }).snapshot().pieces)
  expect(pieces).toEqual([1, 3, 0])
})

test('a file brings the data of features whose code is not loaded, which merge it when they are', async () => {
  const merge = (ours, theirs) => ({ solved: [...new Set([...ours.solved, ...theirs.solved])] })
  slotOf('course', { merge }).write({ solved: ['a'] })
  slotOf('versus').write({ beaten: 6 })
  const first = moveOn()
  slotOf('course', { merge }).write({ solved: ['b'] })
  await loadHere(first)
  // It is passed on before the feature has seen it.
  const second = moveOn()
  slotOf('course', { merge }).write({ solved: ['c'] })
  await loadHere(second)
  expect([slotOf('course', { merge }).read(), slotOf('versus').read()]).toEqual([
    { solved: ['c', 'b', 'a'] },
    { beaten: 6 },
  ])
})

test('a file has this player’s data, and nobody else’s', async () => {
  slotOf('own').write({})
  slotOf('cache', { worth: 'spare' }).write({})
  slotOf('attempt', { backup: false }).write({})
  slotOf('anns', {}, 'ann.1').write({})
  openShelf({ storageKey: 'blocks:bob' }).open({ name: 'settings', parse: Object }).write({ volume: 3 })
  localStorage.setItem('blocks:hosts', '{"version":1,"data":{}}')
  const file = moveOn()
  vi.useRealTimers()
  expect(JSON.parse(await file.text()).entries.map(({ name }) => name)).toEqual(['settings', 'own'])
})

test('a setting that the file has at its default goes back to it', async () => {
  const file = moveOn()
  const game = mount()
  click('Settings')
  const usual = game.root.dataset.blocksTheme
  choose('Theme', 'contrast')
  await load(file)
  expect(game.root.dataset.blocksTheme).toBe(usual)
})

test('a choice in a file may be in any letter case', async () => {
  const game = mount()
  click('Settings')
  expect(await load(changed({ settings: { theme: 'Light' } }))).toMatch(/^Loaded\./)
  expect(game.root.dataset.blocksTheme).toBe('light')
})

describe('a guest’s key', () => {
  const guest = () => slotOf('guest:https://scores.invalid', { backup: 'key' })

  test('is said to be in the file, and comes with it', async () => {
    guest().write({ token: 'wren.1' })
    mount()
    click('Settings')
    expect(dialog().textContent).toContain('The file holds the key')
    await loadHere(moveOn())
    expect([guest().read(), hasButton('Stay this guest')]).toEqual([{ token: 'wren.1' }, false])
  })

  test.each([
    ['Stay this guest', 'kim.1'],
    ['Play as the file’s guest', 'wren.1'],
  ])('replaces another only when asked: %s', async (answer, token) => {
    guest().write({ token: 'wren.1' })
    const file = moveOn()
    guest().write({ token: 'kim.1' })
    expect(await loadHere(file)).toContain('another guest’s')
    expect(guest().read()).toEqual({ token: 'kim.1' })
    click(answer)
    expect([guest().read(), hasButton(answer)]).toEqual([{ token }, false])
  })
})

test('a game that stores nothing has no files', () => {
  mount({ storageKey: null })
  click('Settings')
  expect([hasButton('Save to a file'), hasButton('Statistics')]).toEqual([false, true])
})
