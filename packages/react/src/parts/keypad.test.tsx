import { GameProvider, KeyPad } from '@blocks/react'
import { fireEvent } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { all, click, keyDown, keyUp, mount, padKey, part, status, tap, wait } from '../testing/page'
import { CALM_MS, dropPieces } from '../testing/play'

const finger = (pointerId, clientX = 0, clientY = 0) => ({ pointerId, pointerType: 'touch', clientX, clientY })
const marked = (state) => all(`[data-action][data-${state}]`).map((key) => key.dataset.action)

describe('keys on screen', () => {
  test.each([
    ['handheld', 'hardDrop hold left right rotateCcw rotateCw softDrop'],
    ['practice', 'hardDrop hold left right rotateCw softDrop'],
    ['rush', 'hardDrop left right rotateCw'],
  ])('are those that %s has', (mode, actions) => {
    mount({ mode })
    const keys = all('[data-action]').map((key) => key.dataset.action)
    expect(keys.sort().join(' ')).toBe(actions)
  })

  test('act once for a click, and leave Space to the game', () => {
    const game = mount({ mode: 'zen', queue: 'T', autoFocus: false })
    click(padKey('left'))
    expect([game.column(), document.activeElement]).toEqual([2, game.root])
  })

  test('act once for a screen reader’s click, which has no pointer', () => {
    const game = mount({ mode: 'zen', queue: 'T' })
    fireEvent.click(padKey('left'), { detail: 0 })
    wait(500)
    expect(game.column()).toBe(2)
  })

  test.each(['pointerUp', 'pointerLeave', 'pointerCancel'])('repeat while held, until %s', (ending) => {
    const game = mount({ mode: 'zen', queue: 'T' })
    tap('Enter')
    fireEvent.pointerDown(padKey('right'), finger(1))
    wait(170)
    fireEvent[ending](padKey('right'), finger(1))
    wait(500)
    expect([game.column(), marked('pressed')]).toEqual([5, []])
  })

  test('let go when they leave the page under a finger', () => {
    const Game = ({ hasPad, children, ...props }) => (
      <GameProvider {...props}>
        {children}
        {hasPad && <KeyPad />}
      </GameProvider>
    )
    const game = mount({ mode: 'zen', queue: 'T', hasPad: true }, { as: Game })
    fireEvent.pointerDown(padKey('right'), finger(1))
    game.update({ hasPad: false })
    wait(500)
    expect(game.column()).toBe(4)
  })

  test('take two fingers at once', () => {
    const game = mount({ mode: 'zen', queue: 'T' })
    fireEvent.pointerDown(padKey('left'), finger(1))
    fireEvent.pointerDown(padKey('rotateCw'), finger(2))
    fireEvent.pointerUp(padKey('rotateCw'), finger(2))
    wait(400)
    expect([game.column(), game.snapshot().active.rotation]).toEqual([0, 1])
  })

  test('slam on a double tap', () => {
    const game = mount({ queue: 'T' })
    click(padKey('right'), 'touch')
    wait(100)
    click(padKey('right'), 'touch')
    expect(game.column()).toBe(7)
  })

  test('show when pressed from the keyboard', () => {
    mount()
    keyDown('A')
    expect(marked('pressed')).toEqual(['left'])
    keyUp('A')
    expect(marked('pressed')).toEqual([])
  })

  test.each([
    ['auto', []],
    ['keys', ['left']],
  ])('with variant %s shade %j for a real keyboard', (variant, shaded) => {
    mount({ children: <KeyPad variant={variant} /> }, { as: GameProvider })
    keyDown('A')
    expect(marked('shaded')).toEqual(shaded)
  })

  test('answer a refusal, for as long as its animation lasts', () => {
    const game = mount()
    tap('Space')
    expect([game.snapshot().pieces, marked('refused')]).toEqual([0, ['hardDrop']])
    fireEvent.animationEnd(padKey('hardDrop'))
    expect(marked('refused')).toEqual([])
  })

  test('do not leave a game running under a finger that was scrolling the page', () => {
    mount()
    fireEvent.pointerDown(padKey('left'), finger(1))
    fireEvent.pointerCancel(padKey('left'), finger(1))
    expect(status()).not.toBe('playing')
  })

  test.each([
    ['a key', () => padKey('hardDrop')],
    ['the card', () => 'Play again'],
  ])('play again on a tap on %s, but not under a thumb that is still tapping', (_, target) => {
    dropPieces(mount({ options: { height: 6 } }))
    click(target(), 'touch')
    expect(status()).toBe('over')
    wait(CALM_MS)
    click(target(), 'touch')
    expect(status()).toBe('playing')
  })
})

describe('swipes', () => {
  const CELL = 20

  function start(props = {}) {
    vi.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue(new DOMRect(0, 0, CELL, CELL))
    const game = mount({ mode: 'rush', queue: 'TTT', ...props })
    click('Play')
    fireEvent.pointerDown(part('well'), finger(1))
    return game
  }
  const slideTo = (x, y) => fireEvent.pointerMove(part('well'), finger(1, x * CELL, y * CELL))

  test('move the piece with the finger, cell by cell, there and back', () => {
    const game = start()
    expect([1, 3, 2, -2].map((x) => (slideTo(x, 0), game.column()))).toEqual([4, 6, 5, 1])
  })

  test('drop one piece on a swipe down', () => {
    const game = start()
    for (const y of [1, 3, 6, 9]) slideTo(0.2, y)
    expect(game.snapshot().pieces).toBe(1)
  })

  test('drop nothing when a sideways swipe drifts downward', () => {
    const game = start()
    slideTo(1, 0.2)
    slideTo(2, 9)
    expect([game.column(), game.snapshot().pieces]).toEqual([5, 0])
  })

  test('do not drop the piece after the one that they were meant for', () => {
    const game = start()
    tap('Space')
    slideTo(0, 5)
    expect(game.snapshot().pieces).toBe(1)
  })

  test.each([
    [{ mode: 'marathon' }, 3],
    [{ mode: 'marathon', defaultSettings: { touch: 'swipes' } }, 5],
    [{ defaultSettings: { touch: 'keys' } }, 3],
  ])('with %j leave the piece in column %i', (props, column) => {
    const game = start(props)
    slideTo(2, 0)
    expect(game.column()).toBe(column)
  })
})
