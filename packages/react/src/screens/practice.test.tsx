import { presets } from '@blocks/core'
import { screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { all, button, choose, click, dialog, focus, keyDown, mount, overlay, part } from '../testing/page'
import { results, status, tap, wait } from '../testing/page'
import { CALM_MS, COUNTDOWN_MS, dropInShaft, dropPieces, endAfter, shaft } from '../testing/play'

const field = (label) => screen.getByLabelText<HTMLInputElement>(label, { selector: 'input, select' })
const form = () => [field('Speed').value, field('Seed').value, field('Ghost').checked, field('Hold').checked]
const summary = () => overlay().textContent
const chart = () => overlay().querySelector('svg[role=img]')
const practise = (props?) => mount({ mode: 'practice', ...props })

function fillIn() {
  choose('Speed', 'fast')
  choose('Seed', 'friday')
  click(field('Ghost'))
  click(field('Hold'))
}
const FILLED_IN = presets.practice({ speed: 'fast', ghost: false, hold: false })

describe('the set-up screen', () => {
  test('opens first, with the focus on Start, and no game key gets past it', () => {
    const game = practise()
    expect(form()).toEqual(['medium', game.snapshot().seed, true, true])
    expect(all('option').map((option) => option.textContent)).toEqual(['Slow', 'Medium', 'Fast', 'Sprint'])
    expect(document.activeElement).toBe(button('Start'))
    focus(field('Seed'))
    expect(['A', 'Space', 'ArrowLeft', 'P'].map((key) => keyDown(key))).toEqual([true, true, true, true])
    expect(status()).toBe('ready')
  })

  test('opens filled in with what the host has set, and takes no focus unasked', () => {
    practise({ seed: 'tuesday', options: { speed: 'slow', hold: false }, autoFocus: false })
    expect(form()).toEqual(['slow', 'tuesday', true, false])
    expect(document.activeElement).toBe(document.body)
  })

  test.each([
    ['Start', () => click('Start')],
    ['Enter in a field', () => (focus(field('Seed')), tap('Enter'))],
    ['Enter on the game itself', () => (focus(part('game')), tap('Enter'))],
  ])('begins a run under what was entered, on %s', (_, submit) => {
    const game = practise()
    fillIn()
    submit()
    expect([status(), dialog(), document.activeElement]).toEqual(['playing', null, game.root])
    expect([game.controls.getGame().rules, game.snapshot().seed]).toEqual([FILLED_IN, 'friday'])
    expect(all('[inert]')).toEqual([])
  })

  test('draws a fresh seed on request, and for an empty field', () => {
    const game = practise({ seed: 'tuesday' })
    click('Fresh seed')
    expect(field('Seed').value).not.toMatch(/^(tuesday|)$/)
    choose('Seed', '  ')
    click('Start')
    expect(game.snapshot().seed.trim()).not.toMatch(/^(tuesday|)$/)
  })
})

describe('the summary', () => {
  test('gives the figures, with no time from a pause, the ending and the four conditions', () => {
    practise({ seed: '<b>x</b>', board: shaft(4), queue: 'I' })
    click('Start')
    dropInShaft()
    wait(2000)
    tap('P')
    wait(9000)
    tap('P')
    wait(COUNTDOWN_MS + 1000)
    tap('P')
    click('End game')
    expect(results()).toEqual({ score: '834', lines: '4', level: '1', quads: '1', bestCombo: '1', time: '0:03' })
    expect(summary()).toMatch(/^Game ended.*SpeedMediumSeed<b>x<\/b>GhostOnHoldOn/)
  })

  test('says how a run was lost, and no stray key closes it', () => {
    dropPieces(practise({ options: { height: 6 }, queue: 'OOOO' }))
    wait(CALM_MS)
    tap('Space')
    expect(summary()).toContain('No room for the next piece')
  })

  test('replays under the same four conditions, even after a reload', () => {
    const before = practise()
    fillIn()
    click('Start')
    const opening = before.snapshot()
    dropPieces(before, 2)
    before.unmount()
    const game = practise()
    click('End game')
    click('Replay same seed')
    expect([game.controls.getGame().rules, game.snapshot()]).toEqual([FILLED_IN, opening])
  })

  test('leads to a new run’s set-up, with the last choices and a fresh seed', () => {
    const game = practise()
    fillIn()
    click('Start')
    endAfter(game, 1)
    click('New run')
    expect(form()).toEqual(['fast', expect.not.stringMatching('friday'), false, false])
  })
})

describe('comparing', () => {
  function run(pieces, { seed = 'tuesday', ...options } = {}) {
    // Each run is a visit of its own, as the same tab would show the last summary again.
    sessionStorage.clear()
    const game = practise({ seed, options })
    click('Start')
    return { game, score: endAfter(game, pieces) }
  }

  test('ranks a run among earlier ones, with a chart of their scores', () => {
    const scores = [3, 1].map((pieces) => {
      const { game, score } = run(pieces)
      game.unmount()
      return score
    })
    const { score } = run(2)
    expect(summary()).toContain('Place 2 of 3 runs')
    expect(chart().getAttribute('aria-label')).toBe(`Score: ${[...scores, score].join('; ')}`)
    const [high, low, middle] = all('rect', chart()).map((bar) => Number(bar.getAttribute('height')))
    expect([high > middle, middle > low]).toEqual([true, true])
  })

  test.each([{ seed: 'friday' }, { speed: 'fast' }, { ghost: false }, { hold: false }])(
    'leaves out a run that differs by %j',
    (difference) => {
      run(1, difference).game.unmount()
      run(2)
      expect([summary(), chart()]).toEqual([expect.stringContaining('Your first run'), null])
    },
  )

  test('calls a run the best by its own four conditions alone', () => {
    run(5, { seed: 'friday' }).game.unmount()
    run(1).game.unmount()
    run(2)
    expect(summary()).toContain('New best!')
  })

  test('keeps the last twenty runs', () => {
    const { game } = run(1)
    for (let again = 0; again < 22; again++) {
      click(overlay().querySelector('[data-main]'))
      endAfter(game, 1)
    }
    expect(summary()).toContain('of 20 runs')
  })
})
