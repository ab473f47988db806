import { presets } from '@blocks/core'
import { act } from '@testing-library/react'
import { StrictMode } from 'react'
import { expect, test, vi } from 'vitest'
import { fakeAudio } from '../../testing/audio'
import { button, click, dialog, fakeViewport, focus, hasButton, mount, pendingTimers } from '../../testing/page'
import { preferReducedMotion, setHidden, spoken, tap, wait } from '../../testing/page'
import { dropPieces } from '../../testing/play'
import { savedGameKeys, stored } from '../../testing/storage'

const autoplay = (props?, how?) => mount({ autoplay: true, seed: 'tuesday', ...props }, how)

/** How many pieces lock in the next five seconds. */
function progress(game) {
  const before = game.snapshot().pieces
  wait(5000)
  return game.snapshot().pieces - before
}

test.each(Object.keys(presets))('the bot plays %s at a pace that can be followed', (mode) => {
  const game = autoplay({ mode }, { wrapper: StrictMode })
  wait(15_000)
  expect(game.snapshot().pieces).toBeLessThan(45)
  // Classic pays so well for four rows that the bot builds up for longer.
  if (mode === 'classic') wait(15_000)
  expect(game.snapshot().lines).toBeGreaterThan(0)
  expect(dialog()).toBeNull()
})

test('the bot is silent, stores nothing and reports nothing, and plays again after an ending', () => {
  const { contexts } = fakeAudio()
  const tell = vi.fn()
  const game = autoplay({ rules: { ...presets.ultra(), timeLimitMs: 3000 }, onEvent: tell, onGameOver: tell })
  click('Stop the bot')
  click('Watch the bot')
  const first = game.controls.getGame()
  wait(7000)
  expect([first.snapshot().status, hasButton('Play again'), spoken()]).toEqual(['over', false, ''])
  expect(game.controls.getGame()).not.toBe(first)
  game.unmount()
  expect([contexts, stored(), tell.mock.calls]).toEqual([[], {}, []])
})

test('an ending by the clock stays in view before the bot plays again', () => {
  const game = autoplay({ rules: { ...presets.ultra(), timeLimitMs: 3000 } })
  wait(5000)
  expect(game.snapshot().over?.reason).toBe('time-up')
})

test.each([
  ['out of view', (isAway, scroll) => scroll(!isAway)],
  ['in a hidden tab', (isAway) => setHidden(isAway)],
  ['when it is told to', (isAway) => click(isAway ? 'Stop the bot' : 'Watch the bot')],
])('the bot rests %s', (_, setAway) => {
  const scroll = fakeViewport()
  const game = autoplay({ mode: 'sprint' })
  wait(2000)
  setAway(true, scroll)
  expect([pendingTimers(), progress(game)]).toEqual([0, 0])
  setAway(false, scroll)
  expect(progress(game)).toBeGreaterThan(0)
})

test('the bot does not begin in a tab that was opened in the background', () => {
  setHidden(true)
  expect([progress(autoplay()), pendingTimers()]).toEqual([0, 0])
})

test('under reduced motion the bot waits to be started', () => {
  preferReducedMotion()
  const game = autoplay()
  expect([pendingTimers(), progress(game)]).toEqual([0, 0])
  click('Watch the bot')
  expect(progress(game)).toBeGreaterThan(0)
})

test.each([
  ['a click on Play', () => click('Play')],
  ['a game key', () => tap('Space')],
  ['any letter', () => tap('K')],
  ['a key while the card has the focus', () => (focus(button('Play')), tap('ArrowLeft'))],
])('%s hands the visitor a fresh game, which is theirs', (_, takeOver) => {
  const game = autoplay()
  wait(3000)
  takeOver()
  game.update()
  wait(3000)
  expect([game.snapshot().pieces, game.snapshot().score, document.activeElement]).toEqual([0, 0, game.root])
  dropPieces(game, 1)
  expect(savedGameKeys()).toHaveLength(1)
})

test('a visitor’s saved game outlasts the bot’s', () => {
  const before = mount({ seed: 'tuesday' })
  dropPieces(before, 2)
  before.unmount()
  const kept = stored()
  const game = autoplay()
  wait(5000)
  expect(stored()).toEqual(kept)
  click('Play')
  expect(game.snapshot()).toMatchObject({ status: 'paused', pieces: 2 })
})

test('a visitor is told of damaged data, however long the bot has played', () => {
  localStorage.setItem('blocks:settings', '{')
  const game = autoplay()
  wait(3000)
  click('Play')
  expect(game.root.textContent).toContain('damaged')
})

test('opening the help by keyboard does not leave the bot frozen', () => {
  const game = autoplay()
  wait(1000)
  focus(button('Help'))
  act(() => button('Help').click())
  if (dialog()) tap('Escape')
  const isFrozen = hasButton('Stop the bot') && progress(game) === 0
  expect(isFrozen).toBe(false)
})
