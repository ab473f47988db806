import { once } from 'node:events'
import { createGame, presets } from '@blocks/core'
import { encodeReplay } from '@blocks/core/replay'
import { onTestFinished } from 'vitest'
import { createScoreServer } from './server.js'

/** Starts a server for one test, and gives its address. */
export async function startServer(options) {
  const server = createScoreServer(options).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  return `http://127.0.0.1:${server.address().port}`
}

/** Plays a short game, which scores a point for each step of soft drop. */
export function play(seed, { points = 5, timeMs = 100, finish = (game) => game.end(), ...setup } = {}) {
  const game = createGame({ rules: presets.ultra(), seed, ...setup, record: true })
  for (let step = 0; step < points; step++) game.act('softDrop')
  game.advance(timeMs)
  finish(game)
  return { replay: encodeReplay(game), snapshot: game.snapshot() }
}
