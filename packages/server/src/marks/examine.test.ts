import { presets } from '@blocks/core'
import { suggest, suggestions } from '@blocks/core/bot'
import { expect, it } from 'vitest'
import { dice, playLikeAPerson } from '../../../core/src/replay/testing/players'
import { botGame, record, shortGame } from '../testing/games.mjs'
import examine from './examine'

const run = { rules: presets.ultra(), seed: 'marks' }

/** Takes one of the best few moves at random, and waits as `pause` says before each piece and each key. */
const ownMoves = (pause) =>
  record(run, (game) => {
    const roll = dice(1)
    while (!game.snapshot().over && game.snapshot().pieces < 40) {
      game.advance(pause.piece(roll))
      const choices = suggestions(game)
      for (const action of choices[roll(0, choices.length - 1)]?.actions ?? []) {
        game.advance(pause.key(roll, action))
        game.act(action)
      }
    }
    game.end()
  })
const uneven = { piece: (roll) => roll(400, 900), key: (roll) => roll(40, 120) }

it('marks the bot’s own moves, however they are timed and however hard it looked', () => {
  expect(examine(botGame(run, 500, 40))).toEqual(['bot', 'timing'])
  expect(examine(record(run, (game) => playLikeAPerson(game, ({ pieces }) => pieces >= 40)))).toEqual(['bot'])
  const driven = record(run, (game) => {
    while (game.snapshot().pieces < 40) {
      game.advance(500)
      for (const action of suggest(game, { nodes: 2000 })?.actions ?? []) game.act(action)
    }
  })
  expect(examine(driven)).toContain('bot')
})

it('marks pieces that are placed in an instant, or to a beat', () => {
  expect(examine(ownMoves({ ...uneven, key: () => 0 }))).toEqual(['timing'])
  expect(examine(ownMoves({ piece: () => 0, key: (_, action) => (action === 'hardDrop' ? 600 : 0) }))).toEqual([
    'timing',
  ])
})

it('does not mark good moves that are a player’s own, a short game, or what it cannot read', () => {
  for (const replay of [ownMoves(uneven), shortGame(run), '']) expect(examine(replay)).toEqual([])
})
