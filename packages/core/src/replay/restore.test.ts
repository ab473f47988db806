import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, presets } from '..'
import { ACTIONS } from '../game/actions'
import { encodeReplay, restoreGame } from '.'
import { clearLines, mash, placePiece, playLikeAPerson } from './testing/players'
import { refusal } from './testing/refusal'

const action = fc.constantFrom(...ACTIONS)
const call = (method, argument = fc.constant(undefined)) => fc.tuple(fc.constant(method), argument)
const upToMs = (ms) => fc.integer({ min: 0, max: ms * 1000 }).map((us) => us / 1000)
const calls = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: call('place') },
    { weight: 5, arbitrary: call('press', action) },
    { weight: 5, arbitrary: call('release', action) },
    { weight: 2, arbitrary: call('act', action) },
    { weight: 8, arbitrary: call('advance', upToMs(300)) },
    { weight: 1, arbitrary: call('advance', upToMs(5000)) },
    { weight: 1, arbitrary: call('pause') },
    { weight: 3, arbitrary: call('resume') },
  ),
  { maxLength: 60, size: 'max' },
)
const interval = fc.constantFrom(0, 1, 17, 170)
const handling = fc.record(
  { dasMs: interval, arrMs: interval, softDropMs: interval, slamMs: interval },
  { requiredKeys: [] },
)
const options = fc.record(
  {
    width: fc.constantFrom(5, 6),
    pieces: fc.constantFrom('tetrominoes', 'pentominoes'),
    lineGravity: fc.constantFrom('naive', 'sticky', 'cascade'),
    lineGravityDelayMs: fc.constantFrom(0, 50),
    garbageRows: fc.constantFrom(0, 3),
  },
  { requiredKeys: [] },
)

function make(game, list) {
  for (const [method, argument] of list) {
    if (method === 'place') placePiece(game)
    else game[method](argument)
  }
}

/** Restores the game as it now stands, plays both on alike, and compares all that can be seen of them. */
function expectSameFuture(game, playOn) {
  const [original, restored] = [game, restoreGame(encodeReplay(game))].map((copy) => {
    const before = { snapshot: copy.snapshot(), dueIn: copy.dueIn() }
    const events = []
    copy.on((event) => events.push(event))
    playOn(copy)
    return { before, events, snapshot: copy.snapshot(), dueIn: copy.dueIn(), text: encodeReplay(copy) }
  })
  expect(restored).toEqual(original)
}

const carryOn = (game) => {
  game.advance(333.3)
  mash(game, 150, 'on')
}

describe.each(Object.keys(presets))('a restored game of %s', (mode) => {
  it('equals the game that never stopped, whenever it was encoded', () => {
    const property = fc.property(
      options,
      handling,
      fc.nat(),
      calls,
      calls,
      (options, handling, seed, before, after) => {
        const game = createGame({ rules: presets[mode](options), seed, handling, record: true })
        make(game, before)
        expectSameFuture(game, (copy) => make(copy, after))
      },
    )
    fc.assert(property, { seed: 5, numRuns: 40 })
  })

  const moments = {
    ready: () => {},
    'with keys held': (game) => {
      game.press('softDrop')
      game.press('left')
      game.press('right')
      game.advance(169.6)
    },
    paused: (game) => {
      game.press('left')
      game.advance(100.7)
      game.pause()
    },
    ended: (game) => {
      placePiece(game)
      game.advance(0.4)
      game.end()
    },
    'in a clear': (game) => {
      clearLines(game, 1)
      game.press('right')
      game.advance(50.5)
      expect(game.snapshot().phase).toBe('clearing')
    },
  }
  it.each(Object.keys(moments))('equals it when encoded %s', (moment) => {
    const game = createGame({ rules: presets[mode]({ lineClearDelayMs: 200 }), seed: 'moment', record: true })
    moments[moment](game)
    expectSameFuture(game, carryOn)
  })
})

it('restores a game between two stages', () => {
  const game = createGame({ rules: presets.rush(), seed: 'stages', record: true })
  clearLines(game, 3)
  game.advance(700.25)
  expect(game.snapshot().phase).toBe('stage-complete')
  expectSameFuture(game, carryOn)
})

it('restores a game that was encoded and played from its own listener', () => {
  const game = createGame({ rules: presets.marathon(), seed: 'listener', record: true })
  const saves = []
  game.on((event) => {
    if (event.type === 'spawn') game.act(saves.length % 2 ? 'left' : 'rotateCw')
    if (event.type === 'lock') saves.push({ text: encodeReplay(game), snapshot: game.snapshot() })
  })
  game.press('softDrop')
  game.advance(60_000.5)
  expect(saves.length).toBeGreaterThan(5)
  for (const { text, snapshot } of saves) expect(restoreGame(text).snapshot()).toEqual(snapshot)
})

it.each([
  { seed: '  Größe 🎲 ' },
  { seed: '\ud800' },
  { seed: '' },
  { seed: -1.5 },
  { board: 't.........\n####.#####', queue: 'i, o, t' },
  { rules: presets.zen({ pieces: 'pentominoes' }), board: 'X#........', queue: 'XI' },
  { rules: { ...presets.sprint(), kicks: [[-2, -1]], goalLines: 1_000_000, timeLimitMs: 86_400_000 } },
])('keeps the set-up %j', (setup) => {
  const game = createGame({ seed: 'setup', ...setup, record: true })
  mash(game, 40, 1)
  expect(restoreGame(encodeReplay(game)).rules).toEqual(game.rules)
  expectSameFuture(game, carryOn)
})

it('writes the same text whether or not the game was encoded on the way', () => {
  const [often, once] = [0, 1].map(() => createGame({ rules: presets.zen(), seed: 'often', record: true }))
  for (let round = 0; round < 10; round++) {
    for (const game of [often, once]) mash(game, 20, round)
    encodeReplay(often)
  }
  expect(encodeReplay(often)).toBe(encodeReplay(once))
})

it('records a clone and its original apart', () => {
  const game = createGame({ rules: presets.zen(), seed: 'fork', record: true })
  mash(game, 30, 1)
  encodeReplay(game)
  const games = [game.clone(), game, game.clone()]
  games.forEach((copy, index) => mash(copy, 30, 10 + index))
  expect(new Set(games.map(encodeReplay)).size).toBe(3)
  for (const copy of games) expect(restoreGame(encodeReplay(copy)).snapshot()).toEqual(copy.snapshot())
})

it('says how to get a replay of a game that does not record', () => {
  expect(() => encodeReplay(createGame())).toThrow(refusal('not-recorded', /record: true/))
  expect(() => encodeReplay({})).toThrow(refusal('invalid-argument', /game/))
})

it('fits a 40-line Sprint in a link of 3,000 characters, at under 3 bytes an input', () => {
  const game = createGame({ rules: presets.sprint(), seed: 'bako-timu', record: true })
  const inputs = playLikeAPerson(game, () => false)
  const text = encodeReplay(game)
  expect(game.snapshot().over.reason).toBe('finished')
  expect(encodeURIComponent(text)).toBe(text)
  expect(`https://example.com/games/blocks/#replay=${text}`.length).toBeLessThanOrEqual(3000)
  // Stricter than need be: the set-up counts too, and a character of six bits counts as a byte.
  expect(text.length / inputs).toBeLessThanOrEqual(3)
})
