import { presets } from '@blocks/core'
import { verifyReplay } from '@blocks/core/replay'
import { act, fireEvent } from '@testing-library/react'
import { StrictMode } from 'react'
import { expect, test, vi } from 'vitest'
import { click, dialog, mount, overlay, setHidden, status, tap, wait } from '../testing/page'
import { COUNTDOWN_MS, dropPieces, endAfter } from '../testing/play'
import { crash, savedGameKeys, stored } from '../testing/storage'

/** Plays some pieces, and leaves the page. */
function playAndLeave(props, pieces) {
  const game = mount(props)
  dropPieces(game, pieces)
  game.unmount()
}

function piecesOnReturn(props) {
  const game = mount(props)
  const { pieces } = game.snapshot()
  game.unmount()
  return pieces
}

test.each(Object.keys(presets))('%s comes back paused, exactly as it stood when the page was hidden', (mode) => {
  const game = mount({ mode })
  dropPieces(game, 3)
  tap('ArrowLeft', 'ArrowUp', 'C')
  wait(1234)
  setHidden(true)
  const left = game.snapshot()
  crash(game)
  setHidden(false)
  expect(mount({ mode }).snapshot()).toEqual(left)
  expect([left.timeMs, status(), dialog()]).toEqual([expect.toSatisfy((ms) => ms > 1234), 'paused', null])
  expect(overlay().textContent).toContain('Welcome back')
})

test('a game is saved as its tab closes', () => {
  const game = mount({ queue: 'T' })
  tap('ArrowLeft')
  wait(123)
  fireEvent(window, new Event('pagehide'))
  crash(game)
  const back = mount({ queue: 'T' })
  expect([back.column(), back.snapshot().timeMs]).toEqual([2, 123])
})

test('after a crash a game comes back at its last lock', () => {
  const game = mount()
  dropPieces(game, 3)
  const atLock = game.snapshot()
  wait(1000)
  tap('ArrowLeft')
  crash(game)
  expect(mount().snapshot()).toEqual({ ...atLock, status: 'paused', canHold: expect.any(Boolean) })
})

test('a move between locks writes nothing', () => {
  dropPieces(mount(), 1)
  const write = vi.spyOn(Storage.prototype, 'setItem')
  tap('ArrowLeft', 'ArrowUp')
  wait(2000)
  expect(write).not.toHaveBeenCalled()
})

test('a game that came back can be resumed, and its replay covers all of it', () => {
  playAndLeave({}, 3)
  const onGameOver = vi.fn()
  const game = mount({ onGameOver }, { wrapper: StrictMode })
  click('Resume')
  wait(COUNTDOWN_MS)
  endAfter(game, 2)
  expect(verifyReplay(onGameOver.mock.calls[0][1].replay, { rules: presets.handheld() }).pieces).toBe(5)
})

test.each(['New game', 'End game'])('%s gives up the saved game', (name) => {
  playAndLeave({}, 3)
  const game = mount()
  click(name)
  game.unmount()
  sessionStorage.clear()
  expect([savedGameKeys(), piecesOnReturn({})]).toEqual([[], 0])
})

test('a game that was never begun, or has no storage key, stores nothing', () => {
  mount().unmount()
  playAndLeave({ storageKey: null }, 2)
  const game = mount({ storageKey: null })
  click('Sound')
  endAfter(game, 2)
  expect(stored()).toEqual({})
})

test('another seed, other rules, a starting position and another storage key each keep their own game', () => {
  const setups = [{}, { seed: 'a' }, { seed: 'b' }, { mode: 'zen' }, { options: { width: 8 } }]
  setups.push({ queue: 'I' }, { board: 'G.........' }, { storageKey: 'other' })
  setups.forEach((props, index) => playAndLeave(props, (index % 4) + 1))
  expect(setups.map(piecesOnReturn)).toEqual([1, 2, 3, 4, 1, 2, 3, 4])
})

test('a change of mode puts the game away, and changing back brings it out', () => {
  const game = mount({ mode: 'marathon' })
  dropPieces(game, 2)
  game.update({ mode: 'sprint' })
  endAfter(game, 1)
  game.update({ mode: 'marathon' })
  expect(game.snapshot()).toMatchObject({ status: 'paused', pieces: 2 })
})

test('two like games on a page each get their own back', () => {
  const games = [mount({ mode: 'zen' }), mount({ mode: 'zen' })]
  games.forEach((game, index) => dropPieces(game, index + 1))
  games.forEach((game) => game.unmount())
  const again = [mount({ mode: 'zen' }), mount({ mode: 'zen' })]
  expect(again.map((game) => game.snapshot().pieces)).toEqual([1, 2])
})

test('only the twenty latest games are kept, and the host’s own data is left alone', () => {
  localStorage.setItem('basket', 'apples')
  const game = mount({ mode: 'zen', seed: 0 })
  for (let seed = 1; seed <= 25; seed++) {
    act(() => void game.controls.act('hardDrop'))
    wait(10)
    game.update({ seed })
  }
  game.unmount()
  expect(savedGameKeys()).toHaveLength(20)
  expect([4, 5, 24].map((seed) => piecesOnReturn({ mode: 'zen', seed }))).toEqual([0, 1, 1])
  expect(localStorage.getItem('basket')).toBe('apples')
})
