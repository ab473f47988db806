import { describe, expect, it } from 'vitest'
import { createGame, presets } from '..'
import { stateOf } from '../game/game'
import { encodeReplay, restoreGame } from '.'
import deals from './fixtures/deals.json'
import digReplay from './fixtures/format-1-dig.json'
import openReplays from './fixtures/format-1-open.json'
import versusReplay from './fixtures/format-1-versus.json'
import firstReplays from './fixtures/format-1.json'
import { readByTheManual } from './testing/second-reader'

// The fixtures stand for every link and saved game in the world. If one fails, mend the engine, not the fixture.
const replays = { ...firstReplays, ...openReplays, dig: digReplay, versus: versusReplay }

describe.each(Object.entries(replays))('the format 1 replay of %s', (_, { replay, snapshot }) => {
  it('plays as it did when it was recorded, and writes the same text', () => {
    const game = restoreGame(replay)
    expect(game.snapshot()).toEqual(snapshot)
    expect(encodeReplay(game)).toBe(replay)
  })

  it('can be read from the description of the format alone', () => {
    const { game, microseconds, unread } = readByTheManual(replay)
    expect(game.snapshot()).toEqual(snapshot)
    expect(microseconds).toBe(stateOf(restoreGame(replay)).carryUs)
    expect(unread).toBe('')
  })
})

it('has a format 1 replay of every preset', () => {
  expect(Object.keys(replays)).toEqual(expect.arrayContaining(Object.keys(presets)))
})

function dealOf(seed, changes) {
  const game = createGame({ seed, rules: { ...presets.zen({ width: 24, height: 40 }), ...changes } })
  const kinds = Array.from({ length: 30 }, (_, index) => {
    const { kind } = game.snapshot().active
    for (let step = 0; step < 10; step++) game.act(['left', 'softDrop', 'right'][index % 3])
    game.act('hardDrop')
    return kind
  })
  return kinds.join('')
}

it.each(Object.entries(deals))('deals the seed %j as it always has', (seed, expected) => {
  const { rows } = createGame({ seed, rules: presets.zen({ garbageRows: 12 }) }).snapshot()
  const gaps = rows.slice(0, 12).map((row) => row.indexOf('.'))
  expect({
    bag: dealOf(seed, {}),
    uniform: dealOf(seed, { deal: 'uniform' }),
    pentominoes: dealOf(seed, { pieces: 'pentominoes' }),
    gaps: gaps.join(''),
  }).toEqual(expected)
})
