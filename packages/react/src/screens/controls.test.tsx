import { act, fireEvent, screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { choose, click, hasButton, keyDown, mount, overlay, status, tap, wait } from '../testing/page'
import { playWell } from '../testing/play'

const field = (name) => screen.getByLabelText(`${name}, in milliseconds`)
const type = (name, ...texts) => texts.forEach((text) => choose(`${name}, in milliseconds`, text))

function openSettings(props?) {
  const game = mount({ mode: 'zen', queue: 'T', ...props })
  click('Settings')
  return game
}

describe('typed handling', () => {
  test('reaches the game', () => {
    const game = openSettings()
    type('DAS', '50')
    type('ARR', '0')
    type('DAS cut', '90')
    click('Close')
    keyDown('D')
    wait(89)
    expect(game.column()).toBe(4)
    wait(1)
    expect(game.column()).toBe(7)
  })

  test.each([' 83 ', '８３', '83 ms', '083'])('takes %j', (text) => {
    openSettings()
    type('Soft drop', text)
    fireEvent.blur(field('Soft drop'))
    expect([field('Soft drop').value, screen.queryByRole('alert')]).toEqual(['83', null])
  })

  test.each(['1500', '-1', '1.5', 'fast'])('refuses %j, and keeps the value from before the typing', (text) => {
    openSettings()
    type('DAS', '1', '15', text)
    fireEvent.blur(field('DAS'))
    expect(screen.getByRole('alert').textContent).toBe('Type whole milliseconds from 0 to 1000.')
    expect(field('DAS').value).toBe('170')
  })
})

describe('key sets', () => {
  test('one has A for the half turn', () => {
    const game = openSettings({ options: { halfTurns: true } })
    choose('Key set', 'arrows')
    click('Close')
    tap('A')
    expect([game.snapshot().active.rotation, game.column()]).toEqual([2, 3])
  })

  test('a look at another set does not lose keys of the player’s own', () => {
    const game = openSettings()
    click('Add a key for Left')
    tap('J')
    expect(screen.getByLabelText('Key set').value).toBe('own')
    for (const set of ['wasd', 'standard', 'own']) {
      choose('Key set', set)
      click('Close')
      click('Settings')
      expect(screen.getByLabelText('Key set').value).toBe(set)
    }
    click('Close')
    tap('J')
    expect(game.column()).toBe(2)
  })
})

describe('the countdown at the start', () => {
  test('holds the game back, and a direction that is held through it is charged', () => {
    const game = openSettings({ mode: 'sprint', handling: { arrMs: 0 } })
    click(screen.getByLabelText('Count down at the start'))
    click('Close')
    keyDown('A')
    wait(2000)
    expect([status(), game.column()]).toEqual(['ready', 3])
    wait(110)
    expect([status(), game.column(), game.snapshot().timeMs < 20]).toEqual(['playing', 0, true])
  })

  test('follows a restart at once', () => {
    mount({ mode: 'sprint', defaultSettings: { startCountdown: true } })
    tap('R')
    wait(2200)
    expect(status()).toBe('playing')
  })
})

describe('restart', () => {
  const asks = () => overlay()?.textContent.includes('Restart again')

  function longGame() {
    const game = mount({ mode: 'zen', seed: 'a' })
    playWell(game, ({ pieces }) => pieces === 25)
    return game
  }

  test.each(['handheld', 'rush', 'marathon', 'zen', 'dig'])('is at once in a short game of %s', (mode) => {
    const game = mount({ mode })
    playWell(game, ({ pieces }) => pieces === 2)
    tap('R')
    expect(game.snapshot()).toMatchObject({ status: 'ready', pieces: 0 })
  })

  test('keeps the seed in Practice', () => {
    const game = mount({ mode: 'practice' })
    click('Start')
    const { seed } = game.snapshot()
    tap('Space', 'R')
    expect(game.snapshot()).toMatchObject({ seed, pieces: 0 })
  })

  test('pauses a long game and asks, each time anew', () => {
    const game = longGame()
    tap('R')
    keyDown('R', { repeat: true })
    expect([status(), asks(), game.snapshot().pieces]).toEqual(['paused', true, 25])
    act(() => game.controls.resume())
    tap('P')
    expect(asks()).toBe(false)
    tap('R')
    expect([asks(), game.snapshot().pieces]).toEqual([true, 25])
    tap('R')
    expect(game.snapshot().pieces).toBe(0)
  })

  test('against the clock has a button, and asks only after two minutes', () => {
    const game = mount({ mode: 'sprint', options: { height: 40 } })
    tap('A')
    act(() => game.controls.getGame().advance(119_000))
    click('Restart')
    expect(game.snapshot().timeMs).toBe(0)
    tap('A')
    act(() => game.controls.getGame().advance(121_000))
    click('Restart')
    expect(asks()).toBe(true)
  })

  test('goes when the host locks it', () => {
    const game = mount({ mode: 'sprint', lock: ['restart'] })
    tap('Space', 'R')
    expect([hasButton('Restart'), game.snapshot().pieces]).toEqual([false, 1])
  })
})
