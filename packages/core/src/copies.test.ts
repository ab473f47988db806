import { expect, test, vi } from 'vitest'
import { botDriver, placements, suggest } from './bot'
import { writeFumen } from './fumen'
import * as core from './index'
import * as matches from './match'
import * as puzzles from './puzzle'
import { analyzeGame, encodeReplay } from './replay'

// A page with the one-script widget has two copies of the engine, and so has a program that both imports and requires it.
vi.resetModules()
const other = { core: await import('./index'), matches: await import('./match'), puzzles: await import('./puzzle') }
const own = { core, matches, puzzles }

test('the two copies share nothing', () => {
  expect(other.core.createGame).not.toBe(core.createGame)
})

test.each([
  ['placements', placements],
  ['suggest', suggest],
  ['suggest with a budget', (game) => suggest(game, { nodes: 2000 })],
  ['encodeReplay', encodeReplay],
  ['analyzeGame', analyzeGame],
  ['writeFumen', writeFumen],
])('%s gives the same for a game of another copy', (_, call) => {
  const [ours, theirs] = [own, other].map((copy) => {
    const game = copy.core.createGame({ rules: copy.matches.versusRules(), seed: 'copies', record: true })
    for (const action of ['left', 'hardDrop', 'hold']) game.act(action)
    return call(game)
  })
  expect(theirs).toEqual(ours)
})

test('the bot plays the same in a match of another copy', () => {
  const [ours, theirs] = [own, other].map((copy) => {
    const match = copy.matches.createMatch({ seed: 'copies', record: true, players: [{}, { driver: botDriver() }] })
    match.start()
    match.advance(5000)
    return matches.encodeMatch(match)
  })
  expect(theirs).toBe(ours)
})

test('the solver solves a puzzle of another copy', () => {
  const game = other.puzzles.createPuzzle({ board: '', queue: 'OLJLJ', goal: { perfect: true } })
  expect(puzzles.solve(game).status).toBe('solved')
})
