import { act, screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import {
  all,
  button,
  choose,
  click,
  dialog,
  focus,
  hasButton,
  keyDown,
  keyUp,
  mount,
  padKey,
  part,
} from '../testing/page'
import { spoken, status, tap, wait } from '../testing/page'

const toggle = (name) => click(screen.getByLabelText(name, { selector: 'input' }))

function openSettings(props?) {
  const game = mount({ mode: 'zen', queue: 'T', ...props })
  click('Settings')
  return game
}

function bind(command, key) {
  click(`Add a key for ${command}`)
  tap(key)
}

/** The keys that the help lists for each command. */
function keysInHelp() {
  click('Help')
  const caps = (name) => all('kbd', name.nextElementSibling).map((cap) => cap.textContent)
  const keys = Object.fromEntries(all('dt', dialog()).map((name) => [name.textContent, caps(name).join(' ')]))
  tap('Escape')
  return keys
}

describe.each(['Settings', 'Help'])('%s', (name) => {
  test('pauses the game, takes the focus and the keys, and gives the focus back on Escape', () => {
    const game = mount()
    tap('ArrowLeft')
    focus(button(name))
    act(() => button(name).click())
    expect([dialog().getAttribute('aria-label'), dialog().contains(document.activeElement)]).toEqual([name, true])
    expect(part('toolbar').closest('[inert]')).not.toBeNull()
    tap('P', 'Space', 'Enter')
    wait(2000)
    tap('Escape')
    expect([dialog(), document.activeElement, all('[inert]')]).toEqual([null, button(name), []])
    expect(game.snapshot()).toMatchObject({ status: 'paused', timeMs: 0 })
  })

  test('leaves the focus with the game when it is opened and closed by pointer', () => {
    const game = mount()
    click(name)
    click('Close')
    expect([dialog(), document.activeElement]).toEqual([null, game.root])
  })
})

describe('rebinding', () => {
  test('adds a key beside the others, shows it, and keeps it', () => {
    const before = openSettings()
    bind('Left', 'J')
    expect(spoken()).toBe('J is now Left.')
    before.unmount()
    const game = mount({ mode: 'zen', queue: 'T' })
    tap('J', 'A', 'ArrowLeft')
    expect([game.column(), keysInHelp().Left]).toEqual([0, '← A J'])
  })

  test('explains a conflict, and the key then does only the new thing', () => {
    const game = openSettings()
    bind('Right', 'Space')
    expect(dialog().textContent).toContain('Space was Drop, and is now Right.')
    click('Close')
    tap('Space')
    expect([game.column(), game.snapshot().pieces, keysInHelp().Drop]).toEqual([4, 0, ''])
  })

  test('removes a key, keeps the focus, and gives that key back to the page', () => {
    openSettings()
    click('Remove C from Hold')
    expect(dialog().contains(document.activeElement)).toBe(true)
    click('Close')
    expect([keyDown('C'), status()]).toEqual([true, 'ready'])
    expect(padKey('hold').querySelector('kbd').textContent).toBe('Shift')
  })

  test('is cancelled by Escape, which binds nothing and leaves the screen open', () => {
    openSettings()
    bind('Hold', 'Escape')
    expect(button('Add a key for Hold').getAttribute('aria-pressed')).toBe('false')
    click('Close')
    expect(keysInHelp()).toMatchObject({ Hold: 'C Shift', Pause: 'P Esc' })
  })

  test('takes Shift when it goes up, so that Shift+Tab binds nothing', () => {
    openSettings()
    click('Add a key for Left')
    keyDown('Shift')
    keyDown('Tab')
    focus(button('Add a key for Right'))
    keyUp('Shift')
    click('Add a key for Soft drop')
    tap('Shift')
    click('Close')
    expect(keysInHelp()).toMatchObject({ Left: '← A', Right: '→ D', 'Soft drop': '↓ S Shift', Hold: 'C' })
  })

  test('is cancelled by Tab', () => {
    openSettings()
    click('Add a key for Left')
    expect(keyDown('Tab')).toBe(true)
    focus(button('Add a key for Right'))
    tap('J')
    click('Close')
    expect(keysInHelp()).toMatchObject({ Left: '← A', Right: '→ D', Hold: 'C Shift' })
  })
})

describe('choices', () => {
  test('of look and touch apply at once, and in any mode later', () => {
    const check = (root) => {
      expect(root.dataset).toMatchObject({ blocksTheme: 'contrast', patterns: '' })
      expect(part('keypad').dataset).toMatchObject({ leftHanded: '', touch: 'swipes' })
    }
    const game = openSettings()
    choose('Theme', 'contrast')
    ;['Patterns', 'Left-handed pad', 'Swipe to move'].forEach(toggle)
    check(game.root)
    game.unmount()
    check(mount({ theme: 'light' }).root)
  })

  test('of handling apply to a game that has not begun, which keeps its deal', () => {
    const game = openSettings()
    const { seed } = game.snapshot()
    choose(/^Repeat delay/, 60)
    choose(/^Repeat interval/, 0)
    click('Close')
    keyDown('ArrowRight')
    wait(60)
    expect([game.column(), game.snapshot().seed]).toEqual([7, seed])
  })

  test('of handling wait for the next game once one has begun', () => {
    const game = mount({ mode: 'marathon', queue: 'T' })
    tap('Enter')
    click('Settings')
    toggle('Double tap slams to the wall')
    click('Close')
    tap('P', 'Enter', 'D', 'D')
    expect(game.column()).toBe(5)
    act(() => game.controls.restart())
    tap('D', 'D')
    expect(game.column()).toBe(7)
  })

  test('made in two tabs are both kept', () => {
    const tabs = [mount(), mount()]
    click(tabs[0].root.querySelector('[data-tool=sound]'))
    click(tabs[1].root.querySelector('[data-tool=ghost]'))
    tabs.forEach((tab) => tab.unmount())
    mount()
    expect(['Sound', 'Ghost'].map((name) => button(name).getAttribute('aria-pressed'))).toEqual(['false', 'false'])
  })

  test('do not follow the game to another storage key', () => {
    const game = mount({ storageKey: 'first' })
    click('Sound')
    game.update({ storageKey: 'second' })
    expect(button('Sound').getAttribute('aria-pressed')).toBe('true')
  })
})

describe('the host', () => {
  const defaultSettings = { theme: 'dark', keys: { hardDrop: ['A'] } }

  test('sets defaults, whose keys are taken from what had them', () => {
    const game = mount({ mode: 'zen', defaultSettings })
    expect([game.root.dataset.blocksTheme, keysInHelp()]).toMatchObject(['dark', { Left: '←', Drop: 'A' }])
    tap('A')
    expect(game.snapshot().pieces).toBe(1)
  })

  test('has its defaults restored, for good, by the reset', () => {
    const before = openSettings({ defaultSettings })
    choose('Theme', 'light')
    bind('Hold', 'A')
    click('Reset to defaults')
    expect(before.root.dataset.blocksTheme).toBe('dark')
    before.unmount()
    const { root } = mount({ defaultSettings })
    expect([root.dataset.blocksTheme, keysInHelp()]).toMatchObject(['dark', { Hold: 'C Shift', Drop: 'A' }])
  })

  test('can hide the screen', () => {
    mount({ hideSettings: true })
    expect([hasButton('Settings'), hasButton('Help')]).toEqual([false, true])
  })
})

describe('the help', () => {
  test('lists only the controls that the mode has', () => {
    mount({ mode: 'rush' })
    expect(keysInHelp()).toEqual({
      Left: '← A',
      Right: '→ D',
      'Turn right': '↑ X W Z',
      Drop: 'Space',
      Pause: 'P Esc',
      Restart: 'R',
      Help: 'I',
      'Say the piece': '1',
      'Say the stack': '2',
      'Say the queue': '3',
      'Say the figures': '4',
    })
  })

  const RULES = ['quick taps', 'every 10 lines', 'stage’s lines', '40 lines', 'in 2:00', 'T-spins', 'Nothing falls']

  test.each([
    ['handheld', ['quick taps', 'every 10 lines']],
    ['rush', ['stage’s lines']],
    ['sprint', ['40 lines', 'T-spins']],
    ['ultra', ['in 2:00', 'T-spins']],
    ['zen', ['T-spins', 'Nothing falls']],
  ])('tells the rules of %s, and no others', (mode, told) => {
    mount({ mode })
    tap('I')
    expect(RULES.filter((rule) => dialog().textContent.includes(rule))).toEqual(told)
  })
})

test('a slider keeps its scale when a larger value is typed, and still says that value', () => {
  openSettings({ defaultSettings: { dasMs: 900 } })
  const [slider] = all('.blocks-interval [type=range]')
  expect([slider.max, slider.getAttribute('aria-valuetext')]).toEqual(['400', expect.stringMatching(/^900/)])
})
