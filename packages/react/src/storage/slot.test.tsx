import { act, screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import format1 from '../testing/fixtures/storage-format-1.json'
import { button, click, keyDown, mount, overlay, stats, status, tap, wait } from '../testing/page'
import { dropPieces, endAfter } from '../testing/play'
import { fillStorage, forbidStorage, savedGameKeys, store, stored } from '../testing/storage'

const warning = () => screen.queryByRole('alert', { hidden: true })?.textContent ?? ''
const isSoundOn = () => button('Sound').getAttribute('aria-pressed') === 'true'

// Players' browsers hold data like this. The fixture never changes: a new format gets a new file beside it.
describe('format 1 opens, under the keys that it was written with', () => {
  test('settings', () => {
    store(format1.storage)
    const game = mount({ mode: 'zen', queue: 'T' })
    expect([warning(), isSoundOn()]).toEqual(['', false])
    expect(game.root.dataset).toMatchObject({ blocksTheme: 'contrast', patterns: '' })
    keyDown('J')
    wait(90)
    expect(game.column()).toBe(0)
  })

  test('records, and runs to compare', () => {
    store(format1.storage)
    const game = mount({ rules: format1.handheld.rules, seed: 'another' })
    expect([warning(), stats().best]).toEqual(['', format1.handheld.best])
    game.update({ rules: undefined, mode: 'practice', seed: 'tuesday' })
    endAfter(game, 1)
    expect(overlay().textContent).toContain('Place 3 of 3 runs')
  })

  test('a saved game', () => {
    store(format1.storage)
    const game = mount({ rules: format1.handheld.rules })
    expect(game.snapshot()).toMatchObject(format1.handheld.saved)
    expect(warning()).toBe('')
  })

  test('a saved run, with the conditions chosen for it', () => {
    store(format1.storage)
    mount({ mode: 'practice' })
    click('End game')
    expect(overlay().textContent).toContain('SpeedFastSeedfridayGhostOffHoldOn')
  })
})

/** Writes settings, records and a saved game. */
function useEverything(game) {
  click('Sound')
  endAfter(game, 2)
  act(() => game.controls.restart())
  dropPieces(game, 1)
  game.unmount()
}

const withData = (change) => (text) => JSON.stringify({ ...JSON.parse(text), data: change(JSON.parse(text).data) })
const forAnyKind = [
  ['is cut off', 'damaged', (text) => text.slice(0, -9)],
  ['has no version', 'damaged', () => '{}'],
  ['holds a number', 'damaged', withData(() => 5)],
  ['is of a later format', 'newer version', (text) => text.replace('"version":1', '"version":2')],
]

describe.each([
  ['settings', () => 'blocks:settings', [['has a bad value', 'damaged', withData(() => ({ volume: 'loud' }))]]],
  [
    'records',
    () => 'blocks:records',
    [
      ['has a bad score', 'damaged', (text) => text.replace(/"score":\d+/, '"score":"lots"')],
      ['has no table', 'damaged', withData((data) => ({ ...data, best: 5 }))],
    ],
  ],
  [
    'a saved game',
    () => savedGameKeys()[0],
    [
      ['has an altered replay', 'damaged', withData(({ replay }) => ({ replay: replay.slice(0, -3) }))],
      ['has impossible conditions', 'damaged', withData((data) => ({ ...data, choices: { speed: 'warp' } }))],
    ],
  ],
])('the entry for %s', (_, keyOf, ownFaults) => {
  test.each([...forAnyKind, ...ownFaults])('is set aside if it %s, and the player is told once', (_, word, spoil) => {
    useEverything(mount())
    const key = keyOf()
    const spoiled = spoil(localStorage.getItem(key))
    localStorage.setItem(key, spoiled)

    const game = mount()
    expect(warning()).toContain(word)
    act(() => game.controls.restart())
    const wasOn = isSoundOn()
    useEverything(game)
    expect(localStorage.getItem(key)).toBe(spoiled)

    expect(mount().snapshot().pieces).toBe(1)
    expect([warning(), isSoundOn()]).toEqual(['', !wasOn])
    expect(stats().best).toMatch(/^\d+$/)
  })
})

test('Practice, which opens on its set-up screen, also tells of damaged data', () => {
  localStorage.setItem('blocks:records', '{')
  mount({ mode: 'practice' })
  expect(warning()).toContain('damaged')
})

test('newer data that another tab writes in mid-game is not overwritten, and the player is told', () => {
  const game = mount()
  dropPieces(game, 1)
  const newer = Object.fromEntries(['blocks:records', ...savedGameKeys()].map((key) => [key, '{"version":2}']))
  store(newer)
  endAfter(game, 1)
  expect(stored()).toMatchObject(newer)
  expect(warning()).toContain('newer version')
})

describe.each([
  ['forbidden', forbidStorage],
  ['full', fillStorage],
])('when storage is %s', (_, breakStorage) => {
  test('the game plays, and keeps its record for as long as the page', () => {
    breakStorage()
    const game = mount()
    const best = String(endAfter(game, 2))
    click('Play again')
    expect([status(), stats().best, warning()]).toEqual(['playing', best, ''])
  })

  test('new settings and records are not undone by those stored before', () => {
    const game = mount({ seed: 'a' })
    click('Sound')
    endAfter(game, 1)
    breakStorage()
    click('Sound')
    click('Ghost')
    click('Play again')
    const best = String(endAfter(game, 3))
    click('Play again')
    tap('P')
    expect([isSoundOn(), stats().best]).toEqual([true, best])
  })
})
