import { expect, test } from 'vitest'
import { createMatch, encodeMatch, restoreMatch, verifyMatch, versusRules } from '../match/index'
import { botDriver } from './index'

function startMatch(levels, rules = versusRules()) {
  const players = levels.map((level) => (level ? { driver: botDriver({ level }) } : {}))
  const match = createMatch({ rules, seed: 'driver', record: true, players })
  match.start()
  return match
}

/** Without garbage or gravity, nothing hurries the bot, and its idle opponent lasts. */
const calm = { ...versusRules(), gravityMs: null, attack: { ...versusRules().attack, delayMs: 60_000 } }

test.each([
  [1, 0.5],
  [10, 3],
])('level %i places %f pieces a second', (level, pace) => {
  const match = startMatch([null, level], calm)
  match.advance(6010)
  expect(match.games[1].snapshot().pieces).toBe(6 * pace)
})

test('it spreads its inputs over time, and none is refused', () => {
  const match = startMatch([null, 3], calm)
  const events = []
  match.games[1].on((event) => events.push(event))
  match.advance(30_000)
  const taps = events.filter(({ type, dx }) => type === 'rotate' || dx)
  expect(taps.length).toBeGreaterThan(40)
  expect(new Set(taps.map(({ timeMs }) => timeMs)).size).toBe(taps.length)
  expect(events.filter(({ type }) => type === 'refused')).toEqual([])
})

test('neither the cutting of time nor thinking ahead changes a match', () => {
  const whole = startMatch([10, 2])
  whole.advance(3200)
  const cut = startMatch([10, 2])
  let slices = 0
  for (let step = 0; step < 400; step++) {
    cut.advance(8)
    for (let left = (step % 7) * 20; left > 0 && cut.think(); left--) slices++
  }
  expect(slices).toBeGreaterThan(400)
  expect(encodeMatch(cut)).toBe(encodeMatch(whole))
})

test('a higher level wins, and the match verifies', () => {
  const match = startMatch([3, 7])
  match.advance(600_000)
  expect(match.snapshot()).toMatchObject({ status: 'over', winner: 1 })
  expect(verifyMatch(encodeMatch(match), { rules: versusRules() }).winner).toBe(1)
})

test.each([5003, 5400, 5690])('a match that is restored at %i ms plays on at the same pace', (timeMs) => {
  const match = startMatch([null, 7], calm)
  match.advance(timeMs)
  const restored = restoreMatch(encodeMatch(match), { drivers: [null, botDriver({ level: 7 })] })
  restored.resume()
  for (const each of [match, restored]) each.advance(20_000)
  expect(Math.abs(restored.games[1].snapshot().pieces - match.games[1].snapshot().pieces)).toBeLessThanOrEqual(1)
  expect(verifyMatch(encodeMatch(restored), { rules: calm }).timeMs).toBe(timeMs + 20_000)
})

test.each([
  ['at the fastest gravity', { startLevel: 15 }],
  ['with delays', { lineClearDelayMs: 300, lineGravityDelayMs: 20 }],
  ['with pentominoes', { pieces: 'pentominoes', width: 12 }],
  ['without hold, under cascade gravity', { hold: false, lineGravity: 'cascade' }],
])('it clears lines and lasts %s', (_, options) => {
  const match = startMatch([7, 7], { ...versusRules(options), attack: calm.attack })
  match.advance(40_000)
  expect(match.snapshot().status).toBe('playing')
  expect(match.games[0].snapshot().lines).toBeGreaterThan(15)
})

test.each([1, 2, 3, 4])('level %i steers the pieces that follow one which locked by itself', (level) => {
  const match = startMatch([level, level], { ...versusRules({ startLevel: 15 }), attack: calm.attack })
  match.advance(20_000)
  expect(match.snapshot().status).toBe('playing')
  expect(match.games[0].snapshot().lines).toBeGreaterThan(5)
})

test.each([0, 11, 2.5, '5'])('the level %o is refused', (level) => {
  expect(() => botDriver({ level })).toThrow('level must be a whole number from 1 to 10')
})
