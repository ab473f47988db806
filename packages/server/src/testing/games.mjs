import { createGame } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { encodeReplay } from '@blocks/core/replay'

/** The replay of a run, as `play` plays it. */
export function record({ rules, seed }, play, options) {
  const game = createGame({ rules, seed, record: true, ...options })
  game.start()
  play(game)
  return encodeReplay(game)
}

/** One piece in 100 ms. It scores the same as any other such game of its seed, less one for each of `lessPoints`. */
export const shortGame = (run, lessPoints = 0) =>
  record(run, (game) => {
    for (let step = 0; step < lessPoints; step++) game.act('softDrop')
    game.advance(100)
    game.act('hardDrop')
    game.end()
  })

/** The bot, with a piece every `paceMs`, until the game is over or `pieces` are placed. */
export const botGame = (run, paceMs, pieces = Infinity) =>
  record(run, (game) => {
    while (!game.snapshot().over && game.snapshot().pieces < pieces) {
      game.advance(paceMs)
      for (const action of suggest(game)?.actions ?? []) game.act(action)
    }
    game.end()
  })

/** A game that counts, and is too long for the thread of the short ones. It takes 45 s. */
export const longGame = (run) =>
  record(run, (game) => {
    for (let step = 1; step <= 1800; step++) {
      game.act(step % 2 ? 'left' : 'right')
      game.advance(25)
      if (step % 300 === 0) game.act('hardDrop')
    }
    game.end()
  })

/** The dearest replay of its length: every press sends the piece across the well. It is refused only once it has been played. */
export const dearestGame = (run, length) =>
  record(
    run,
    (game) => {
      for (let written = 1000; written < length; written += 8) {
        for (const key of ['left', 'right']) {
          game.press(key)
          game.release(key)
        }
      }
      game.advance(100)
      game.act('hardDrop')
      game.end()
    },
    { handling: { dasMs: 0, arrMs: 0 } },
  )
