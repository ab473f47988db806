import { presets } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { verifyReplay } from '@blocks/core/replay'
import { act } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { all, click, hasButton, keyDown, mount, part, spoken, stats, status, tap, wait } from '../testing/page'
import { dropInShaft, dropPieces, shaft } from '../testing/play'

const position = ({ rows, active, next, hold, score }) => ({ rows, active, next, hold, score })
const hinted = () => all('[data-layer=hint] > *')

describe('undo', () => {
  test('goes back a piece at a time, as far as the start', () => {
    const game = mount({ mode: 'zen' })
    const positions = ['A', 'C', 'X'].map((key) => {
      const before = position(game.snapshot())
      tap(key, 'Space')
      return before
    })
    for (const expected of [...positions.toReversed(), positions[0]]) {
      tap('U')
      expect(position(game.snapshot())).toEqual(expected)
    }
    expect(spoken()).toBe(`Undone. ${positions[0].active.kind}.`)
  })

  test('brings back cleared rows, from its button too', () => {
    mount({ mode: 'zen', board: shaft(4), queue: 'I' })
    dropInShaft()
    click('Undo')
    expect([stats(), all('[data-kind=G]').length]).toEqual([{ score: '0', lines: '0', pieces: '0' }, 37])
  })

  test('takes back the piece that lost the game', () => {
    const game = mount({ mode: 'zen', options: { height: 4 } })
    dropPieces(game)
    const { pieces } = game.snapshot()
    tap('U')
    expect([status(), game.snapshot().pieces]).toEqual(['playing', pieces - 1])
  })

  test('brings back no key that was held then', () => {
    const game = mount({ mode: 'zen', queue: 'TTT' })
    keyDown('A')
    tap('Space', 'Space', 'U')
    wait(500)
    expect(game.column()).toBe(3)
    tap('Space')
    expect(game.snapshot().pieces).toBe(2)
  })

  test('works in a pause, which it keeps, and does nothing across a restart', () => {
    const game = mount({ mode: 'zen' })
    tap('Space', 'Space', 'P', 'U')
    expect(game.snapshot()).toMatchObject({ status: 'paused', pieces: 1 })
    act(() => game.controls.restart())
    const fresh = game.snapshot()
    tap('U')
    expect(game.snapshot()).toBe(fresh)
  })

  test('is saved, and leaves a sound replay', () => {
    const onGameOver = vi.fn()
    const before = mount({ mode: 'zen' })
    tap('Space', 'Space', 'Space', 'U', 'U', 'A', 'Space')
    before.unmount()
    const game = mount({ mode: 'zen', onGameOver })
    click('End game')
    expect(game.snapshot().pieces).toBe(2)
    expect(verifyReplay(onGameOver.mock.calls[0][1].replay, { rules: presets.zen() })).toEqual(game.snapshot())
  })
})

describe('the hint', () => {
  test('shows the bot’s choice and moves nothing, until the piece locks', () => {
    const game = mount({ mode: 'zen', seed: 'tuesday' })
    const before = game.snapshot()
    tap('H')
    const places = hinted().map(({ style }) => style.transform.match(/\d+/g).map((percent) => percent / 100))
    expect(places).toEqual(suggest(game.controls.getGame(), { nodes: 10_000 }).cells.map(({ x, y }) => [x, y]))
    expect(game.snapshot()).toBe(before)
    tap('Space')
    expect(hinted()).toEqual([])
  })

  test('thinks in slices on a slow machine, and comes to the same choice, unless the piece locks first', () => {
    const game = mount({ mode: 'zen', seed: 'tuesday' })
    tap('H')
    const atOnce = spoken()
    tap('Space', 'U')
    let now = performance.now()
    vi.spyOn(performance, 'now').mockImplementation(() => now++)
    tap('H')
    expect(hinted()).toEqual([])
    wait(500)
    expect([hinted().length, spoken()]).toEqual([4, atOnce])
    tap('Space', 'H', 'Space')
    wait(500)
    expect([game.snapshot().pieces, hinted()]).toEqual([2, []])
  })

  test('is spoken as steps that lead there', () => {
    const KEYS = { Left: 'A', Right: 'D', 'Soft drop': 'S', 'Turn right': 'X', 'Turn left': 'Z', Drop: 'Space' }
    mount({ mode: 'zen', options: { hold: false }, board: shaft(4), queue: 'IOOOOO', seed: 'tuesday' })
    click('Hint')
    const steps = /^Hint: (.*)\.$/.exec(spoken())[1].split(', ')
    for (const step of steps) {
      const [, name, times = 1] = /^(.+?)(?: (\d+) times)?$/.exec(step)
      tap(...Array(Number(times)).fill(KEYS[name]))
    }
    expect(stats().lines).toBe('4')
  })
})

test('a mode with gravity has neither', () => {
  const game = mount({ mode: 'marathon' })
  tap('Space', 'U', 'H')
  expect([game.snapshot().pieces, hinted(), hasButton('Undo'), hasButton('Hint')]).toEqual([1, [], false, false])
})

test('a hint that starts with a hold says so, until the player has held', () => {
  const saysHold = () => part('well').textContent.includes('Hold first')
  const game = mount({ mode: 'zen', board: shaft(4), queue: 'SI', seed: 'tuesday' })
  expect(suggest(game.controls.getGame(), { nodes: 10_000 }).actions[0]).toBe('hold')
  tap('H')
  expect(saysHold()).toBe(true)
  tap('C')
  expect([saysHold(), hinted().length]).toEqual([false, 4])
  tap('H')
  expect(saysHold()).toBe(false)
})
