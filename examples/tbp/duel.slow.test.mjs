import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const path = (name) => fileURLToPath(new URL(name, import.meta.url))
const node = process.execPath
const duel = (...args) => spawnSync(node, [path('duel.mjs'), ...args], { encoding: 'utf8' })

test('the two examples play a game out, with no forfeit', () => {
  const { stdout, stderr, status } = duel('--games', '1', '--ms', '0', '--', node, path('bot.mjs'))
  const [, pieces, ...tally] = /^Game 1: .* after (\d+) pieces\nwins (\d), losses (\d), draws (\d)\n$/.exec(stdout)
  expect(Number(pieces)).toBeGreaterThan(30)
  expect(tally.toSorted()).toEqual(['0', '0', '1'])
  expect([stderr, status]).toEqual(['', 0])
}, 180_000)

test.each([
  [[node, '-e', 'console.log("hello"); process.exit(3)'], 'it exited with code 3'],
  [[path('no-such-program')], 'ENOENT'],
])('a program that does not play forfeits every game (%#)', (command, cause) => {
  const { stdout, status } = duel('--games', '2', '--', ...command)
  expect(stdout).toMatch(new RegExp(`The opponent forfeits \\(exited\\).*${cause}`))
  expect(stdout).toMatch(/\nwins 2, losses 0, draws 0\n$/)
  expect(status).toBe(0)
})

test.each([[[]], [['--games', 'many', '--', 'x']], [['--fast', '--', 'x']]])('%o gets the usage', (args) => {
  expect(duel(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage:') })
})

test('the bot reads lines with any ending, skips what is no message, and exits when its input ends', () => {
  const input = '\r\nnot JSON\r\n{"type":"rules"}\r\n'
  const { stdout, status } = spawnSync(node, [path('bot.mjs')], { input, encoding: 'utf8' })
  const said = stdout.trim().split('\n')
  expect(said.map((line) => JSON.parse(line).type)).toEqual(['info', 'ready'])
  expect(status).toBe(0)
})
