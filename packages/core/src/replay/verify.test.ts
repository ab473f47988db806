import { expect, it } from 'vitest'
import { createGame, presets } from '..'
import { encodeReplay, verifyReplay } from '.'
import { forge, HANDLING } from './testing/forge'
import { playLikeAPerson } from './testing/players'
import { refusal } from './testing/refusal'

const rules = presets.ultra()

function play(setup = {}) {
  const game = createGame({ rules, seed: 'tuesday', ...setup, record: true })
  playLikeAPerson(game, ({ pieces }) => pieces >= 12)
  game.advance(120_000)
  return { text: encodeReplay(game), snapshot: game.snapshot() }
}

const honest = play()

it('gives the last snapshot of a game under the rules and the seed', () => {
  expect(honest.snapshot.status).toBe('over')
  expect(verifyReplay(honest.text, { rules, seed: 'tuesday' })).toEqual(honest.snapshot)
})

it('compares rules and seeds by what they mean', () => {
  const reordered = Object.fromEntries(Object.entries(rules).reverse())
  expect(verifyReplay(honest.text, { rules: reordered, seed: ' TUESDAY ' })).toEqual(honest.snapshot)
  expect(verifyReplay(play({ seed: '7' }).text, { rules, seed: 7 }).seed).toBe('7')
})

it('takes any seed when none is asked for, but not when the empty one or 0 is', () => {
  expect(verifyReplay(honest.text, { rules }).seed).toBe('tuesday')
  for (const seed of ['', 0])
    expect(() => verifyReplay(honest.text, { rules, seed })).toThrow(refusal('replay-mismatch'))
})

it('shows that a game is unfinished', () => {
  expect(verifyReplay(forge({ rules }), { rules }).status).toBe('ready')
})

it.each([
  [{ rules: presets.zen() }, /other rules.*gravityMs, lock, timeLimitMs/],
  [{ rules: { ...rules, scoring: { ...rules.scoring, combo: 51 } } }, /other rules, which differ in scoring\./],
  [{ seed: 'monday' }, /"monday", not "tuesday"/],
  [{ board: 'GGGGGGGGG.' }, /starting board/],
  [{ board: '..........' }, /starting board/],
  [{ queue: 'IIII' }, /chosen queue/],
])('refuses a game with another set-up (%#)', (setup, cause) => {
  expect(() => verifyReplay(play(setup).text, { rules, seed: 'tuesday' })).toThrow(refusal('replay-mismatch', cause))
})

it.each(Object.keys(HANDLING))('takes %s from 0 to 1000, and no other', (name) => {
  const verify = (value) => verifyReplay(forge({ rules, handling: { ...HANDLING, [name]: value } }), { rules })
  for (const value of [0, 1000]) expect(verify(value).score).toBe(0)
  for (const value of [-1, 1001, null, [5]]) {
    expect(() => verify(value)).toThrow(refusal('replay-damaged', new RegExp(`handling.${name} must be`)))
  }
})

it.each([
  [undefined, 'invalid-option'],
  [{}, 'invalid-rules'],
  [{ rules: 'ultra' }, 'invalid-rules'],
  [{ rules, sead: 'tuesday' }, 'invalid-option'],
  [{ rules, seed: null }, 'invalid-seed'],
])('refuses options that would check less than was meant (%#)', (options, code) => {
  expect(() => verifyReplay(honest.text, options)).toThrow(refusal(code))
})

it('tells a listener of each event as it plays', () => {
  const game = createGame({ rules: presets.zen(), record: true })
  for (const ms of [0, 900]) {
    game.advance(ms)
    game.act('hardDrop')
  }
  const locks = []
  verifyReplay(encodeReplay(game), { rules: game.rules }, ({ type, timeMs }) => type === 'lock' && locks.push(timeMs))
  expect(locks).toEqual([0, 900])
})
