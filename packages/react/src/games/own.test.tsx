import { BlocksGame, BlocksMatch } from '@blocks/react'
import { act, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { begin, mountMatch, seat } from '../testing/match'
import { all, click, failureOf, focus, keyDown, mount, overlay, stats, status, tap } from '../testing/page'

const SLOTS = { header: 'Bakery', ready: 'Win a bun', paused: 'Tea time', result: 'Come in', footer: 'Terms' }
const slotted = () => all('[data-slot]').map((slot) => slot.textContent)
const tools = () => all('[data-part=toolbar] > [data-tool]').map((tool) => tool.dataset.tool)

describe('slots', () => {
  test('stand around the well, and each on its own card', () => {
    const game = mount({ mode: 'marathon', slots: SLOTS })
    expect(slotted()).toEqual(['Bakery', 'Win a bun', 'Terms'])
    tap('Space')
    expect(slotted()).toEqual(['Bakery', 'Terms'])
    tap('P')
    expect(overlay().textContent).toContain('Tea time')
    click('End game')
    expect(slotted()).toEqual(['Bakery', 'Come in', 'Terms'])
    game.update({ slots: { header: 'Closed', footer: false } })
    expect(slotted()).toEqual(['Closed'])
  })

  test('do so in a match, once for all the seats', () => {
    const match = mountMatch({ slots: SLOTS })
    expect(slotted()).toEqual(['Bakery', 'Win a bun', 'Terms'])
    begin()
    tap('P')
    expect(slotted()).toEqual(['Bakery', 'Tea time', 'Terms'])
    match.lose(0)
    expect(slotted()).toEqual(['Bakery', 'Come in', 'Terms'])
  })

  test.each(['focus', 'page'])('keep the keys that are typed in them, with keyboard=%s', (keyboard) => {
    const game = mount({ mode: 'marathon', keyboard, slots: { footer: <a href="/terms">Terms</a> } })
    tap('Space')
    focus(screen.getByText('Terms'))
    expect(status()).toBe('paused')
    expect(['P', 'R', 'Space', 'Enter', 'ArrowDown'].map((key) => keyDown(key))).not.toContain(false)
    expect([status(), game.snapshot().pieces]).toEqual(['paused', 1])
  })

  test('leave the focus with the game when their card goes', () => {
    const game = mount({ mode: 'marathon', slots: { ready: <input aria-label="Name" /> } })
    focus(screen.getByLabelText('Name'))
    act(() => game.controls.start())
    expect(document.activeElement).toBe(game.root)
  })
})

test('figures are those that are listed, in order', () => {
  const game = mount({ mode: 'ultra', figures: ['pieces', 'timeLeft', 'pieces'] })
  expect(all('[data-stat]')).toHaveLength(2)
  expect(Object.keys(stats())).toEqual(['pieces', 'timeLeft'])
  game.update({ figures: [] })
  expect(stats()).toEqual({})
})

test('tools are those that are listed and that the game has, in order', () => {
  const game = mount({ mode: 'marathon', toolbar: ['sound', 'undo', 'restart', 'pause'] })
  expect(tools()).toEqual(['sound', 'restart', 'pause'])
  game.update({ lock: ['restart'] })
  expect(tools()).toEqual(['sound', 'pause'])
})

test('a match takes figures and tools too', () => {
  mountMatch({ figures: ['attack'], toolbar: ['help', 'pause'] })
  expect([0, 1].map((index) => all('[data-stat]', seat(index)).map((dd) => dd.dataset.stat))).toEqual([
    ['attack'],
    ['attack'],
  ])
  expect(tools()).toEqual(['help', 'pause'])
})

test.each([
  [{ figures: ['points'] }, /^figures must be one of score, .*not "points"/],
  [{ figures: 'score' }, /^figures must be a list/],
  [{ toolbar: ['mute'] }, /^toolbar must be one of pause, .*not "mute"/],
  [{ slots: { top: 'x' } }, /^A slot must be one of header, .*not "top"/],
])('%j is refused by name', (props, message) => {
  expect(failureOf(<BlocksGame {...props} />).message).toMatch(message)
  expect(failureOf(<BlocksMatch {...props} />).message).toMatch(message)
  vi.restoreAllMocks()
})
