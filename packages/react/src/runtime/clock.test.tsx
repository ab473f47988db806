import { createGame, presets } from '@blocks/core'
import { versusRules } from '@blocks/core/match'
import { act, fireEvent } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { button, click, fakeViewport, focus, keyDown, mount, pendingTimers, setHidden } from '../testing/page'
import { show, status, tap, wait } from '../testing/page'
import { COUNTDOWN_MS, dropPieces } from '../testing/play'

/** Time passes while no timer can run. */
function stall(ms) {
  const now = performance.now.bind(performance)
  vi.stubGlobal('performance', { now: () => now() + ms })
}

describe('the clock', () => {
  test('lets a piece fall on time', () => {
    const game = mount()
    click('Play')
    const top = game.row()
    wait(799)
    expect(game.row()).toBe(top)
    wait(1)
    expect(game.row()).toBe(top - 1)
    wait(4000)
    expect(game.row()).toBe(top - 6)
  })

  test('catches up before an input', () => {
    const onEvent = vi.fn()
    mount({ onEvent })
    click('Play')
    wait(333)
    tap('ArrowLeft')
    expect(onEvent.mock.calls[0][0]).toMatchObject({ type: 'move', timeMs: 333 })
  })

  test('catches up before a call on the game that the controls hand out', () => {
    const game = mount()
    click('Play')
    wait(333)
    act(() => game.controls.getGame().pause())
    expect([status(), game.snapshot().timeMs]).toEqual(['paused', 333])
  })

  test.each([
    ['receive', { rows: 2, hole: 0 }],
    ['charge', 'left', 50],
    ['setHandling', { dasMs: 50 }],
  ])('catches up before %s on that game', (call, ...given) => {
    const { controls } = mount({ rules: versusRules() })
    click('Play')
    wait(333)
    act(() => void controls.getGame()[call](...given))
    expect(controls.getGame().snapshot().timeMs).toBe(333)
  })

  test('wakes once for each fall, and asks for no frame', () => {
    const game = mount({ storageKey: null })
    const askForFrame = vi.spyOn(window, 'requestAnimationFrame')
    click('Play')
    wait(1)
    const top = game.row()
    for (let wake = 0; wake < 5; wake++) act(() => void vi.advanceTimersToNextTimer())
    expect(game.row()).toBe(top - 5)
    expect(askForFrame).not.toHaveBeenCalled()
  })

  test.each([
    ['its timer', () => wait(800)],
    ['an input', () => tap('ArrowLeft')],
  ])('makes up no time when %s comes after a stall', (_, wake) => {
    const game = mount()
    click('Play')
    const top = game.row()
    stall(60_000)
    wake()
    expect([game.row(), game.snapshot().timeMs]).toEqual([top - 1, 800])
  })

  test('counts no time before the start or in a pause', () => {
    const game = mount()
    wait(5000)
    click('Play')
    wait(300)
    tap('P')
    wait(5000)
    act(() => game.controls.resume())
    wait(200)
    tap('P')
    expect(game.snapshot().timeMs).toBe(500)
  })

  test('loses no time to a change of props', () => {
    const game = mount()
    click('Play')
    for (const theme of ['dark', 'light', 'dark', 'light']) {
      wait(500)
      game.update({ theme })
    }
    tap('P')
    expect(game.snapshot().timeMs).toBe(2000)
  })

  test('goes on after a callback throws', () => {
    const onEvent = vi.fn().mockImplementationOnce(() => {
      throw new Error('The host’s fault')
    })
    const game = mount({ onEvent })
    click('Play')
    const top = game.row()
    expect(() => vi.advanceTimersByTime(800)).toThrow('The host’s fault')
    wait(800)
    expect(game.row()).toBe(top - 2)
  })
})

test.each(Object.keys(presets))('%s has no timer or frame pending when ready, paused or over', (mode) => {
  const game = mount({ mode })
  expect(pendingTimers()).toBe(0)
  dropPieces(game, 2)
  keyDown('ArrowLeft')
  expect(pendingTimers()).toBeGreaterThan(0)
  tap('P')
  expect([status(), pendingTimers()]).toEqual(['paused', 0])
  click('End game')
  expect([status(), pendingTimers()]).toEqual(['over', 0])
})

describe.each([
  ['the window loses the focus', () => fireEvent.blur(window), () => fireEvent.focus(window)],
  ['the tab is hidden', () => setHidden(true), () => setHidden(false)],
  ['the game is scrolled away', (scroll) => scroll(false), (scroll) => scroll(true)],
])('when %s', (_, leave, comeBack) => {
  test('the game pauses, stays paused on return, and has no key stuck', () => {
    const scroll = fakeViewport()
    const game = mount({ queue: 'T' })
    keyDown('ArrowLeft')
    leave(scroll)
    wait(3000)
    comeBack(scroll)
    expect(game.snapshot()).toMatchObject({ status: 'paused', timeMs: 0 })
    click('Resume')
    wait(COUNTDOWN_MS + 500)
    expect([status(), game.column()]).toEqual(['playing', 2])
  })

  test('a game that the host advances is left to the host', () => {
    const scroll = fakeViewport()
    mount({ game: createGame(), clock: false })
    tap('ArrowLeft')
    leave(scroll)
    expect(status()).toBe('playing')
  })
})

describe('3-2-1', () => {
  const count = () => document.querySelector('[part~=countdown]')

  function resume() {
    const game = mount({ queue: 'T' })
    tap('ArrowLeft', 'P', 'P')
    return game
  }

  test('is counted before play goes on, and takes none of the game’s time', () => {
    const game = resume()
    for (const number of ['3', '2', '1']) {
      expect([count().textContent, status()]).toEqual([number, 'paused'])
      wait(COUNTDOWN_MS / 3)
    }
    expect([count(), status(), game.snapshot().timeMs]).toEqual([null, 'playing', 0])
  })

  test.each([
    ['a key', () => tap('Space')],
    ['Enter', () => tap('Enter')],
    ['a tap', () => click(count(), 'touch')],
    ['a key that does nothing else', () => tap('Q')],
  ])('is skipped by %s, which drops nothing', (_, skip) => {
    const game = resume()
    skip()
    expect([count(), status(), game.snapshot().pieces]).toEqual([null, 'playing', 0])
  })

  test.each([
    ['the pause button', () => click('Pause')],
    ['the pause key', () => tap('Escape')],
    ['hiding the tab', () => setHidden(true)],
    ['tabbing away', () => (keyDown('Tab'), focus(button('Buy')))],
  ])('is called off by %s', (_, interrupt) => {
    show(<button>Buy</button>)
    resume()
    interrupt()
    expect([count(), status(), pendingTimers()]).toEqual([null, 'paused', 0])
  })

  test('ends with its game', () => {
    const game = resume()
    act(() => game.controls.restart())
    expect([count(), status(), pendingTimers()]).toEqual([null, 'ready', 0])
  })
})
