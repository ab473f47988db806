import { createGame, presets } from '@blocks/core'
import { GameProvider, Sound, useControls } from '@blocks/react'
import { act, fireEvent } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fakeAudio } from '../../testing/audio'
import { button, click, keyDown, mount, status, tap, wait } from '../../testing/page'
import { dropInShaft, dropPieces, shaft } from '../../testing/play'

/** All that a game sounds, in order. */
function soundsOf(props, play) {
  const { heard } = fakeAudio()
  const game = mount({ mode: 'zen', storageKey: null, ...props })
  click('Play')
  play(game)
  game.unmount()
  return heard()
}
const clearing = (rows, props?) => soundsOf({ board: shaft(rows), queue: 'I', ...props }, dropInShaft)

test('nothing is created before the player’s first input, whatever the host does', () => {
  const { contexts } = fakeAudio()
  const game = createGame({ rules: presets.marathon() })
  mount({ game })
  act(() => void game.act('hardDrop'))
  wait(3000)
  expect(contexts).toEqual([])
  tap('ArrowLeft', 'ArrowUp')
  expect(contexts).toHaveLength(1)
})

test('a host’s own button counts as the player’s input', () => {
  const { heard } = fakeAudio()
  function Pad() {
    const { act } = useControls()
    return <button onClick={() => act('left')}>West</button>
  }
  mount({ children: [<Pad key="pad" />, <Sound key="sound" />] }, { as: GameProvider })
  click('West')
  expect(heard()).toHaveLength(1)
})

test('each cue has a sound of its own', () => {
  const rush = presets.rush()
  const cues = {
    move: soundsOf({}, () => tap('A')).at(-1),
    turn: soundsOf({}, () => tap('X')).at(-1),
    lock: soundsOf({}, () => tap('Space')).at(-1),
    one: clearing(1).at(-1),
    two: clearing(2).at(-1),
    three: clearing(3).at(-1),
    four: clearing(4).at(-1),
    level: clearing(1, { rules: { ...presets.zen(), levels: { lines: 1, max: null } } }).at(-1),
    stage: clearing(3, { rules: { ...rush, lineClearDelayMs: 0 } }).at(-1),
    warning: soundsOf({ rules: { ...presets.zen(), timeLimitMs: 11_000 } }, () => wait(2000)).at(-1),
    won: clearing(1, { rules: { ...presets.sprint(), goalLines: 1 } }).at(-1),
    lost: soundsOf({ mode: 'sprint', options: { height: 4 } }, dropPieces).at(-1),
  }
  expect(Object.values(cues)).not.toContain(undefined)
  expect([...new Set(Object.values(cues))]).toEqual(Object.values(cues))
})

test('the warning sounds once, and falling is silent', () => {
  expect(soundsOf({ rules: { ...presets.ultra(), timeLimitMs: 11_000 } }, () => wait(10_900))).toHaveLength(1)
})

test('many moves at once are one tap', () => {
  const toTheWall = () => (keyDown('A'), wait(200))
  expect(soundsOf({ handling: { arrMs: 0 } }, toTheWall)).toHaveLength(2)
})

test('muting stops what is sounding, and is remembered', () => {
  const { contexts, heard } = fakeAudio()
  const game = mount({ mode: 'zen', board: shaft(4), queue: 'I' })
  dropInShaft()
  expect(heard()).not.toEqual([])
  click('Sound')
  expect(contexts.map((context) => context.state)).toEqual(['closed'])
  tap('Space')
  game.unmount()

  mount({ mode: 'marathon' })
  tap('Space')
  expect([heard(), contexts.length, button('Sound').getAttribute('aria-pressed')]).toEqual([[], 1, 'false'])
  click('Sound')
  tap('Space')
  expect(heard()).toHaveLength(1)
})

test('the volume scales the sound, and at 0 there is none', () => {
  const { loudest, contexts } = fakeAudio()
  const [full, half] = [100, 50, 0].map((volume) => (mount({ defaultSettings: { volume } }), tap('A'), loudest()))
  expect([half, contexts.length]).toEqual([expect.closeTo(full / 2), 2])
})

test('a cue is synthesized once, however often it sounds', () => {
  const { contexts, heard } = fakeAudio()
  mount({ mode: 'zen' })
  for (const key of 'ADAD') {
    tap(key)
    wait(100)
  }
  expect([heard().length, contexts[0].buffers]).toEqual([4, 1])
})

test('the device is opened after the frame of the first press, which is still heard', () => {
  const { contexts, heard } = fakeAudio()
  vi.stubGlobal('scheduler', { postTask: async (task) => void setTimeout(task, 20) })
  mount({ mode: 'zen' })
  tap('A')
  expect(contexts).toEqual([])
  wait(20)
  expect([contexts.length, heard().length]).toEqual([1, 1])
})

test.each([
  ['a key', () => tap('D')],
  ['a finger', (game) => fireEvent.pointerUp(game.root)],
])('sound that iOS has interrupted comes back with %s', (_, touch) => {
  const { contexts } = fakeAudio()
  const game = mount({ mode: 'zen' })
  tap('A')
  contexts[0].state = 'interrupted'
  touch(game)
  expect(contexts.map((context) => context.state)).toEqual(['running'])
})

test('unmounting gives the device back', () => {
  const { contexts } = fakeAudio()
  const game = mount()
  tap('A')
  game.unmount()
  expect(contexts.map((context) => context.state)).toEqual(['closed'])
})

function fakeVibration(vibrate) {
  navigator.vibrate = vibrate
  onTestFinished(() => void delete navigator.vibrate)
  return vibrate
}

test('the device vibrates only if the player wants that', () => {
  const vibrate = fakeVibration(vi.fn())
  const counts = [undefined, true].map((vibration) => {
    mount({ mode: 'zen', defaultSettings: { vibration } })
    tap('Space')
    return vibrate.mock.calls.length
  })
  expect(counts).toEqual([0, 1])
})

test('where audio and vibration are forbidden, the game plays without them', () => {
  const forbidden = vi.fn(function () {
    throw new DOMException('Refused.', 'NotAllowedError')
  })
  vi.stubGlobal('AudioContext', forbidden)
  fakeVibration(forbidden)
  const game = mount({ mode: 'zen', defaultSettings: { vibration: true } })
  click('Play')
  dropPieces(game, 2)
  expect(forbidden).toHaveBeenCalled()
  expect([status(), game.snapshot().pieces]).toEqual(['playing', 2])
})
