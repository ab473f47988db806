import { expect, it } from 'vitest'
import { createGame, presets } from '..'
import { encodeReplay, openReplay } from '.'
import { playLikeAPerson } from './testing/players'
import { refusal } from './testing/refusal'

const game = createGame({ rules: presets.marathon(), seed: 'watched', record: true })
const played = []
game.start()
game.on((event) => played.push(event))
playLikeAPerson(game, ({ lines }) => lines >= 2)
game.pause()
game.resume()
game.advance(1200)
const playback = openReplay(encodeReplay(game))

it('shows in each frame what a seek to that time shows, on one game that has the events of the first', () => {
  const playhead = playback.playFrom(0)
  const seen = []
  playhead.game.on((event) => seen.push(event))
  for (let frame = 1; playhead.dueIn() !== null; frame++) {
    playhead.advance(62.5)
    expect(playhead.timeMs()).toBe(Math.min(playback.durationMs, Math.floor(frame * 62.5)))
    expect(playhead.game.snapshot()).toEqual(playback.atTime(playhead.timeMs()).snapshot())
  }
  expect(seen).toEqual(played)
})

it('can sleep for dueIn, as nothing but the clock changes sooner', () => {
  const playhead = playback.playFromPiece(2)
  const still = () => ({ ...playhead.game.snapshot(), timeMs: 0 })
  expect(still().pieces).toBe(2)
  for (let wait = playhead.dueIn(); wait !== null; wait = playhead.dueIn()) {
    const before = still()
    playhead.advance(wait - 0.5)
    expect(still()).toEqual(before)
    playhead.advance(playhead.dueIn())
  }
  expect(playhead.game.snapshot()).toEqual(game.snapshot())
})

it('stops at the end, and refuses bad time', () => {
  const playhead = playback.playFrom(Infinity)
  playhead.advance(5000)
  expect([playhead.dueIn(), playhead.game.snapshot()]).toEqual([null, game.snapshot()])
  expect(() => playhead.advance(-1)).toThrow(refusal('invalid-time', /ms/))
})
