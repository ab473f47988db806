import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ACT, argumentFor, codeOf, FINISH, HANDLING, inputAt, PAUSE, RECEIVE, timeOf } from '../game/input-log'
import { openMatch, verifyMatch } from '../match'
import { attackOnce, lively } from '../match/testing/matches'
import { createNetwork } from './testing/network'

const check = (numRuns, ...rest) => fc.assert(fc.property(...rest), { seed: 1, numRuns })
const seeds = fc.nat().map(String)
const delays = fc.integer({ min: 0, max: 200 }).map((half) => 2 * half)

/** Everyone sees the server's result and the stacks of its replay, which verifies. */
function expectAgreement({ rules, results }, people) {
  const result = results.at(-1)
  const { winner, places } = result
  expect(verifyMatch(result.replay, { rules })).toMatchObject({ status: 'over', winner, places })
  const stacks = openMatch(result.replay).seats.map((seat) => seat.atTime(Infinity).snapshot())
  for (const person of people) {
    const { status, round } = person.view()
    expect([status, round.result]).toEqual(['over', result])
    expect(round.games.map((game) => game.snapshot())).toEqual(stacks)
  }
}

test('through delay, jitter, stalls and reconnections, all end on the same stacks, and nobody honest is put out', () => {
  const seen = { takenOver: 0, attack: 0, rejoined: 0 }
  check(30, seeds, fc.array(delays, { minLength: 2, maxLength: 5 }), (seed, delaysMs) => {
    const network = createNetwork({ seed })
    const { roll } = network
    const people = delaysMs.map((delayMs, index) =>
      network.addPerson(`key ${index}`, { delayMs, handling: { arrMs: index }, clockRate: roll(990, 1010) / 1000 }),
    )
    network.begin()
    for (const person of people) person.isPlaying = true
    while (!network.results.length) {
      const person = people[roll(0, people.length - 1)]
      const trouble = roll(0, 9)
      if (!person.isConnected || trouble === 0) {
        person.connect()
        seen.rejoined++
      } else if (trouble === 1) person.disconnect()
      else if (trouble === 2) person.stalledUntil = network.now() + roll(100, 8000)
      else if (trouble === 3) person.frozenUntil = network.now() + roll(100, 8000)
      network.run(roll(100, 2000))
    }
    for (const person of people) if (!person.isConnected) person.connect()
    network.run(9000)

    expect(network.results[0].forfeits).toEqual([])
    expectAgreement(network, people)
    for (const { type } of people.flatMap(({ heard }) => heard)) if (type in seen) seen[type]++
  })
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10)
})

describe('a client loses the round, and harms no one else, if it', () => {
  const withInputs = (message, ...inputs) => ({
    ...message,
    inputs: [...message.inputs, ...inputs.map((input) => inputAt(message.timeMs, ...input))],
  })
  const alterGarbage = (message) => ({
    ...message,
    inputs: message.inputs.map((input) =>
      codeOf(input) === RECEIVE ? inputAt(timeOf(input), RECEIVE, argumentFor(1, 31)) : input,
    ),
  })

  test.each([
    ['invents garbage', 'garbage', (message) => withInputs(message, [RECEIVE, argumentFor(39, 0)])],
    ['alters garbage', 'garbage', alterGarbage],
    ['pauses', 'pause', (message) => withInputs(message, [PAUSE])],
    ['runs ahead', 'ahead', (message) => ({ ...message, timeMs: message.timeMs + 2500 })],
    ['floods its game', 'flood', (message) => withInputs(message, ...Array(240).fill([ACT + 6]))],
    ['claims to have won', 'nonsense', (message) => withInputs(message, [FINISH])],
    ['sends an unknown action', 'nonsense', (message) => withInputs(message, [ACT + 15])],
    ['sends a handling out of range', 'nonsense', (message) => withInputs(message, [HANDLING, argumentFor(1023, 0)])],
    ['turns its clock back', 'nonsense', (message) => ({ ...message, timeMs: 0 })],
    ['sends what is no message', 'nonsense', (message) => ({ ...message, inputs: 'all of them' })],
  ])('%s', (_, reason, change) => {
    check(3, seeds, delays, (seed, delayMs) => {
      const network = createNetwork({ seed })
      const tamper = (message) => (message.type === 'play' && message.timeMs > 1000 ? change(message) : message)
      const cheat = network.addPerson('cheat', { delayMs, tamper })
      const honest = ['a', 'b'].map((key) => network.addPerson(key, { delayMs }))
      network.begin()
      for (const person of honest) person.isPlaying = true
      const { forfeits, places } = network.finish()
      fc.pre(change !== alterGarbage || cheat.events.some(({ to }) => to === 0))
      expect([forfeits, places[0]]).toEqual([[{ seat: 0, reason }], 3])
      expectAgreement(network, honest)
    })
  })
})

test('lag does not pay: whoever went out first in game time loses, however late that is heard', () => {
  check(10, seeds, fc.integer({ min: 1500, max: 4000 }), (seed, stallMs) => {
    const network = createNetwork({ seed })
    const [laggard, other] = [network.addPerson('a'), network.addPerson('b')]
    network.begin()
    network.run(500)
    laggard.stalledUntil = network.now() + stallMs
    network.run(200)
    laggard.game().end()
    network.run(500)
    other.game().end()
    network.run(500)
    expect(network.results).toEqual([])
    expect(network.finish().winner).toBe(1)
    expectAgreement(network, [laggard, other])
  })
})

describe('garbage that is kept from a game', () => {
  const takeovers = (person) => person.heard.filter(({ type }) => type === 'takenOver').length

  /** Attacks the first seat once, and gives the time from the attack to the garbage's arrival in that seat's game. */
  function attackFirstSeat(seed, targetOptions, stallMs = 0) {
    const network = createNetwork({ seed, rules: { ...lively(), gravityMs: null } })
    const [target, attacker] = [network.addPerson('target', targetOptions), network.addPerson('attacker')]
    network.begin()
    network.run(network.roll(500, 1500))
    target.stalledUntil = network.now() + stallMs
    attackOnce(attacker.game())
    fc.pre(!attacker.game().snapshot().over)
    const attackedAt = attacker.game().snapshot().timeMs
    network.run(9000)
    attacker.game().end()
    const { winner, forfeits, replay } = network.finish()
    network.run(1000)
    expect([winner, forfeits]).toEqual([0, []])
    expectAgreement(network, [target, attacker])

    const seat = openMatch(replay).seats[0]
    let lateMs = 0
    while (lateMs < 9000 && !seat.atTime(attackedAt + lateMs).snapshot().garbage.pending.length) lateMs += 20
    return { lateMs, target }
  }

  test('is in it within a second, however long its client sits on it', () => {
    check(10, seeds, delays, fc.integer({ min: 1200, max: 8000 }), (seed, delayMs, sitsMs) => {
      // The attacker's own link and clock account for the rest.
      expect(attackFirstSeat(seed, { delayMs, sitsMs }).lateMs).toBeLessThanOrEqual(1060)
    })
  })

  test('by a stalled connection is in it as soon, and its player plays on', () => {
    check(10, seeds, delays, fc.integer({ min: 1200, max: 7000 }), (seed, delayMs, stallMs) => {
      expect(attackFirstSeat(seed, { delayMs }, stallMs).lateMs).toBeLessThanOrEqual(1060)
    })
  })

  test('by a slow connection, or a brief stall, costs its player no input', () => {
    check(10, seeds, fc.constantFrom(0, 400, 1200), fc.integer({ min: 0, max: 800 }), (seed, delayMs, stallMs) => {
      expect(takeovers(attackFirstSeat(seed, { delayMs }, stallMs).target)).toBe(0)
    })
  })
})
