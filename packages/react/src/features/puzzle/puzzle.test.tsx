import { encodePuzzle, setupOfPuzzle, solve, verifyPuzzle } from '@blocks/core/puzzle'
import { BlocksGame, GameProvider, Goal, parseSetup, useSolution } from '@blocks/react'
import { de } from '@blocks/react/labels/de'
import { act, within } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { fakeAudio } from '../../testing/audio'
import {
  all,
  click,
  dialog,
  failureOf,
  hasButton,
  mount,
  overlay,
  part,
  pendingTimers,
  show,
  spoken,
  stats,
  status,
  tap,
  wait,
} from '../../testing/page'

const TWO_LINES = {
  title: 'Two <b>lines</b>',
  text: 'Drop both.',
  board: 'GGG....GGG\nGGG....GGG',
  queue: 'II',
  goal: { lines: 2 },
}
const T_SPIN = { board: 'GGGG......\nGGG...GGGG\nGGGG.GGGGG', queue: 'T', goal: { clear: { lines: 2, spin: 'full' } } }
const NEEDS_HOLD = { board: 'GGGG..GGGG\nGGGG..GGGG', queue: 'SO', goal: { perfect: true } }
const TOO_LARGE = { board: '', queue: 'SZ'.repeat(30), goal: { perfect: true } }

const goals = () =>
  all('[data-goal]').map((line) =>
    [...line.children]
      .map((child) => child.textContent)
      .join(' ')
      .trim(),
  )
const hintCells = () => all('[data-layer=hint] > *').length

describe('the goal', () => {
  test.each([
    ['an object', TWO_LINES],
    ['JSON', JSON.stringify(TWO_LINES)],
    ['its text', encodePuzzle(TWO_LINES)],
  ])('of a puzzle given as %s is shown with its progress', (_, puzzle) => {
    mount({ puzzle, mode: 'rush', options: { width: 6 }, queue: 'O' })
    expect(part('goal').textContent).toContain('Two <b>lines</b>Drop both.')
    expect(goals()).toEqual(['Clear 2 lines 0/2'])
    tap('Space')
    expect(goals()).toEqual(['Clear 2 lines 1/2'])
    expect(stats()).toEqual({ piecesLeft: '1', lines: '1' })
  })

  test('has words for each of its parts, and marks those that are met', () => {
    const goal = { lines: 1, clear: { lines: 1, spin: 'mini', count: 3 }, combo: 3, perfect: true, dig: true }
    mount({ puzzle: { ...TWO_LINES, queue: 'IOO', goal } })
    tap('Space')
    expect(goals()).toEqual([
      'Clear 1 line with a mini spin, 3 times 0/3',
      'Clear 1 line 1/1',
      'Make a combo of 3 1/3',
      'Clear all the garbage 1 row left',
      'Empty the well',
    ])
    expect(all('[data-met]').map((line) => line.dataset.goal)).toEqual(['lines'])
    tap('Space')
    expect(goals()).toContain('Make a combo of 3 0/3')
  })

  test('is in the page’s language, and under Help', () => {
    mount({ puzzle: { ...T_SPIN, text: 'Dreh es hinein.' }, labels: de })
    tap('I')
    expect(part('goal', dialog()).textContent).toBe('Dreh es hinein.2 Reihen mit einem T-Spin0/1')
  })

  test('goes in a layout of your own, and is nothing in another game', () => {
    const { update } = mount(
      { ...setupOfPuzzle(TWO_LINES), children: <Goal puzzle={TWO_LINES} /> },
      { as: GameProvider },
    )
    expect(part('goal').textContent).toContain('Drop both.')
    update({ rules: undefined })
    expect(part('goal')).toBeNull()
  })

  test('is spoken as play begins, as it comes nearer, and when asked', () => {
    mount({ puzzle: TWO_LINES })
    tap('Enter')
    expect(spoken()).toContain('Goal: Clear 2 lines (0 of 2).')
    tap('Space')
    wait(100)
    expect(spoken()).toContain('Goal: Clear 2 lines (1 of 2).')
    tap('4')
    expect(spoken()).toBe('Goal: Clear 2 lines (1 of 2). Pieces left: 1. Lines: 1.')
  })
})

test('solved and failed look, sound and are spoken differently', () => {
  const audio = fakeAudio()
  const onGameOver = vi.fn()
  mount({ puzzle: TWO_LINES, onGameOver, defaultSettings: { sound: true } })
  const ending = (...keys) => {
    tap(...keys)
    wait(100)
    return { won: 'won' in overlay().dataset, title: overlay().ariaLabel, sound: audio.heard().at(-1), said: spoken() }
  }
  const solved = ending('Space', 'Space')
  expect(solved).toMatchObject({ won: true, title: 'Solved!', said: expect.stringContaining('Solved!') })
  expect(verifyPuzzle(onGameOver.mock.calls[0][1].replay, TWO_LINES).over.reason).toBe('finished')

  click(within(overlay()).getByText('Undo'))
  const failed = ending('X', 'Space')
  expect(failed).toMatchObject({ won: false, title: 'Out of pieces', said: expect.stringContaining('Out of pieces') })
  expect(failed.sound).not.toBe(solved.sound)

  click(within(overlay()).getByText('Retry'))
  expect(stats().piecesLeft).toBe('2')
})

describe('the hint', () => {
  test('is the solver’s, spin and all', () => {
    mount({ puzzle: T_SPIN })
    tap('H')
    wait(1)
    expect(hintCells()).toBe(4)
    expect(spoken()).toMatch(/Soft drop to the floor, (Rotate|Turn)/i)
  })

  test('says when it starts with a hold', () => {
    mount({ puzzle: NEEDS_HOLD })
    tap('H')
    wait(1)
    expect(all('.blocks-hint-note')).toHaveLength(1)
    tap('C')
    expect([hintCells(), all('.blocks-hint-note').length]).toEqual([4, 0])
  })

  test('for a piece that has since been placed is not shown', () => {
    mount({ puzzle: TWO_LINES })
    tap('H', 'Space')
    wait(1)
    expect(hintCells()).toBe(0)
  })

  test('can be locked, as Undo and Retry can', () => {
    mount({ puzzle: T_SPIN, lock: ['hint', 'undo', 'restart'] })
    tap('H', 'Space')
    wait(1)
    expect([hintCells(), status()]).toEqual([0, 'over'])
    expect(['Hint', 'Undo', 'Retry'].filter(hasButton)).toEqual([])
  })
})

describe('out of reach', () => {
  const isTold = () => (wait(1), overlay()?.dataset.overlay === 'out-of-reach')

  test('is told after the move that spoils it, until that is undone', () => {
    mount({ puzzle: TWO_LINES })
    tap('X')
    expect(isTold()).toBe(false)
    tap('Space')
    expect(isTold()).toBe(true)
    expect(spoken()).toContain('The goal is out of reach.')
    click(within(overlay()).getByText('Undo'))
    expect(isTold()).toBe(false)
  })

  test('is told of a wrong hold, which Undo takes back', () => {
    const { snapshot } = mount({ puzzle: { ...NEEDS_HOLD, queue: 'OS' } })
    tap('C')
    expect(isTold()).toBe(true)
    click(within(overlay()).getByText('Undo'))
    expect(snapshot()).toMatchObject({ hold: null, active: { kind: 'O' } })
  })

  test('is told of a piece that was lowered where it cannot come back', () => {
    const board = `${'GGG.GGGGG.\n'.repeat(6)}GGG.GGGGGG`
    const { snapshot } = mount({ puzzle: { board, queue: 'I', goal: { lines: 1 }, options: { height: 10 } } })
    wait(1)
    tap('X', ...Array(4).fill('ArrowRight'), ...Array(8).fill('ArrowDown'))
    expect(isTold()).toBe(true)
    tap('U')
    expect([isTold(), snapshot().active.rotation]).toEqual([false, 0])
  })

  test('is never told along a solution', () => {
    const puzzle = { board: '', queue: 'OLJJL', goal: { perfect: true } }
    const { controls } = mount({ puzzle })
    for (const action of solve(puzzle).placements.flatMap(({ actions }) => actions)) {
      expect(isTold()).toBe(false)
      act(() => void controls.act(action))
    }
    expect(overlay().ariaLabel).toBe('Solved!')
  })
})

test('a large search is done in slices, and stops when the puzzle goes', () => {
  function Verdict({ puzzle }) {
    return <p>{useSolution(puzzle)?.status}</p>
  }
  const { container, rerender, unmount } = show(<Verdict puzzle={TOO_LARGE} />)
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => now++)
  act(() => void vi.runOnlyPendingTimers())
  expect([container.textContent, vi.getTimerCount()]).toEqual(['', 1])

  rerender(<Verdict puzzle={T_SPIN} />)
  wait(5)
  expect(container.textContent).toBe('solved')
  rerender(<Verdict puzzle={TOO_LARGE} />)
  expect(container.textContent).toBe('')
  unmount()
  expect(pendingTimers()).toBe(0)
})

test('other words for the same puzzle leave its game alone, and a reload brings it back', () => {
  const first = mount({ puzzle: TWO_LINES })
  tap('Space')
  first.update({ puzzle: { ...TWO_LINES, title: 'Zwei' } })
  expect([status(), stats().piecesLeft]).toEqual(['playing', '1'])
  first.unmount()
  expect(Object.keys(localStorage).filter((key) => key.startsWith('blocks:game:'))).toEqual([])

  mount({ puzzle: TWO_LINES })
  expect([status(), ...goals()]).toEqual(['paused', 'Clear 2 lines 1/2'])
})

test('a bad puzzle names its field', () => {
  const bad = { ...TWO_LINES, goal: { lines: 0 } }
  expect(failureOf(<BlocksGame puzzle={bad} />).message).toContain('puzzle.goal.lines')
  const { props, problems } = parseSetup([['puzzle', JSON.stringify(bad)]])
  expect([props, problems]).toEqual([{}, [expect.stringContaining('puzzle.goal.lines')]])
})
