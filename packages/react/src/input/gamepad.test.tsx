import { GameProvider, KeyPad } from '@blocks/react'
import { fireEvent } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { dialog, mount, pendingTimers, status, tap, wait } from '../testing/page'
import { COUNTDOWN_MS } from '../testing/play'

// The standard mapping.
const [SOUTH, EAST, SHOULDER, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 4, 9, 12, 13, 14, 15]
const FRAME_MS = 16

function answerForPads(answer) {
  navigator.getGamepads = vi.fn(answer)
  onTestFinished(() => void delete navigator.getGamepads)
}

function fakePad() {
  const pad = { connected: false, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] }
  answerForPads(() => [null, pad.connected ? pad : null])
  function hold(...held) {
    pad.buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: held.includes(index) }))
    wait(FRAME_MS)
  }
  return {
    hold,
    press: (button) => (hold(button), hold()),
    tilt: (x, y) => ((pad.axes = [x, y, 0, 0]), wait(FRAME_MS)),
    plug(connected) {
      pad.connected = connected
      fireEvent(window, new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'))
    },
  }
}

function start(props?) {
  const pad = fakePad()
  const game = mount({ mode: 'zen', queue: 'TOI', ...props })
  pad.plug(true)
  return { pad, game }
}

test('the standard buttons move, turn, hold and drop', () => {
  const { pad, game } = start()
  const top = game.row()
  ;[LEFT, LEFT, RIGHT, DOWN].forEach(pad.press)
  expect([game.column(), game.row()]).toEqual([2, top - 1])
  ;[SOUTH, SOUTH, EAST].forEach(pad.press)
  expect(game.snapshot().active.rotation).toBe(1)
  ;[SHOULDER, UP].forEach(pad.press)
  expect(game.snapshot()).toMatchObject({ hold: 'T', pieces: 1 })
})

test('Start starts, pauses and resumes', () => {
  const { pad } = start()
  const statuses = [0, 0, COUNTDOWN_MS].map((ms) => (pad.press(START), wait(ms), status()))
  expect(statuses).toEqual(['playing', 'paused', 'playing'])
})

test('Start begins a run from its set-up screen, and closes the help', () => {
  const { pad } = start({ mode: 'practice' })
  pad.press(START)
  expect([status(), dialog()]).toEqual(['playing', null])
  tap('I')
  expect(dialog()).not.toBeNull()
  pad.press(START)
  expect([status(), dialog()]).toEqual(['paused', null])
})

test('a held direction repeats, and a held drop does not', () => {
  const { pad, game } = start()
  pad.hold(UP)
  wait(500)
  pad.hold(RIGHT)
  wait(500)
  expect([game.snapshot().pieces, game.column()]).toEqual([1, 8])
})

test('the stick moves the piece, but not by drifting, and never drops it', () => {
  const { pad, game } = start()
  pad.tilt(0.3, 0)
  pad.tilt(0, -1)
  pad.tilt(-1, 0)
  expect([game.column(), game.snapshot().pieces]).toEqual([2, 0])
})

test('rocking from Left to Right through Up drops nothing', () => {
  const { pad, game } = start()
  for (const held of [[LEFT], [LEFT, UP], [UP], [UP, RIGHT], [RIGHT], [], [UP], [LEFT], []]) pad.hold(...held)
  expect(game.snapshot().pieces).toBe(0)
  wait(200)
  pad.press(UP)
  expect(game.snapshot().pieces).toBe(1)
})

test('nothing polls until a pad is plugged in; pulling it out pauses, lets go and stops the polling', () => {
  const pad = fakePad()
  const game = mount({ mode: 'zen', queue: 'T' })
  tap('Enter')
  navigator.getGamepads.mockClear()
  wait(1000)
  expect(navigator.getGamepads).not.toHaveBeenCalled()
  pad.plug(true)
  pad.hold(LEFT)
  pad.plug(false)
  expect([status(), pendingTimers()]).toEqual(['paused', 0])
  tap('P')
  wait(COUNTDOWN_MS + 500)
  expect([status(), game.column()]).toEqual(['playing', 2])
})

test('a pad that was there before the game works, and unmounting stops the polling', () => {
  const pad = fakePad()
  pad.plug(true)
  const game = mount({ queue: 'T' })
  pad.press(LEFT)
  expect(game.column()).toBe(2)
  game.unmount()
  expect(pendingTimers()).toBe(0)
})

test.each([
  ['focus', 'ready'],
  ['page', 'playing'],
  ['none', 'ready'],
])('with keyboard="%s" a pad leaves a game without the focus %s', (keyboard, expected) => {
  start({ keyboard, autoFocus: false }).pad.press(LEFT)
  expect(status()).toBe(expected)
})

test('where gamepads are forbidden, the game plays without them', () => {
  answerForPads(() => {
    throw new DOMException('Refused.', 'SecurityError')
  })
  mount()
  expect(pendingTimers()).toBe(0)
  tap('ArrowLeft')
  expect(status()).toBe('playing')
})

test('pedals that rest at the end of an axis move nothing, and pulling out an unused pad pauses nothing', () => {
  const pedals = { connected: true, mapping: '', axes: [1, 1], buttons: [] }
  const spare = { connected: true, mapping: 'standard', axes: [0, 0], buttons: [] }
  answerForPads(() => [pedals, spare])
  const game = mount({ mode: 'zen', queue: 'T' })
  tap('Enter')
  const { active } = game.snapshot()
  wait(500)
  spare.connected = false
  fireEvent(window, new Event('gamepaddisconnected'))
  expect([game.snapshot().active, status()]).toEqual([active, 'playing'])
})

test.each([0, 2])('a press counts once with %i key pads', (count) => {
  const pad = fakePad()
  const children = Array.from({ length: count }, (_, index) => <KeyPad key={index} />)
  const game = mount({ mode: 'zen', children }, { as: GameProvider })
  pad.plug(true)
  pad.press(SOUTH)
  expect(game.snapshot().active.rotation).toBe(1)
})

test('a pad goes on working after a callback of the host’s has thrown', () => {
  const onEvent = vi.fn().mockImplementationOnce(() => {
    throw new Error('The host’s own.')
  })
  const { pad, game } = start({ onEvent })
  expect(() => pad.hold(LEFT)).toThrow('The host’s own.')
  pad.hold()
  const column = game.column()
  pad.press(RIGHT)
  wait(500)
  expect(game.column()).toBe(column + 1)
})
