import { createGame, presets } from '@blocks/core'
import { GameProvider, KeyPad, Well } from '@blocks/react'
import { act, fireEvent, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import {
  button,
  click,
  dialog,
  focus,
  keyDown,
  keyUp,
  mount,
  padKey,
  part,
  show,
  status,
  tap,
  wait,
} from '../testing/page'

const ZEN = { mode: 'zen', queue: 'TTT' }

function besideField(props?) {
  show(<input aria-label="Search" />)
  const game = mount({ queue: 'T', ...props })
  act(() => game.controls.start())
  return { game, leave: () => focus(screen.getByLabelText('Search')) }
}

describe('a game that loses the keys', () => {
  test.each(['focus', 'page'])('pauses, with keyboard="%s"', (keyboard) => {
    const { leave } = besideField({ keyboard })
    wait(1000)
    leave()
    expect(status()).toBe('paused')
  })

  test('pauses for a field even if the host started it, and it never had them', () => {
    besideField({ autoFocus: false }).leave()
    expect(status()).toBe('paused')
  })

  test('pauses before its next step when the focus falls to the page with no event', () => {
    const { game } = besideField()
    vi.spyOn(document, 'activeElement', 'get').mockReturnValue(document.body)
    wait(5000)
    expect(game.snapshot()).toMatchObject({ status: 'paused', timeMs: 800 })
  })

  test.each([
    ['keyboard="none"', () => ({ keyboard: 'none' })],
    ['clock={false}', () => ({ clock: false })],
    ['a game of the host’s', () => ({ game: createGame() })],
    ['autoplay', () => ({ autoplay: true })],
  ])('plays on under %s', (_, props) => {
    besideField(props()).leave()
    expect(status()).toBe('playing')
  })

  test.each([
    ['act', (controls) => controls.act('left')],
    ['press on getGame()', (controls) => controls.getGame().press('left')],
  ])('is resumed by the host’s %s, unless something else paused it too', (_, steer) => {
    const { game, leave } = besideField()
    leave()
    act(() => void steer(game.controls))
    expect([status(), game.column()]).toEqual(['playing', 2])
    focus(game.root)
    leave()
    act(() => game.controls.pause())
    act(() => void steer(game.controls))
    expect([status(), game.column()]).toEqual(['paused', 2])
  })
})

describe('a press on a control of the host’s', () => {
  function pressOutside(before = () => {}, onClick = () => {}) {
    show(<button onClick={() => onClick(game.controls)}>Outside</button>)
    const game = mount({ queue: 'T' })
    tap('Enter')
    before()
    fireEvent.pointerDown(button('Outside'))
    fireEvent.mouseDown(button('Outside'))
    focus(button('Outside'))
    return () => fireEvent.click(button('Outside'))
  }

  test('pauses a game whose count ran out before it was let go', () => {
    const letGo = pressOutside(() => tap('P', 'P'))
    wait(1300)
    letGo()
    expect(status()).toBe('paused')
  })

  test('can resume with a count', () => {
    pressOutside(
      () => tap('P'),
      (controls) => controls.resume({ countdown: true }),
    )()
    wait(1300)
    expect(status()).toBe('playing')
  })

  test('can start a new game through the game itself', () => {
    pressOutside(undefined, (controls) => (controls.restart(), controls.getGame().start()))()
    expect(status()).toBe('playing')
  })

  test('waits through a held key’s repeats, and pauses once it is a drag', () => {
    pressOutside()
    keyDown('ArrowLeft', { repeat: true })
    fireEvent.pointerMove(button('Outside'), { clientX: 5 })
    expect(status()).toBe('playing')
    fireEvent.pointerMove(button('Outside'), { clientX: 40 })
    expect(status()).toBe('paused')
  })
})

describe('a key', () => {
  test('Shift starts nothing, and is left to the page', () => {
    mount()
    expect([keyDown('Shift'), status()]).toEqual([true, 'ready'])
  })

  test('Space drops in play, whatever button of the game has the focus', () => {
    const onClick = vi.fn()
    const game = mount({ ...ZEN, children: <button onClick={onClick}>Share</button> })
    tap('A')
    focus(button('Share'))
    expect([keyDown('Space'), keyUp('Space'), game.snapshot().pieces]).toEqual([false, false, 1])
    expect(keyDown('Enter')).toBe(true)
  })

  test.each([
    ['presses a button that was just reached by Tab', () => {}, 0],
    ['drops again after a move', () => tap('ArrowLeft'), 1],
    ['drops again once play goes on', ({ controls }) => act(() => (controls.pause(), controls.resume())), 1],
    ['drops again after a click', () => click('Share'), 1],
  ])('Space %s', (_, meanwhile, pieces) => {
    const game = mount({ ...ZEN, children: <button>Share</button> })
    tap('A', 'Tab')
    focus(button('Share'))
    meanwhile(game)
    expect([keyDown('Space'), game.snapshot().pieces]).toEqual([!pieces, pieces])
  })

  test.each([
    ['marathon', true],
    ['sprint', false],
  ])('R is left to the page in a host’s own %s game: %s', (mode, isLeft) => {
    const game = mount({ game: createGame({ rules: presets[mode]() }) })
    tap('Space')
    expect([keyDown('R'), game.snapshot().pieces]).toEqual([isLeft, isLeft ? 1 : 0])
  })

  test('Esc closes the help alone, and is the page’s when there is nothing to pause', () => {
    mount()
    tap('I')
    expect([keyDown('Escape'), dialog()]).toEqual([false, null])
    expect(keyDown('Escape')).toBe(true)
  })

  test('reaches a page-wide game from a button of the dialog around it, and Space then drops', () => {
    const wrapper = ({ children }) => (
      <dialog open>
        <button>Leave</button>
        {children}
      </dialog>
    )
    const game = mount({ ...ZEN, keyboard: 'page', autoFocus: false }, { wrapper })
    focus(button('Leave'))
    tap('A', 'Space')
    expect(game.snapshot().pieces).toBe(1)
  })

  test('is left to a box over a page-wide game', () => {
    show(
      <div aria-modal tabIndex={-1} data-testid="box">
        Cookies
      </div>,
    )
    mount({ keyboard: 'page', autoFocus: false })
    focus(screen.getByTestId('box'))
    expect([keyDown('ArrowDown'), keyDown('Space'), status()]).toEqual([true, true, 'ready'])
  })

  test('is left to the page while a page-wide game is inert', () => {
    const { root } = mount({ keyboard: 'page', autoFocus: false })
    root.parentElement.setAttribute('inert', '')
    expect([keyDown('ArrowDown'), status()]).toEqual([true, 'ready'])
  })

  test('reaches either of two page-wide games with different keys, whichever has the focus', () => {
    const withLeft = (key) => ({
      ...ZEN,
      keyboard: 'page',
      storageKey: null,
      defaultSettings: { keys: { left: [key] } },
    })
    const games = [mount(withLeft('ArrowLeft')), mount(withLeft('J'))]
    for (const { root } of games) {
      focus(root)
      tap('ArrowLeft', 'J')
    }
    expect(games.map((game) => game.column())).toEqual([1, 1])
  })

  test.each([
    ['with Shift', { key: '<', code: 'Comma', shiftKey: true }],
    ['on a Russian layout', { key: 'б', code: 'Comma' }],
  ])('bound to a comma works %s', (_, event) => {
    const game = mount({ ...ZEN, defaultSettings: { keys: { left: [','] } } })
    keyDown(',', event)
    expect(game.column()).toBe(2)
  })

  test.each([
    ['Right Shift', { key: 'Shift', code: 'ShiftRight' }],
    ['Ctrl', { key: 'Control', code: 'ControlLeft' }],
  ])('%s can be bound', (name, key) => {
    const game = mount(ZEN)
    click('Settings')
    click('Add a key for Left')
    keyDown(key.key, key)
    keyUp(key.key, key)
    expect(dialog().textContent).toContain(`${name} is now Left.`)
    click('Close')
    tap('Enter')
    keyDown(key.key, { ...key, ctrlKey: key.key === 'Control' })
    keyDown('X', { ctrlKey: key.key === 'Control' })
    expect([game.snapshot().active.rotation, game.column(), game.snapshot().hold]).toEqual([1, 3, null])
  })

  test('that skips the count is a move too', () => {
    const game = mount(ZEN)
    tap('A', 'P', 'P', 'X')
    expect([status(), game.snapshot().active.rotation]).toEqual(['playing', 1])
  })

  test('V turns half-way where the rules allow it, and is the page’s elsewhere', () => {
    const game = mount({ ...ZEN, options: { halfTurns: true } })
    tap('V')
    expect([game.snapshot().active.rotation, !!padKey('rotate180')]).toEqual([2, true])
    game.update({ options: undefined })
    expect([keyDown('V'), padKey('rotate180')]).toEqual([true, null])
  })
})

describe('fingers', () => {
  const finger = (pointerId, clientX = 0) => ({ pointerId, pointerType: 'touch', clientX, clientY: 0 })

  function rush(props?, how?) {
    vi.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue(new DOMRect(0, 0, 20, 20))
    const game = mount({ mode: 'rush', queue: 'TTT', ...props }, how)
    tap('Enter')
    return game
  }

  test('a second one does not stop the first one’s swipe', () => {
    const game = rush()
    fireEvent.pointerDown(part('well'), finger(1))
    fireEvent.pointerDown(part('well'), finger(2, 90))
    fireEvent.pointerUp(part('well'), finger(2, 90))
    fireEvent.pointerMove(part('well'), finger(1, 40))
    expect(game.column()).toBe(5)
  })

  test('swipe sideways from the drop key, which drops on a tap', () => {
    const game = rush()
    fireEvent.pointerDown(padKey('hardDrop'), finger(1))
    fireEvent.pointerMove(padKey('hardDrop'), finger(1, 40))
    fireEvent.pointerUp(padKey('hardDrop'), finger(1, 40))
    expect([game.column(), game.snapshot().pieces]).toEqual([5, 0])
    click(padKey('hardDrop'), 'touch')
    expect(game.snapshot().pieces).toBe(1)
  })

  test.each([0, 2])('swipe once with %i key pads', (count) => {
    const children = [<Well key="well" />, ...Array.from({ length: count }, (_, index) => <KeyPad key={index} />)]
    const game = rush({ children }, { as: GameProvider })
    fireEvent.pointerDown(part('well'), finger(1))
    fireEvent.pointerMove(part('well'), finger(1, 20))
    expect(game.column()).toBe(4)
  })
})
