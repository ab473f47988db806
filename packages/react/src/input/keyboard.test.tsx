import { GameProvider, Well } from '@blocks/react'
import { act, fireEvent, screen } from '@testing-library/react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { button, focus, keyDown, keyUp, mount, padKey, show, status, tap, wait } from '../testing/page'
import { CALM_MS, COUNTDOWN_MS, dropPieces } from '../testing/play'

/** What a key does to a T that has been in play for a moment. */
function effectOf(game, key) {
  const events = []
  act(() => game.controls.restart())
  tap('Enter')
  wait(300)
  game.controls.getGame().on((event) => events.push(event))
  tap(key)
  const { status, timeMs } = game.snapshot()
  const [first] = events
  if (status === 'paused') return 'pause'
  if (status === 'ready' && !timeMs) return 'restart'
  if (events.some((event) => event.type === 'lock')) return 'hardDrop'
  if (first?.type === 'move') return ['left', 'softDrop', 'right'][first.dx + 1]
  if (first?.type === 'rotate') return first.clockwise ? 'rotateCw' : 'rotateCcw'
  return first?.type ?? 'nothing'
}

const HANDHELD = {
  ArrowLeft: 'left',
  A: 'left',
  ArrowRight: 'right',
  D: 'right',
  ArrowDown: 'softDrop',
  S: 'softDrop',
  ArrowUp: 'rotateCw',
  X: 'rotateCw',
  W: 'rotateCw',
  Z: 'rotateCcw',
  Space: 'hardDrop',
  C: 'hold',
  Shift: 'hold',
  P: 'pause',
  Escape: 'pause',
  R: 'restart',
}

test.each([
  ['handheld', {}],
  ['practice', { Z: 'rotateCw' }],
  ['rush', { Z: 'rotateCw', ArrowDown: 'nothing', S: 'nothing', C: 'nothing', Shift: 'nothing' }],
  ['marathon', {}],
  ['sprint', { R: 'restart' }],
  ['ultra', { R: 'restart' }],
  ['zen', {}],
])('the keys of %s', (mode, differences) => {
  const game = mount({ mode, queue: 'TO' })
  const effects = Object.fromEntries(Object.keys(HANDHELD).map((key) => [key, effectOf(game, key)]))
  expect(effects).toEqual({ ...HANDHELD, ...differences })
})

describe('pressing and holding', () => {
  test('the key that starts the game counts as a move', () => {
    const game = mount({ queue: 'T' })
    expect([status(), game.column()]).toEqual(['ready', 3])
    tap('ArrowLeft')
    expect([status(), game.column()]).toEqual(['playing', 2])
  })

  test('a held direction repeats after 170 ms, then every 40, until it is released', () => {
    const game = mount({ queue: 'T' })
    keyDown('ArrowRight')
    wait(169)
    expect(game.column()).toBe(4)
    wait(1)
    expect(game.column()).toBe(5)
    wait(40)
    keyUp('ArrowRight')
    wait(300)
    expect(game.column()).toBe(6)
  })

  test.each([
    ['handheld', 7],
    ['marathon', 5],
  ])('in %s two quick taps end in column %i', (mode, column) => {
    const game = mount({ mode, queue: 'T' })
    tap('ArrowRight')
    wait(100)
    tap('ArrowRight')
    expect(game.column()).toBe(column)
  })

  test('the repeats that the system sends do nothing, and scroll nothing', () => {
    const game = mount({ mode: 'zen' })
    keyDown('Space')
    expect(keyDown('Space', { repeat: true })).toBe(false)
    expect(game.snapshot().pieces).toBe(1)
  })

  test('a direction that is still held carries on as soon as the other is released', () => {
    const game = mount({ mode: 'zen', queue: 'T' })
    keyDown('ArrowLeft')
    keyDown('ArrowRight')
    wait(1000)
    expect(game.column()).toBe(7)
    keyUp('ArrowRight')
    wait(80)
    expect(game.column()).toBe(5)
  })

  test('an action with two keys down is held until both are up', () => {
    const game = mount({ mode: 'zen', queue: 'T' })
    keyDown('ArrowRight')
    keyDown('D')
    keyUp('ArrowRight')
    wait(400)
    expect(game.column()).toBe(7)
  })

  test.each([
    ['Caps Lock', { key: 'A', code: 'KeyA' }],
    ['AZERTY', { key: 'a', code: 'KeyQ' }],
    ['Cyrillic', { key: 'ф', code: 'KeyA' }],
  ])('the A key works with %s, and lets go with Shift down', (_, event) => {
    const game = mount({ mode: 'zen', queue: 'T' })
    keyDown('A', event)
    keyUp('A', { ...event, key: event.key.toUpperCase(), shiftKey: true })
    wait(500)
    expect(game.column()).toBe(2)
  })

  test('no control moves anything in a pause', () => {
    const game = mount()
    tap('ArrowLeft', 'P')
    const paused = game.snapshot()
    tap('ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Z', 'C', 'Space')
    wait(5000)
    expect(game.snapshot()).toBe(paused)
  })

  test('a restart leaves no key of the old game held', () => {
    const game = mount({ mode: 'sprint', queue: 'T' })
    keyDown('ArrowRight')
    tap('R', 'R', 'R', 'R', 'R', 'ArrowLeft')
    wait(500)
    expect(game.column()).toBe(2)
    expect(padKey('right').hasAttribute('data-pressed')).toBe(false)
  })
})

describe('after an ending', () => {
  test('keys that are still being mashed start nothing; one key after a gap plays again', () => {
    const game = mount({ options: { height: 6 } })
    dropPieces(game)
    for (let press = 0; press < 15; press++) {
      wait(200)
      tap('Space')
    }
    expect(status()).toBe('over')
    wait(CALM_MS)
    tap('Space')
    expect(game.snapshot()).toMatchObject({ status: 'playing', pieces: 0, score: 0 })
  })

  test('Shift, on its way to Shift+Tab, keeps the result', () => {
    dropPieces(mount({ options: { height: 6 } }))
    wait(CALM_MS)
    tap('Shift')
    expect(status()).toBe('over')
  })
})

describe('the page around the game', () => {
  test.each(['ctrlKey', 'metaKey', 'altKey'])('keeps its shortcuts with %s', (modifier) => {
    mount()
    expect(keyDown('C', { [modifier]: true })).toBe(true)
    expect(status()).toBe('ready')
  })

  test('hears only the keys that the game does not use', () => {
    const hear = vi.fn()
    window.addEventListener('keydown', hear)
    onTestFinished(() => window.removeEventListener('keydown', hear))
    mount()
    tap('A', 'K', 'Space', 'Tab')
    expect(hear.mock.calls.map(([event]) => event.key)).toEqual(['k', 'Tab'])
  })

  test('is not scrolled by an arrow that the mode has no use for', () => {
    mount({ mode: 'rush' })
    expect(keyDown('ArrowDown')).toBe(false)
  })

  test('keeps the focus and the keys until the game is given them', () => {
    const { root } = mount({ autoFocus: false })
    expect(document.activeElement).toBe(document.body)
    expect(keyDown('ArrowLeft')).toBe(true)
    expect(status()).toBe('ready')
    focus(root)
    tap('ArrowLeft')
    expect(status()).toBe('playing')
  })

  test('with keyboard="page" gives up its keys, except in fields and on buttons', () => {
    show(
      <>
        <input aria-label="Search" />
        <button>Buy</button>
        <GameProvider keyboard="page">
          <Well />
        </GameProvider>
      </>,
    )
    focus(screen.getByLabelText('Search'))
    expect(keyDown('A')).toBe(true)
    focus(button('Buy'))
    expect(keyDown('Space')).toBe(true)
    expect(status()).toBe('ready')
    tap('ArrowLeft')
    expect(status()).toBe('playing')
  })

  test('with keyboard="none" keeps every key', () => {
    const { root } = mount({ keyboard: 'none' })
    expect(fireEvent.keyDown(root, { key: 'ArrowLeft', code: 'ArrowLeft' })).toBe(true)
    expect([status(), root.hasAttribute('tabindex')]).toEqual(['ready', false])
  })

  test('of two games, the one with the focus gets the keys, even beside a page-wide one', () => {
    const games = [mount({ keyboard: 'page' }), mount()]
    tap('ArrowLeft', 'K')
    expect(games.map((game) => game.snapshot().status)).toEqual(['ready', 'playing'])
  })
})

describe('the focus', () => {
  test('lets go of held keys when it leaves', () => {
    show(<button>Buy</button>)
    const game = mount({ mode: 'zen', queue: 'T' })
    keyDown('ArrowLeft')
    focus(button('Buy'))
    wait(500)
    expect(game.column()).toBe(2)
  })

  test('pauses the game when it leaves by Tab', () => {
    show(<button>Buy</button>)
    mount()
    tap('ArrowLeft')
    keyDown('Tab')
    focus(button('Buy'))
    expect(status()).toBe('paused')
  })

  test('stays in the game when a key takes the Play button away', () => {
    const game = mount({ mode: 'zen', queue: 'T' })
    focus(button('Play'))
    tap('ArrowLeft')
    wait(500)
    expect(document.activeElement).toBe(game.root)
    expect(game.column()).toBe(2)
  })

  test('stays in the game when a key takes the Resume button away', () => {
    const game = mount()
    tap('ArrowLeft', 'P')
    focus(button('Resume'))
    tap('P')
    wait(COUNTDOWN_MS)
    expect(document.activeElement).toBe(game.root)
  })

  test('stays in the game when a key takes the result away', () => {
    const game = mount({ options: { height: 6 } })
    dropPieces(game)
    focus(button('Play again'))
    wait(CALM_MS)
    tap('ArrowLeft')
    expect([status(), document.activeElement]).toEqual(['playing', game.root])
  })
})

test('Space presses a button, even if it last went up outside the game', () => {
  mount({ mode: 'zen' })
  keyDown('Space')
  act(() => document.activeElement.blur())
  focus(button('Settings'))
  expect([keyDown('Space'), keyUp('Space')]).toEqual([true, true])
})
