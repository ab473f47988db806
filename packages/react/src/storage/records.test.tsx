import { presets } from '@blocks/core'
import { act } from '@testing-library/react'
import { expect, test } from 'vitest'
import { mount, overlay, results, stats, wait } from '../testing/page'
import { dropPieces, endAfter, playWell } from '../testing/play'

const isNewBest = () => overlay().textContent.includes('New best!')
const restart = (game) => act(() => game.controls.restart())

function bestOnReturn(props?) {
  const game = mount(props)
  const { best } = stats()
  game.unmount()
  return best
}

test('the best score is kept, and only a higher one replaces it', () => {
  const game = mount({ seed: 'a' })
  expect(stats().best).toBe('–')
  const best = String(endAfter(game, 3))
  expect([isNewBest(), results().best]).toEqual([true, best])
  for (const pieces of [1, 3]) {
    restart(game)
    endAfter(game, pieces)
    expect([isNewBest(), results().best]).toEqual([false, best])
  }
  game.unmount()
  expect(bestOnReturn({ seed: 'b' })).toBe(best)
})

test('records are kept apart for each set of rules and each storage key', () => {
  const game = mount()
  const best = String(endAfter(game, 2))
  game.unmount()
  const others = [{ mode: 'marathon' }, { options: { width: 9 } }, { options: { hold: false } }, { storageKey: 'b' }]
  expect(others.map(bestOnReturn)).toEqual(['–', '–', '–', '–'])
  expect([{ options: { width: 10 } }, { rules: presets.handheld() }].map(bestOnReturn)).toEqual([best, best])
})

test.each([{ board: 'G.........' }, { queue: 'III' }])('a game with %j sets no record', (props) => {
  const game = mount(props)
  endAfter(game, 2)
  expect([isNewBest(), results().best]).toEqual([false, undefined])
  game.unmount()
  expect(bestOnReturn()).toBe('–')
})

test('of games finished in two tabs, the better record survives, as do those under other rules', () => {
  const tabs = [mount({ seed: 'a' }), mount({ seed: 'a' }), mount({ mode: 'marathon' })]
  const [better, , other] = [4, 1, 2].map((pieces, index) => String(endAfter(tabs[index], pieces)))
  tabs.forEach((tab) => tab.unmount())
  expect([bestOnReturn(), bestOnReturn({ mode: 'marathon' })]).toEqual([better, other])
})

test('a race keeps its fastest finish, and no time from a game that was lost', () => {
  const game = mount({ rules: { ...presets.sprint({ height: 8 }), goalLines: 1 }, seed: 'a' })
  function finishAfter(dawdleMs) {
    restart(game)
    act(() => game.controls.start())
    wait(dawdleMs)
    playWell(game, ({ over }) => over)
    return { time: results().time, best: results().best, isNew: isNewBest() }
  }
  dropPieces(game)
  expect([isNewBest(), stats().best]).toEqual([false, '–'])
  const [first, slower, faster] = [500, 900, 0].map(finishAfter)
  expect(first).toMatchObject({ best: first.time, isNew: true })
  expect(slower).toMatchObject({ best: first.time, isNew: false })
  expect(faster).toMatchObject({ best: faster.time, isNew: true })
  expect(faster.time).not.toBe(first.time)
})

test('Rush keeps the high score and the high stage', () => {
  const game = mount({ mode: 'rush', seed: 'a' })
  playWell(game, ({ stage }) => stage.number === 2)
  const score = endAfter(game, 0).toLocaleString('en')
  game.unmount()
  endAfter(mount({ mode: 'rush' }), 1)
  expect(results()).toEqual({ score: '0', stage: '1', best: score, bestStage: '2' })
})
