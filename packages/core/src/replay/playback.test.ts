import { describe, expect, it } from 'vitest'
import { createGame, presets } from '..'
import { encodeReplay, openReplay, restoreGame } from '.'
import { dice, mash, playLikeAPerson } from './testing/players'
import { refusal } from './testing/refusal'

/** Plays a game, and notes how it stood at each lock and at the end of each millisecond that was looked at. */
function watch(setup, play) {
  const game = createGame({ seed: 'Watched', ...setup, record: true })
  const atLock = [game.snapshot()]
  const atTime = new Map()
  const clears = []
  game.subscribe(() => atTime.set(game.snapshot().timeMs, game.snapshot()))
  game.on(({ type, timeMs, lines }) => {
    if (type === 'lock') atLock.push(game.snapshot())
    if (type === 'clear') clears.push({ timeMs, lines })
  })
  play(game)
  return { game, atLock, atTime: [...atTime.values()], clears, text: encodeReplay(game) }
}

describe.each(Object.keys(presets))('a playback of %s', (mode) => {
  const played = watch({ rules: presets[mode]() }, (game) => playLikeAPerson(game, ({ pieces }) => pieces >= 70))
  const playback = openReplay(played.text)

  it('lists the locks and clears of the game', () => {
    expect(played.clears.length).toBeGreaterThan(0)
    expect(playback).toMatchObject({
      seed: 'Watched',
      rules: presets[mode](),
      durationMs: played.game.snapshot().timeMs,
      locks: played.atLock.slice(1).map(({ timeMs }) => timeMs),
      clears: played.clears,
    })
  })

  it('shows the same game when watched twice, and when sought back and forth', () => {
    const roll = dice(mode)
    const every = played.atTime.filter((_, index) => index % 7 === 0)
    const jumps = every.map(() => played.atTime[roll(0, played.atTime.length - 1)])
    for (const snapshot of [...every, ...every, ...jumps]) {
      expect(playback.atTime(snapshot.timeMs).snapshot()).toEqual(snapshot)
    }
  })

  it('steps back piece by piece', () => {
    for (let count = played.atLock.length - 1; count >= 0; count--) {
      expect(playback.atPiece(count).snapshot()).toEqual(played.atLock[count])
    }
  })

  it('plays on from any point into a replay of its own, and is not changed by that', () => {
    for (const seek of [() => playback.atPiece(0), () => playback.atTime(9000), () => playback.atTime(Infinity)]) {
      const branch = seek()
      const before = encodeReplay(branch)
      mash(branch, 60, 1)
      expect(restoreGame(encodeReplay(branch)).snapshot()).toEqual(branch.snapshot())
      expect(encodeReplay(seek())).toBe(before)
    }
    expect(encodeReplay(playback.atTime(Infinity))).toBe(played.text)
  })
})

it('steps through pieces that locked in one millisecond', () => {
  const { text, atLock } = watch({ rules: presets.zen() }, (game) => [1, 2, 3].forEach(() => game.act('hardDrop')))
  expect(atLock.map((_, count) => openReplay(text).atPiece(count).snapshot().pieces)).toEqual([0, 1, 2, 3])
})

it('seeks in a queue that plays itself', () => {
  const { text, atLock } = watch({ rules: presets.practice({ width: 4 }), queue: 'I'.repeat(400) }, (game) => {
    game.start()
    game.advance(3_600_000)
  })
  const playback = openReplay(text)
  for (const count of [399, 1, 256, 127, 128, 129]) expect(playback.atPiece(count).snapshot()).toEqual(atLock[count])
})

it('gives the nearer end for a point outside the replay, and refuses what is no number', () => {
  const { text, game } = watch({}, (game) => mash(game, 100, 3))
  const playback = openReplay(text)
  expect(playback.atTime(-5).snapshot()).toEqual(playback.atTime(0).snapshot())
  expect(playback.atPiece(-1).snapshot().status).toBe('ready')
  expect(playback.atPiece(1e6).snapshot()).toEqual(game.snapshot())
  expect(() => playback.atTime(NaN)).toThrow(refusal('invalid-time'))
  expect(() => playback.atPiece(1.5)).toThrow(refusal('invalid-argument', /count/))
})

it('gives a set-up from which the same game starts', () => {
  const game = createGame({ seed: 'a', board: 'T.........\nGGGG..GGGG', queue: 'oi', record: true })
  const { rules, seed, board, queue } = openReplay(encodeReplay(game))
  expect({ board, queue }).toEqual({ board: 'T.........\nGGGG..GGGG', queue: 'OI' })
  expect(createGame({ rules, seed, board, queue }).snapshot()).toEqual(game.snapshot())
})
