import { presets } from '@blocks/core'
import { act } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { button, click, fakeViewport, focus, keyDown, mount, stats, status, tap, wait } from '../testing/page'
import { COUNTDOWN_MS, dropPieces } from '../testing/play'

test('a restart from the last lock’s event still reports the ending, once, and keeps the record', () => {
  const onGameOver = vi.fn()
  const game = mount({
    mode: 'marathon',
    onGameOver,
    onEvent: ({ type }, { over }) => type === 'lock' && over && game.controls.restart(),
  })
  for (let drops = 0; drops < 40 && !onGameOver.mock.calls.length; drops++) tap('Space')
  expect(onGameOver).toHaveBeenCalledTimes(1)
  const [{ score }, { replay }] = onGameOver.mock.calls[0]
  expect([status(), stats().best, replay.slice(0, 8)]).toEqual(['ready', String(score), 'blocks1-'])
})

test('a pause on the game itself calls off the count', () => {
  const game = mount()
  tap('ArrowLeft', 'P', 'P')
  act(() => game.controls.getGame().pause())
  wait(2 * COUNTDOWN_MS)
  expect(status()).toBe('paused')
})

test('keys neither start a game that is out of view nor stop the page from scrolling', () => {
  const scroll = fakeViewport()
  mount({ keyboard: 'page' })
  scroll(false)
  expect([keyDown('ArrowDown'), status()]).toEqual([true, 'ready'])
})

test('the game keeps the focus when a call of the host’s takes a focused card away', () => {
  const game = mount()
  tap('ArrowLeft', 'P')
  focus(button('Resume'))
  act(() => game.controls.resume())
  expect(document.activeElement).toBe(game.root)
})

test('a Practice run opens, and restarts, under the same rules given without the mode', () => {
  const first = mount({ mode: 'practice' })
  click('Start')
  dropPieces(first, 2)
  first.unmount()
  const second = mount({ rules: presets.practice() })
  expect([second.snapshot().pieces, document.querySelector('[role=alert]')]).toEqual([2, null])
  act(() => second.controls.restart())
  expect(second.snapshot().pieces).toBe(0)
})
