import { presets } from '@blocks/core'
import { act, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { all, click, dialog, hasButton, kindsIn, mount, overlay, part, results } from '../testing/page'
import { stats, status, tap, wait } from '../testing/page'
import { dropInShaft, dropPieces, endAfter, playWell, shaft } from '../testing/play'

const ending = () => [overlay().getAttribute('aria-label'), overlay().hasAttribute('data-won')]
const isOver = ({ over }) => over

test.each([
  ['handheld', 'handheld', 3, { score: '0', lines: '0', level: '1', best: '–' }],
  ['practice', 'auto', 3, { score: '0', lines: '0', level: '1', time: '0:00' }],
  ['rush', 'arcade', 1, { stage: '1', target: '3', stageLines: '0', timeLeft: '0:58', score: '0', lines: '0' }],
  ['marathon', 'auto', 5, { score: '0', lines: '0', level: '1', best: '–' }],
  ['sprint', 'auto', 5, { linesLeft: '40', time: '0:00.00', pace: '0.00', best: '–' }],
  ['ultra', 'auto', 5, { timeLeft: '2:00', score: '0', lines: '0', pace: '0.00', best: '–' }],
  ['zen', 'auto', 5, { score: '0', lines: '0', pieces: '0' }],
])('%s opens in the %s theme, with %i previews and its own figures', (mode, theme, previews, figures) => {
  const { root } = mount({ mode })
  expect(root.dataset).toMatchObject({ blocksTheme: theme, status: 'ready' })
  if (hasButton('Start')) click('Start')
  expect(kindsIn(part('preview'))).toHaveLength(4 * previews)
  expect(stats()).toEqual(figures)
})

test.each([
  ['handheld', 'score lines level best'],
  ['practice', 'score lines level quads bestCombo time'],
  ['rush', 'score stage best bestStage'],
  ['marathon', 'score lines level best'],
  ['sprint', 'linesLeft pace best'],
  ['ultra', 'score lines pace best'],
  ['zen', 'score lines pieces'],
])('topping out of %s is a loss, and shows: %s', (mode, figures) => {
  const game = mount({ mode, options: { height: 6 } })
  dropPieces(game)
  expect(ending()).toEqual(['Game over', false])
  expect(Object.keys(results()).join(' ')).toBe(figures)
  expect(all('[data-layer=blocked] > *')).toHaveLength(game.snapshot().over.cells.length)
})

test('Handheld shows full rows for 250 ms before they go', () => {
  mount({ board: shaft(2), queue: 'I' })
  click('Play')
  wait(200)
  dropInShaft()
  wait(249)
  expect(all('[data-row=clearing]')).toHaveLength(2)
  wait(1)
  expect([all('[data-row=clearing]'), stats().lines]).toEqual([[], '2'])
})

describe('Rush', () => {
  test('shows Stage Complete for 1.5 s, with the next stage’s numbers', () => {
    mount({ mode: 'rush', board: shaft(3), queue: 'I' })
    dropInShaft()
    wait(199)
    expect([all('[data-row=clearing]').length, overlay()]).toEqual([3, null])
    wait(1500)
    expect(overlay().textContent).toBe('Stage CompleteStage 2: 4 lines in 56 s')
    wait(1)
    expect(overlay()).toBeNull()
    expect(stats()).toEqual({ stage: '2', target: '4', stageLines: '0', timeLeft: '0:56', score: '900', lines: '3' })
  })

  test('looks urgent under ten seconds, and ends in a loss when the time is up', () => {
    mount({ mode: 'rush', options: { height: 40 } })
    click('Play')
    wait(47_000)
    expect([stats().timeLeft, all('[data-urgent]')]).toEqual(['0:11', []])
    wait(2000)
    expect(all('[data-urgent] [data-stat]').map((figure) => figure.textContent)).toEqual(['0:09'])
    wait(8999)
    expect([stats().timeLeft, status()]).toEqual(['0:01', 'playing'])
    wait(1)
    expect([stats().timeLeft, ...ending()]).toEqual(['0:00', 'Time’s up', false])
    expect(results()).toMatchObject({ score: '0', stage: '1' })
  })
})

describe('Sprint', () => {
  test('shows time to the hundredth, and pieces a second', () => {
    dropPieces(mount({ mode: 'sprint' }), 3)
    wait(1415)
    tap('P')
    expect(stats()).toMatchObject({ time: '0:02.01', pace: '1.49' })
  })

  test('is won at 40 lines, and its next clock waits for the first move', () => {
    playWell(mount({ mode: 'sprint', seed: 'a' }), isOver)
    expect([stats().linesLeft, ...ending()]).toEqual(['0', 'Finished!', true])
    expect(results()).toEqual({ time: stats().time, pace: '5.00', best: stats().time })
    click('Play again')
    wait(1000)
    expect([status(), stats().time]).toEqual(['ready', '0:00.00'])
  })
})

test('Ultra counts down, and lasting its two minutes is a win', () => {
  mount({ mode: 'ultra', options: { height: 40 } })
  click('Play')
  wait(61_000)
  expect(stats().timeLeft).toBe('0:59')
  wait(59_000)
  expect(ending()).toEqual(['Time’s up', true])
})

test('Marathon raises the level every ten lines', () => {
  playWell(mount({ mode: 'marathon', seed: 'a' }), ({ lines }) => lines >= 10)
  expect(stats().level).toBe('2')
})

test('in Zen nothing falls', () => {
  const game = mount({ mode: 'zen' })
  const top = game.row()
  click('Play')
  wait(10_000)
  expect(game.row()).toBe(top)
})

test('renderResult adds the host’s own to the card, and is given the game', () => {
  const renderResult = vi.fn(({ snapshot }) => <a href="#share">Share {snapshot.score}</a>)
  const game = mount({ mode: 'marathon', options: { width: 8 }, renderResult })
  const score = endAfter(game, 1)
  expect(overlay().contains(screen.getByText(`Share ${score}`))).toBe(true)
  expect(renderResult).toHaveBeenLastCalledWith({
    snapshot: game.snapshot(),
    rules: presets.marathon({ width: 8 }),
    options: { width: 8 },
    replay: expect.any(String),
  })
})

describe('a mode made from data alone', () => {
  const dash = { ...presets.marathon({ width: 6, hold: false }), previews: 2, levels: null, goalLines: 3 }

  test('gets its figures, keys, help and ending from its rules', () => {
    const game = mount({ rules: JSON.parse(JSON.stringify({ ...dash, turns: 'clockwise' })), seed: 'a' })
    expect(stats()).toEqual({ linesLeft: '3', time: '0:00.00', pace: '0.00', best: '–' })
    expect([kindsIn(part('preview')).length, part('hold'), hasButton('Turn left')]).toEqual([8, null, false])
    tap('I')
    expect(dialog().textContent).toContain('Clear 3 lines to finish.')
    tap('Escape')
    playWell(game, isOver)
    expect(ending()).toEqual(['Finished!', true])
    tap('R')
    expect(stats()).toMatchObject({ linesLeft: '3', best: expect.stringMatching(/^0:0\d\.\d\d$/) })
  })

  test('with a goal and a time limit is lost when the time is up', () => {
    const game = mount({ rules: { ...dash, timeLimitMs: 3000 } })
    act(() => game.controls.start())
    wait(3000)
    expect([results().linesLeft, ...ending()]).toEqual(['3', 'Time’s up', false])
  })

  test('can borrow the look of a built-in mode', () => {
    const { root } = mount({ rules: dash, mode: 'rush' })
    expect([root.dataset.blocksTheme, part('keypad').dataset.touch, stats().linesLeft]).toEqual([
      'arcade',
      'swipes',
      '3',
    ])
  })
})
