import { act, fireEvent, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import fixture from '../../testing/fixtures/backup-format-1.json'
import { all, choose, click, hasButton, mount, stats } from '../../testing/page'
import { endAfter } from '../../testing/play'
import { fillStorage, stored } from '../../testing/storage'
import { table } from '../../testing/training'

/** Clicks the button that saves, and gives the file. */
function saveFile() {
  const address = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:file')
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {})
  click('Save to a file')
  return address.mock.lastCall[0]
}

/** Picks a file, and gives what the screen then says. */
async function load(content) {
  vi.useRealTimers()
  const files = [content instanceof Blob ? content : new Blob([content])]
  fireEvent.change(all('[type=file]')[0], { target: { files } })
  const { textContent } = await screen.findByRole('alert')
  vi.useFakeTimers()
  return textContent
}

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

test('a game that stores nothing has no files', () => {
  mount({ storageKey: null })
  click('Settings')
  expect([hasButton('Save to a file'), hasButton('Statistics')]).toEqual([false, true])
})
