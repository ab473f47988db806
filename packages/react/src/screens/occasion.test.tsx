import { presets } from '@blocks/core'
import { act } from '@testing-library/react'
import { expect, test } from 'vitest'
import { all, click, mount, overlay, results, wait } from '../testing/page'
import { endAfter, playWell } from '../testing/play'

const difference = () => overlay().querySelector('.blocks-difference')?.textContent
const celebrates = () => all('.blocks-confetti').length > 0
const largeFigure = () => overlay().querySelector('[data-rank="1"] dd').dataset.result
const restart = (game) => act(() => game.controls.restart())

test('a score is set against the best before it, and only a record is celebrated', () => {
  const game = mount({ seed: 'a' })
  const first = endAfter(game, 2)
  expect([largeFigure(), difference(), celebrates()]).toEqual(['score', undefined, true])
  restart(game)
  const worse = endAfter(game, 1)
  expect([difference(), celebrates()]).toEqual([`${first - worse} short of your best`, false])
  restart(game)
  endAfter(game, 2)
  expect([difference(), celebrates()]).toEqual(['Same as your best', false])
  restart(game)
  const better = endAfter(game, 3)
  expect([difference(), celebrates()]).toEqual([`${better - first} better than your old best`, true])
})

test('in a race the time counts, and less is better', () => {
  const game = mount({ rules: { ...presets.sprint({ height: 8 }), goalLines: 1 }, seed: 'a' })
  const differences = [500, 900, 0].map((dawdleMs) => {
    restart(game)
    act(() => game.controls.start())
    wait(dawdleMs)
    playWell(game, ({ over }) => over)
    return difference()
  })
  expect(largeFigure()).toBe('time')
  expect(differences).toEqual([undefined, '0.40 s short of your best', '0.50 s better than your old best'])
  restart(game)
  endAfter(game, 1)
  expect([results().time, difference()]).toEqual([undefined, undefined])
})

test('Practice lists the earlier scores under the same conditions as numbers, with the best of them', () => {
  const game = mount({ mode: 'practice', seed: 'a' })
  const [high, low, last] = [3, 1, 2].map((pieces, run) => {
    click(run ? 'Replay same seed' : 'Start')
    return endAfter(game, pieces)
  })
  const listed = (kind) => all(`[data-score=${kind}]`).map((score) => Number(score.textContent))
  expect([listed('earlier'), listed('best')]).toEqual([[high, low], [high]])
  expect(difference()).toBe(`${high - last} short of your best`)
})
