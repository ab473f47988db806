import { presets } from '@blocks/core'
import { act, screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, test, vi } from 'vitest'
import {
  all,
  choose,
  click,
  failureOf,
  hasButton,
  keyDown,
  kindsIn,
  mount,
  part,
  spoken,
  status,
} from '../../testing/page'
import { tap, wait } from '../../testing/page'
import { BlocksGame } from '@blocks/react'
import { COUNTDOWN_MS, dropPieces } from '../../testing/play'

describe('onUpdate', () => {
  test('tells each change once with its cause, the first game too, so a score outside is never stale', () => {
    const told = []
    const props = { mode: 'zen', onUpdate: (snapshot, { cause }) => told.push({ cause, snapshot }) }
    let game = mount(props, { wrapper: StrictMode })
    const causesOf = (step) => {
      const from = told.length
      step()
      expect(told.at(-1).snapshot).toMatchObject({ score: game.snapshot().score, status: game.snapshot().status })
      return told
        .slice(from)
        .map(({ cause }) => cause)
        .join()
    }
    expect(told.map(({ cause }) => cause)).toEqual(['new'])
    const steps = [
      () => tap('A'),
      () => tap('Space'),
      () => tap('U'),
      () => tap('Y'),
      () => tap('P'),
      () => (game.unmount(), (game = mount(props))),
      () => (tap('P'), wait(COUNTDOWN_MS)),
      () => act(() => game.controls.end()),
      () => act(() => game.controls.restart()),
    ]
    expect(steps.map(causesOf)).toEqual(['start', 'play', 'undo', 'redo', 'pause', 'restored', 'resume', 'over', 'new'])
  })

  test('is not called for time alone', () => {
    const onUpdate = vi.fn()
    mount({ mode: 'sprint', onUpdate })
    tap('A')
    onUpdate.mockClear()
    wait(900)
    expect(onUpdate).not.toHaveBeenCalled()
  })
})

describe('a board that blocks the first piece', () => {
  const blocked = { options: { height: 4 }, board: 'GGGGGGGGG.\n'.repeat(4) }

  test('is reported as an ending', () => {
    const onGameOver = vi.fn()
    mount({ ...blocked, onGameOver }, { wrapper: StrictMode })
    expect(onGameOver.mock.calls.map(([{ over }]) => over.reason)).toEqual(['block-out'])
  })

  test('does not hang a host that restarts at each ending', () => {
    const onGameOver = vi.fn()
    const game = mount({ ...blocked, onGameOver })
    onGameOver.mockImplementation(() => game.controls.restart())
    act(() => game.controls.restart())
    act(() => void vi.advanceTimersToNextTimer())
    expect(onGameOver).toHaveBeenCalledTimes(2)
  })
})

describe('lock', () => {
  test('takes away the keys and buttons of restart, undo and hint, but not the host’s own calls', () => {
    const game = mount({ mode: 'zen', lock: ['restart', 'undo', 'hint'] })
    tap('Space')
    expect(['U', 'H', 'R'].map((key) => keyDown(key))).toEqual([true, true, true])
    tap('P')
    expect(['Undo', 'Hint', 'New game'].filter(hasButton)).toEqual([])
    act(() => void game.controls.undo())
    act(() => game.controls.resume())
    act(() => game.controls.hint())
    expect([game.snapshot().pieces, all('[data-layer=hint] > *').length]).toEqual([0, 4])
    act(() => game.controls.end())
    wait(1000)
    tap('Space')
    expect([hasButton('Play again'), status()]).toEqual([false, 'over'])
  })

  test('holds the theme and the handling against what the player has chosen', () => {
    const before = mount({ mode: 'zen' })
    click('Settings')
    choose('Theme', 'dark')
    choose(/Repeat delay/, 0)
    before.unmount()
    const game = mount({ mode: 'zen', queue: 'T', theme: 'light', lock: ['theme', 'handling'] })
    keyDown('ArrowRight')
    wait(150)
    expect([game.root.dataset.blocksTheme, game.column()]).toEqual(['light', 4])
    click('Settings')
    expect([screen.queryByLabelText('Theme'), screen.queryByLabelText(/DAS|Repeat delay/)]).toEqual([null, null])
  })

  test('refuses an unknown name', () => {
    expect(failureOf(<BlocksGame lock={['sound']} />).message).toMatch(
      /lock.*theme, handling, restart, undo, hint.*"sound"/,
    )
  })
})

test('coverPause hides the stack and the queue, from the ear too, until play goes on', () => {
  const game = mount({ coverPause: true })
  dropPieces(game, 2)
  const drawn = kindsIn(part('game'))
  tap('P', '3')
  expect([kindsIn(part('game')), spoken()]).toEqual(['', 'Next: none. Hold: none.'])
  tap('P')
  wait(COUNTDOWN_MS)
  expect(kindsIn(part('game'))).toBe(drawn)
})

test('the controls give the game the focus', () => {
  const game = mount({ autoFocus: false })
  act(() => game.controls.focus())
  expect(document.activeElement).toBe(game.root)
})

test('a change of a setting does not reach a form around the game', () => {
  const hear = vi.fn()
  const wrapper = ({ children }) => <form onChange={hear} onInput={hear} children={children} />
  mount({}, { wrapper })
  click('Settings')
  choose('Theme', 'dark')
  expect(hear).not.toHaveBeenCalled()
})

describe('by ear', () => {
  test('a key says the figures as they stand', () => {
    mount({ mode: 'ultra' })
    tap('Enter')
    wait(1500)
    tap('4')
    expect(spoken()).toMatch(/^Time left: 1:59\. Score: 0\. Lines: 0\./)
  })

  test('a hint that tucks a piece says the soft drop once', () => {
    const rules = { ...presets.zen({ hold: false, width: 6 }), previews: 0 }
    mount({ rules, board: 'GG....\n....GG\n....GG', queue: 'O' })
    tap('H')
    expect(spoken()).toMatch(/^Hint: .*Soft drop to the floor, Left, Left, Drop\.$/)
    expect(spoken().match(/Soft drop/g)).toHaveLength(1)
  })
})
