// The bot plays a Marathon in Node: node examples/headless.mjs [seed]
import { createGame, presets } from '@blocks/core'
import { suggest } from '@blocks/core/bot'

const game = createGame({ rules: presets.marathon(), seed: process.argv[2] })
game.on((event) => {
  if (event.type === 'levelUp') console.log(`Level ${event.level} after ${game.snapshot().pieces} pieces`)
})

while (!game.snapshot().over) {
  const choice = suggest(game)
  if (choice) for (const action of choice.actions) game.act(action)
  // No piece is in play while rows clear, so skip to the moment when the next one enters.
  else game.advance(game.dueIn())
}

const { seed, over, lines, quads, score } = game.snapshot()
console.log(`Seed ${seed}: ${over.reason} with ${lines} lines, ${quads} quads and ${score} points`)
