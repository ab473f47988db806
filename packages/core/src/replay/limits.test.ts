import { beforeEach, describe, expect, it, vi } from 'vitest'
import { createGame, presets } from '..'
import { stateOf } from '../game/game'
import { ACT, PRESS, START } from '../game/input-log'
import { restoreMatch, versusRules } from '../match'
import { matchAround } from '../match/match'
import { encodeRecording } from '../match/recording'
import { readMatchSetup } from '../match/setup'
import { createMatchState } from '../match/state'
import { encodeReplay, openReplay, restoreGame, verifyReplay } from '.'
import { writeNumber } from './digits'
import { forge, seal } from './testing/forge'
import { refusal } from './testing/refusal'

// Work is counted, not timed: the engine takes one jump for each millisecond in which it has something to do.
const work = vi.hoisted(() => ({ jumps: 0 }))
vi.mock('../game/timers', async (original) => {
  const timers = await original()
  const jump = (state, ms) => {
    work.jumps++
    timers.jump(state, ms)
  }
  return { ...timers, jump }
})
beforeEach(() => void (work.jumps = 0))

const DAY_MS = 86_400_000
const tooLong = refusal('replay-too-long', /1,000,000 inputs, 24 hours of play and 4 MB/)
const zen = () => createGame({ rules: presets.zen(), seed: 'long', record: true })

describe('a live game', () => {
  it('is recorded up to 1,000,000 inputs, and then plays on', () => {
    const game = zen()
    for (let count = 0; count < 1_000_000; count++) game.act(count % 2 ? 'left' : 'right')
    expect(restoreGame(encodeReplay(game)).snapshot()).toEqual(game.snapshot())
    game.act('hardDrop')
    expect(() => encodeReplay(game)).toThrow(tooLong)
    game.act('hardDrop')
    expect(game.snapshot()).toMatchObject({ status: 'playing', pieces: 2 })
  })

  it('is recorded up to 24 hours, and then plays on', () => {
    const game = zen()
    game.start()
    game.advance(DAY_MS)
    game.act('hardDrop')
    expect(restoreGame(encodeReplay(game)).snapshot()).toMatchObject({ timeMs: DAY_MS, pieces: 1 })
    game.advance(1)
    expect(() => encodeReplay(game)).toThrow(tooLong)
    game.act('hardDrop')
    expect(game.snapshot()).toMatchObject({ status: 'playing', pieces: 2 })
  })
})

describe('a text past a limit', () => {
  it.each([
    ['inputs', () => forge({ inputs: Array.from({ length: 1_000_001 }, (_, timeMs) => [timeMs, ACT]) })],
    ['hours', () => forge({ inputs: [[0, START]], durationMs: DAY_MS + 1 })],
    ['characters', () => forge({}).padEnd(4_000_001)],
  ])('is refused for its %s before any of it is played', (_, write) => {
    const text = write()
    expect(() => restoreGame(text)).toThrow(tooLong)
    expect(() => openReplay(text)).toThrow(tooLong)
    expect(() => verifyReplay(text, { rules: presets.zen() })).toThrow(tooLong)
    expect(work.jumps).toBe(0)
  })

  it('is read at exactly 4 MB', () => {
    expect(restoreGame(forge({}).padEnd(4_000_000)).snapshot().seed).toBe('forged')
  })
})

describe('a short text that claims a whole day', () => {
  const fastest = { gravityMs: [1], timeLimitMs: null }
  const cases = {
    ...Object.fromEntries(Object.entries(presets).map(([mode, preset]) => [mode, preset()])),
    'the fastest gravity and no lock': { ...presets.zen(), ...fastest },
    'the longest lock delay': { ...presets.zen(), ...fastest, lock: { delayMs: 60_000, resets: 1000, refill: true } },
    'a narrow well that cascades': {
      ...presets.sprint({ width: 4, height: 40, lineGravity: 'cascade' }),
      ...fastest,
      goalLines: null,
      lock: 'step',
    },
  }
  it.each(Object.keys(cases))('takes little work with keys held: %s', (name) => {
    for (const ms of [0, 1, 7]) {
      for (const keys of [[0], [1], [2], [0, 1, 2]]) {
        const handling = { dasMs: ms, arrMs: ms, softDropMs: ms, slamMs: 0 }
        const text = forge({
          rules: cases[name],
          handling,
          inputs: keys.map((key) => [0, PRESS + key]),
          durationMs: DAY_MS,
        })
        work.jumps = 0
        // A game that locks by itself tops out long before, which makes the claim false.
        if (cases[name].lock === 'manual') expect(restoreGame(text).snapshot().timeMs).toBe(DAY_MS)
        else expect(() => restoreGame(text)).toThrow(refusal('replay-damaged'))
        expect(work.jumps).toBeGreaterThan(0)
        expect(work.jumps).toBeLessThan(5000)
      }
    }
  })
})

describe('shapes that clear rows for ever by themselves', () => {
  const SELF_LOCKING = { gravityMs: [0], lock: { delayMs: 0, resets: 0, refill: false }, lockOut: 'never' }
  const CHAINING = 'X.XXX/...../XXXXX/XXXXX/.X...'
  const endless = {
    ...presets.zen({ width: 4, pieces: { I: '..../XXXX/..../....' } }),
    ...SELF_LOCKING,
  }

  it('are recorded up to 100,000 pieces, and then play on', () => {
    const game = createGame({ rules: endless, record: true })
    game.start()
    game.advance(100_000)
    expect(restoreGame(encodeReplay(game)).snapshot().pieces).toBe(100_000)
    game.advance(1)
    expect(() => encodeReplay(game)).toThrow(tooLong)
  })

  it.each([
    ['no inputs', []],
    ['an input every few seconds', Array.from({ length: 20_000 }, (_, index) => [4000 * index, ACT])],
  ])('cannot make a day of work with %s', (_, inputs) => {
    const text = forge({ rules: endless, inputs: [[0, START], ...inputs], durationMs: DAY_MS })
    expect(() => verifyReplay(text, { rules: endless })).toThrow(tooLong)
    expect(work.jumps).toBeLessThan(110_000)
  })

  it('nor with long falls', () => {
    const options = { width: 5, height: 40, garbageRows: 34, lineGravity: 'cascade', pieces: { A: CHAINING } }
    const game = createGame({ rules: { ...presets.zen(options), ...SELF_LOCKING }, seed: 1989, record: true })
    stateOf(game).falls = 499_990
    game.start()
    game.advance(100)
    expect(game.snapshot().over).toBeNull()
    expect(() => encodeReplay(game)).toThrow(tooLong)
  })

  it('nor in a match', () => {
    const rules = { ...endless, attack: { ...versusRules().attack, perfect: 0, combo: [] } }
    const state = createMatchState(readMatchSetup({ rules, players: [{}, {}] }), true)
    matchAround(state).start()
    const text = encodeRecording({ ...state, now: DAY_MS })
    expect(() => restoreMatch(text)).toThrow(tooLong)
    expect(work.jumps).toBeLessThan(210_000)
  })
})

it('plays nothing of a replay that verifyReplay refuses for its set-up', () => {
  const rules = presets.practice({ width: 4 })
  const text = forge({ rules, queue: 'I'.repeat(100_000), inputs: [[0, START]], durationMs: DAY_MS })
  expect(() => verifyReplay(text, { rules })).toThrow(refusal('replay-mismatch'))
  expect(work.jumps).toBe(0)
})

it.each([
  ['a seed of 2^49 characters', writeNumber(2 ** 49), /ends too soon/],
  ['a list of 2^45 rules', `AAA${writeNumber(2 ** 48 + 4)}`, /ends too soon/],
  ['a list of a million empty lists', `AAA${writeNumber(8_000_004)}${'E'.repeat(1_000_000)}`, /too large/],
  ['lists in lists without end', `AAA${'M'.repeat(100_000)}`, /too large/],
  ['a number without end', '_'.repeat(100_000), /number is too large/],
])('reserves no memory for %s', (_, digits, cause) => {
  expect(() => restoreGame(seal(`blocks1-${digits}`))).toThrow(refusal('replay-damaged', cause))
})

it.each(['#', '#&', '&', '%2', ' ', 'blocks1', '#replay'])('gets through 4 MB of %j', (unit) => {
  expect(() => restoreGame(`#${unit.repeat(3_999_999 / unit.length)}`)).toThrow(refusal('replay-damaged'))
})
