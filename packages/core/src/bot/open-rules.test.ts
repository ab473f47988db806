import { expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { botDriver } from './index'

function playFor(rules, seed, ms) {
  const game = createGame({ rules, seed })
  const pilot = botDriver({ level: 8 }).sit({ game, index: 0, seed })
  game.start()
  while (!game.snapshot().over && game.snapshot().timeMs < ms) game.advance(Math.min(ms, Math.max(1, pilot.play())))
  return game.snapshot()
}

const ODD = { A: 'X', C: 'XX/X.', K: ['X./.X', '.X/X.'], P: '.X./XXX/.X.', U: 'X.X/XXX/...' }

test.each([
  ['Classic at level 19', presets.classic({ startLevel: 19 })],
  ['Survival', presets.survival()],
  ['instant gravity', { ...presets.marathon({ entryDelayMs: 100, earlyTurns: true }), gravityMs: [0] }],
  ['odd shapes', presets.marathon({ pieces: ODD })],
])('the bot keeps up in %s', (_, rules) => {
  const { over, lines, rows } = playFor(rules, 'open', 60_000)
  expect(over).toBeNull()
  expect(lines).toBeGreaterThan(20)
  expect(rows[14]).toBe('..........')
})
