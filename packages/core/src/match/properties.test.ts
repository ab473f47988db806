import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BlocksError } from '..'
import { writeDigit } from '../replay/digits'
import { seal } from '../replay/envelope'
import { dice } from '../replay/testing/players'
import { expectRefusal } from '../testing/refusal'
import { encodeMatch, openMatch, restoreMatch, verifyMatch } from '.'
import { encodeRound } from './round'
import { everything, lively, masher, seated, tapper } from './testing/matches'
import { playRound } from './testing/rounds'

const check = (numRuns, ...rest) => fc.assert(fc.property(...rest), { seed: 1, numRuns })
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

const seeds = fc.nat().map(String)
const seatCounts = fc.integer({ min: 2, max: 4 })
const setups = fc.record({
  seed: seeds,
  players: fc.array(fc.constantFrom({ driver: tapper() }, { driver: masher }), { minLength: 2, maxLength: 4 }),
  rules: fc
    .record({
      lineGravity: fc.constantFrom('naive', 'cascade'),
      lineClearDelayMs: fc.constantFrom(0, 120),
      startLevel: fc.constantFrom(1, 12),
    })
    .map((options) => lively({}, options)),
})
const begin = ({ players, ...options }) => seated(players, options)

test('rows sent are rows received', () => {
  let delivered = 0
  check(25, setups, (setup) => {
    const match = begin(setup)
    match.advance(15_000)
    const attacks = match.eventsOf('attack')
    match.games.forEach((game, seat) => {
      const { pending, attack, sent, risen } = game.snapshot().garbage
      const rowsOf = (side) => sum(attacks.filter((event) => event[side] === seat).map(({ rows }) => rows))
      const cancelled = attack - sent
      expect(sum(pending.map(({ rows }) => rows)) + risen + cancelled).toBe(rowsOf('to'))
      expect(sent).toBe(rowsOf('from'))
      delivered += sent
    })
  })
  expect(delivered).toBeGreaterThan(200)
})

test('how time is cut up never matters', () => {
  check(15, setups, fc.array(fc.nat(400_000), { minLength: 40, maxLength: 40 }), (setup, cutsUs) => {
    const [whole, cut] = [begin(setup), begin(setup)]
    whole.advance(sum(cutsUs) / 1000)
    for (const us of cutsUs) cut.advance(us / 1000)
    expect(cut.events).toEqual(whole.events)
    expect(everything(cut)).toEqual(everything(whole))
    expect(encodeMatch(cut)).toBe(encodeMatch(whole))
  })
})

test('a match is restored, verified and watched as it was played, whatever its listeners did', () => {
  check(15, setups, (setup) => {
    const match = begin(setup)
    const roll = dice(setup.seed)
    match.games[0].on(({ type }) => type === 'lock' && match.games[1].act('rotateCw'))
    const moments = []
    for (let count = 0; count < 12; count++) {
      match.games[1].charge('left', roll(0, 300))
      match.games[0].setHandling({ arrMs: roll(0, 1), dasCutMs: roll(0, 20) })
      if (!roll(0, 3)) match.pause()
      match.resume()
      match.advance(roll(1, 1500))
      moments.push(everything(match))
      match.advance(1)
    }
    const text = encodeMatch(match)
    expect(everything(restoreMatch(text))).toEqual(everything(match))
    expect(verifyMatch(text, { rules: setup.rules, seed: setup.seed })).toEqual(match.snapshot())

    const playback = openMatch(text)
    const playhead = playback.playFrom(0)
    const events = []
    playhead.on((event) => events.push(event))
    for (const moment of moments) {
      playhead.advance(moment[0].timeMs - playhead.timeMs())
      expect(everything(playhead)).toEqual(moment)
      expect(everything(playback.playFrom(moment[0].timeMs))).toEqual(moment)
    }
    while (playhead.dueIn() !== null) playhead.advance(playhead.dueIn())
    expect(events).toEqual(match.events)
    expect(playback.attacks).toEqual(match.eventsOf('attack'))
  })
})

test('a local match with garbage from outside can be watched, but is not verified', () => {
  check(5, setups, (setup) => {
    const match = begin(setup)
    match.advance(500)
    match.games[1].receive({ rows: 2, hole: 0 })
    match.advance(2000)
    expect(everything(openMatch(encodeMatch(match)).playFrom(Infinity))).toEqual(everything(match))
    expectRefusal(() => verifyMatch(encodeMatch(match), { rules: setup.rules }), 'replay-mismatch', 'seat 1')
  })
})

describe('an online round', () => {
  test('verifies with late garbage, and ends on the same stacks when watched', () => {
    check(12, seeds, seatCounts, (seed, count) => {
      const { text, rules, games, placings } = playRound(seed, count)
      expect(verifyMatch(text, { rules, seed })).toMatchObject({ status: 'over', ...placings })
      const playback = openMatch(text)
      const playhead = playback.playFrom(0)
      playhead.advance(playback.durationMs)
      expect(playback.online).toBe(true)
      expect(everything(playhead).slice(1)).toEqual(games.map((game) => game.snapshot()))
    })
  })

  const differ = ([a, b]) => b && (a.rows !== b.rows || a.hole !== b.hole)
  test.each([
    ['made smaller', (batches) => batches[0].rows > 1 && (batches[0] = { ...batches[0], rows: batches[0].rows - 1 })],
    ['given another hole', (batches) => (batches[0] = { ...batches[0], hole: (batches[0].hole + 1) % 4 })],
    ['dropped', (batches) => differ(batches) && batches.shift()],
    ['invented', (batches) => batches.unshift({ rows: 33, hole: 0 })],
  ])('is refused if one batch of its garbage was %s', (_, change) => {
    check(8, seeds, seatCounts, (seed, count) => {
      let changed = false
      const { text, rules } = playRound(seed, count, (batches) => (changed ||= change(batches)))
      fc.pre(Boolean(changed))
      expectRefusal(() => verifyMatch(text, { rules }), 'replay-mismatch', 'garbage')
    })
  })

  test("is refused if the server's order lacks an attack, or has one too many", () => {
    check(6, seeds, seatCounts, fc.nat(), (seed, count, pick) => {
      const { rules, dispatcher, ...round } = playRound(seed, count)
      const attacks = dispatcher.order.filter(({ call }) => call === 'attack')
      fc.pre(attacks.length > 0)
      const attack = attacks[pick % attacks.length]
      for (const order of [dispatcher.order.filter((each) => each !== attack), [...dispatcher.order, attack]]) {
        expectRefusal(() => verifyMatch(encodeRound({ ...round, dispatcher: { order } }), { rules }), 'replay-mismatch')
      }
    })
  })
})

test('a changed text with a right checksum is read truly or refused with a BlocksError', () => {
  const match = seated([{ driver: tapper() }, { driver: masher }], { rules: lively() })
  match.advance(4000)
  const texts = [encodeMatch(match), playRound('fuzz', 2).text]
  const roll = dice('fuzz')
  const codes = new Set()
  for (let run = 0; run < 600; run++) {
    const body = texts[run % 2].slice(0, -8)
    const at = roll(13, body.length)
    const text = seal(body.slice(0, at) + writeDigit(roll(0, 63)).repeat(roll(0, 1)) + body.slice(at + roll(0, 2)))
    try {
      const playback = openMatch(text)
      expect(playback.playFrom(Infinity).snapshot()).toEqual(playback.result)
    } catch (error) {
      if (!(error instanceof BlocksError)) throw error
      codes.add(error.code)
    }
  }
  expect([...codes].sort()).toEqual(['replay-damaged', 'replay-mismatch', 'replay-version'])
})
