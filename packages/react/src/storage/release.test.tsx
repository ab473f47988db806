// Players' browsers hold what release 0.1.0 wrote. The fixture was written by that release's own code, and never changes.
import { presets } from '@blocks/core'
import { act, screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import release from '../testing/fixtures/release-0.1.0.json'
import { click, dialog, mount, overlay, results, stats } from '../testing/page'
import { dropPieces, endAfter, playWell } from '../testing/play'
import { store, stored } from '../testing/storage'

const warning = () => screen.queryByRole('alert', { hidden: true })?.textContent ?? ''

/** Later releases may add fields to a snapshot. */
function expectRestored(game, snapshot) {
  expect(game.snapshot()).toMatchObject(snapshot)
  expect(warning()).toBe('')
}

describe.each(Object.entries(release.modes))('%s', (mode, { rules, hash, saveKey, storage, snapshot, best, ended }) => {
  const hasRecord = 'blocks:records' in storage

  test('has the released rules, with their fields in the order that the hash depends on', () => {
    expect(JSON.stringify(presets[mode]())).toBe(rules)
  })

  test('files its saved game and its record under the released keys', () => {
    const game = mount({ mode })
    if (dialog()) click('Start')
    endAfter(game, 2)
    act(() => game.controls.restart())
    dropPieces(game, 1)
    game.unmount()
    expect(Object.keys(stored())).toContain(saveKey)
    expect(stored()['blocks:records']?.includes(`"${hash}"`) ?? false).toBe(hasRecord)
  })

  test('opens the saved game, which plays on and is saved again', () => {
    store(storage)
    const game = mount({ mode })
    expectRestored(game, snapshot)
    act(() => game.controls.resume())
    playWell(game, ({ pieces }) => pieces > snapshot.pieces)
    game.unmount()
    expect(mount({ mode }).snapshot()).toMatchObject({ seed: snapshot.seed, pieces: snapshot.pieces + 1 })
  })

  if (hasRecord) {
    test('keeps the record, which a worse game does not beat', () => {
      store({ 'blocks:records': storage['blocks:records'] })
      const game = mount({ mode, seed: ended.seed })
      if (best) expect(stats().best).toBe(best)
      if (dialog()) click('Start')
      endAfter(game, 1)
      expect(overlay().textContent).not.toContain('New best!')
      if (mode === 'practice') expect(overlay().textContent).toContain('Place 2 of 2 runs')
      else expect(results().best).toBe(best ?? String(ended.score))
      expect(warning()).toBe('')
    })
  }
})

test.each(Object.entries(release.saves))('a game that was saved with %s opens', (_, { props, storage, snapshot }) => {
  store(storage)
  expectRestored(mount(props), snapshot)
})

test('a save under a board as it was written is refiled, beside one that is there already', () => {
  const { props, storage, snapshot } = release.saves['a lower-case queue and an indented board']
  const saveKeys = () => Object.keys(stored()).filter((key) => key.startsWith('blocks:game:'))
  const newer = mount(props)
  dropPieces(newer, snapshot.pieces + 1)
  newer.unmount()
  const [key] = saveKeys()
  store(storage)
  expect([mount(props).snapshot().pieces, mount(props).snapshot().pieces]).toEqual([
    snapshot.pieces + 1,
    snapshot.pieces,
  ])
  expect(saveKeys().sort()).toEqual([key, `${key}.`])
})

test('two games that were alike in one page each open their own', () => {
  const { props, storage, snapshots } = release.pair
  store(storage)
  for (const snapshot of snapshots) expectRestored(mount(props), snapshot)
})
