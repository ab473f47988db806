import { expect, test } from 'vitest'
import { presets } from '../index'
import { I_DOWN_THE_RIGHT, lineMill, picture, play, range, shaft } from '../testing/play'

// The lines asked for, the seconds allowed and the milliseconds for a row, at stages 1 to 25.
// prettier-ignore
const STAGES = [
  [3, 58, 800], [4, 56, 770], [5, 54, 740], [6, 52, 710], [7, 50, 680],
  [8, 48, 650], [9, 46, 620], [10, 44, 590], [11, 42, 560], [12, 40, 530],
  [13, 38, 500], [14, 36, 470], [15, 34, 440], [16, 32, 410], [17, 30, 380],
  [18, 28, 350], [19, 26, 320], [20, 24, 290], [20, 22, 260], [20, 20, 230],
  [20, 20, 200], [20, 20, 170], [20, 20, 150], [20, 20, 150], [20, 20, 150],
]

const quad = () => play(presets.rush(), { board: `G......... ${shaft(4)}`, queue: 'IT' }).run(I_DOWN_THE_RIGHT)

/** Rush with gravity switched off, so that only the clock can end it. */
const unhurried = () => lineMill({ ...presets.rush(), gravityMs: null })

test.each(range(1, 25))("Rush's stage %i has its target, time and speed", (number) => {
  const game = lineMill(presets.rush()).run()
  for (const [target] of STAGES.slice(0, number - 1)) game.clear(target).run('1500')
  const [target, seconds, rowMs] = STAGES[number - 1]
  const [nextTarget, nextSeconds] = STAGES[Math.min(number, 24)]
  expect(game.snapshot()).toMatchObject({
    level: number,
    timeLeftMs: seconds * 1000,
    stage: { number, target, lines: 0, next: { target: nextTarget, timeLimitMs: nextSeconds * 1000 } },
  })
  expect(game.dueIn()).toBe(rowMs)
})

test('the clear that meets the target stops the clock, and may pass the target', () => {
  expect(quad().run('199').snapshot()).toMatchObject({
    phase: 'clearing',
    timeMs: 399,
    timeLeftMs: 57_800,
    stage: { lines: 4 },
  })
})

test('a clear short of the target leaves the clock running', () => {
  expect(lineMill(presets.rush()).clear(2).snapshot().timeLeftMs).toBe(57_600)
})

test('after the clear delay come 1,500 ms with no piece, still at the old level and time', () => {
  const game = quad().run('1699')
  expect(game.last('stageComplete')).toEqual({ type: 'stageComplete', timeMs: 400, stage: 1 })
  expect(game.snapshot()).toMatchObject({ phase: 'stage-complete', active: null, level: 1, timeLeftMs: 57_800 })
  expect([game.act('left'), game.last('refused').reason]).toEqual([false, 'no-piece'])
})

test('the next stage begins on the same stack, and spare lines count only in the total', () => {
  const game = quad().run('1700')
  expect(game.snapshot()).toMatchObject({
    phase: 'falling',
    level: 2,
    lines: 4,
    timeLeftMs: 56_000,
    stage: { lines: 0 },
  })
  expect(game.stack()).toEqual(picture('G.........'))
  expect(game.events.slice(-2)).toMatchObject([
    { type: 'levelUp', level: 2 },
    { type: 'spawn', timeMs: 1900 },
  ])
})

test('each stage warns once, at 9,999 ms left, and zero ends the game', () => {
  const game = unhurried().run('50000').clear(3).run('1500')
  const second = game.snapshot().timeMs
  game.run('100000')
  expect(game.eventsOf('timeWarning').map(({ timeMs }) => timeMs)).toEqual([48_001, second + 46_001])
  expect(game.snapshot()).toMatchObject({ timeMs: second + 56_000, timeLeftMs: 0, over: { reason: 'time-up' } })
})

test('a target met in the very last millisecond counts', () => {
  const { stages } = presets.rush()
  const game = lineMill({ ...presets.rush({ height: 4 }), stages: { ...stages, targets: [1], timeLimitsMs: [2400] } })
  expect(game.run('2400').snapshot()).toMatchObject({ status: 'playing', lines: 1, timeLeftMs: 0 })
  expect(game.run('1700').snapshot()).toMatchObject({ status: 'playing', level: 2, timeLeftMs: 2400 })
})

test('startLevel is the first stage', () => {
  expect(play(presets.rush({ startLevel: 9 })).snapshot()).toMatchObject({
    timeLeftMs: 42_000,
    stage: { number: 9, target: 11 },
  })
})
