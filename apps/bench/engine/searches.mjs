import assert from 'node:assert/strict'
import { createGame, presets } from '@blocks/core'
import { placements, suggest } from '@blocks/core/bot'
import { plainSearch, textOf } from '../../../packages/core/src/bot/testing/plain-search.mjs'
import { playOut } from '../bot/play.mjs'
import { compare, figure, heading, line } from '../report.mjs'
import { race } from './measure.mjs'

const POSITIONS = 35

/** Positions from the middle of one game, each with a piece that has just entered. */
function midGame(rules) {
  const game = createGame({ rules: { ...rules, lineClearDelayMs: 0 }, seed: 'bench' })
  playOut(game, suggest, 20)
  const games = []
  while (games.length < POSITIONS) {
    // A stage's break has no piece.
    if (playOut(game, suggest, 1).active) games.push(game.clone())
  }
  return games
}

/** The median milliseconds a call, for entrants of the form `[games, call]`. */
function perCall(entrants) {
  const works = Object.entries(entrants).map(([name, [games, call]]) => [
    name,
    () => () => games.forEach((game) => call(game)),
  ])
  const times = race(Object.fromEntries(works))
  return Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, ms / POSITIONS]))
}

export function searches() {
  const marathon = midGame(presets.marathon())
  heading('placements in mid-game, a call')
  for (const game of marathon) {
    assert.deepEqual(new Set(placements(game).map(({ cells }) => textOf(cells))), new Set(plainSearch(game).keys()))
  }
  compare(perCall({ Blocks: [marathon, placements], 'plain search': [marathon, plainSearch] }), 20)

  heading('Calls a second')
  const times = perCall({
    'suggest, Rush': [midGame(presets.rush()), suggest],
    'suggest, Marathon': [marathon, suggest],
    clone: [marathon, (game) => game.clone()],
  })
  for (const [name, ms] of Object.entries(times)) line(name, figure(1000 / ms))
}
