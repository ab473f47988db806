import { createGame, presets } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { encodeReplay } from '@blocks/core/replay'

/** A finished Sprint of twenty pieces, one a second, and its stack after each lock. */
export function recordGame() {
  const game = createGame({ rules: presets.sprint({ width: 6 }), seed: 'tuesday', record: true })
  const snapshots = [game.snapshot()]
  let clears = 0
  game.on((event) => (clears += Number(event.type === 'clear')))
  game.start()
  while (snapshots.length <= 20) {
    game.advance(1000)
    for (const action of suggest(game).actions) game.act(action)
    snapshots.push(game.snapshot())
  }
  game.advance(500)
  game.end()
  return { replay: encodeReplay(game), snapshots, clears, ending: game.snapshot() }
}
