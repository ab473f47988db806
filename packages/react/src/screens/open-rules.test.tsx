import { createGame, presets } from '@blocks/core'
import { act, render } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { headroomOf } from '../config/shapes'
import { Preview, Well } from '../index'
import { all, choose, click, dialog, hasButton, kindsIn, mount, part, results, spoken, stats } from '../testing/page'
import { tap, wait } from '../testing/page'
import { dropPieces } from '../testing/play'

const stack = () => kindsIn(document.querySelector('.blocks-stack'))

describe('Classic', () => {
  test('has its own look, handling and figures, also beside the rules of a board', () => {
    const { root } = mount({ mode: 'classic', rules: presets.classic(), queue: 'T' })
    expect(root.dataset).toMatchObject({ blocksTheme: 'classic', level: '1' })
    expect(stats()).toEqual({ score: '0', lines: '0', level: '1', quadShare: '0%', drought: '0' })
    expect(all('select')).toEqual([])
  })

  test.each([
    [{}, 267],
    [{ handling: { dasMs: 100 } }, 100],
  ])('with %o a held direction first repeats after %i ms', (props, dasMs) => {
    const game = mount({ mode: 'classic', queue: 'O', ...props })
    const left = () => game.snapshot().active.cells[0].x
    act(() => game.controls.press('left'))
    wait(dasMs - 1)
    expect(left()).toBe(3)
    wait(1)
    expect(left()).toBe(2)
  })

  test('starts at the level that the player picks, and again so until they change it', () => {
    const game = mount({ mode: 'classic', options: { height: 6 } })
    choose('Level', '19')
    expect([game.root.dataset.level, game.snapshot().status]).toEqual(['19', 'ready'])
    click('Play')
    wait(60_000)
    click('Play again')
    expect(game.snapshot()).toMatchObject({ status: 'playing', level: 19 })
    wait(60_000)
    click('Change level')
    choose('Level', '2')
    expect(stats().level).toBe('2')
  })

  test('counts the pieces since the last I, and the share of lines from quads', () => {
    const board = Array(4).fill('GGGGG.GGGG').concat('GGGGGGGGG.').join('\n')
    const game = mount({ mode: 'classic', board, queue: 'IOOI' })
    const place = (...actions) => {
      for (const action of [...actions, 'hardDrop']) act(() => void game.controls.act(action))
      wait(500)
    }
    place('rotateCw')
    expect(stats()).toMatchObject({ lines: '4', quadShare: '100%', drought: '0' })
    place()
    expect(stats().drought).toBe('1')
    place()
    expect(stats().drought).toBe('0')
  })
})

test('Survival’s floor rises on screen and by ear, and its help says so', () => {
  mount({ mode: 'survival' })
  click('Play')
  wait(8700)
  expect([stack(), stats().time]).toEqual(['G'.repeat(9), '0:08'])
  expect(spoken()).toContain('The floor rose.')
  tap('I')
  expect(dialog().textContent).toContain('keep rising')
})

describe('a hidden stack', () => {
  const props = { mode: 'marathon', options: { hiddenStack: true }, board: 'GGGG..GGGG', queue: 'TO' }

  test('is seen before and after the game, and in between only the last piece to lock', () => {
    const game = mount(props)
    expect(stack()).toHaveLength(8)
    tap('Space')
    expect([stack(), all('[data-ghost]')]).toEqual(['', []])
    expect(kindsIn(document.querySelector('[data-layer=last-lock]'))).toBe('TTTT')
    act(() => game.controls.pause())
    expect([stack(), all('[data-layer=last-lock]')]).toEqual(['', []])
    act(() => game.controls.end())
    expect(stack()).toHaveLength(12)
  })

  test('is not told to a screen reader', () => {
    mount({ ...props, defaultSettings: { keys: { sayStack: ['Q'] } } })
    tap('Space', 'Q')
    expect(spoken()).toContain('The stack is hidden.')
  })
})

describe('a clock or a score given as an option', () => {
  test.each(['handheld', 'practice', 'marathon', 'zen', 'classic'])('is shown in %s', (mode) => {
    mount({ mode, options: { timeLimitMs: 90_000 } })
    expect(stats().timeLeft).toBe('1:30')
  })

  test('makes a race, whose result is the time, or else the points that were left', () => {
    const game = mount({ mode: 'zen', options: { goalScore: 30 } })
    expect(stats()).toEqual({ scoreLeft: '30', time: '0:00.00', pace: '0.00', best: '–' })
    tap('ArrowDown')
    act(() => game.controls.end())
    expect(results().scoreLeft).toBe('29')
    click('Play again')
    dropPieces(game)
    expect([Object.keys(results())[0], hasButton('Change level')]).toEqual(['time', false])
  })
})

describe('own shapes', () => {
  const tall = { A: 'X', K: '..X../..X../..X../..X../XXXXX' }

  test.each([
    [presets.handheld(), 1],
    [presets.marathon(), 2],
    [presets.handheld({ pieces: 'pentominoes' }), 2],
    [presets.marathon({ pieces: 'pentominoes' }), 3],
    [presets.classic(), 2],
    [presets.marathon({ pieces: tall }), 5],
  ])('have room to enter and turn above the top (%#)', (rules, rows) => {
    expect(headroomOf(createGame({ rules }).rules)).toBe(rows)
  })

  test('have previews that fit the largest', () => {
    render(<Preview pieces={tall} next="A" />)
    expect(part('preview').querySelector('[role=img]').dataset).toMatchObject({ across: '5', up: '5' })
  })

  test('keep the letter X in a picture, if one has it', () => {
    render(<Well pieces={{ X: 'X' }} board="XG.." />)
    expect(stack()).toBe('XG')
  })

  test('get patterns when there are more than seven', () => {
    const pieces = Object.fromEntries([...'ABCDEFHK'].map((kind) => [kind, 'X']))
    expect(mount({ mode: 'zen', options: { pieces } }).root.dataset.patterns).toBe('')
  })
})
