import assert from 'node:assert/strict'
import { createGame, presets } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { encodeReplay, verifyReplay } from '@blocks/core/replay'
import { figure, heading, line, verdict } from '../report.mjs'
import { heapBytes, race } from './measure.mjs'

/** With no preview to plan for, the bot is quick enough to steer a million pieces; the large well keeps it alive. */
const rules = { ...presets.zen({ height: 40, hold: false }), previews: 0, softDrop: null }
const newGame = () => createGame({ rules, seed: 'bench' })

export function scaling() {
  heading('Ten times the pieces')
  const guide = newGame()
  const lists = Array.from({ length: 100_000 }, () => {
    const { actions } = suggest(guide)
    actions.forEach(guide.act)
    return actions
  })
  const playing = (count) => {
    const actions = lists.slice(0, count).flat()
    return () => {
      const game = newGame()
      return () => actions.forEach(game.act)
    }
  }
  const { short, long } = race({ short: playing(10_000), long: playing(100_000) })
  verdict('100,000 against 10,000', `${figure(long / short)}× the time, at most 12×`, long / short <= 12)
}

export function heap() {
  heading('The heap over a million pieces, with a listener and snapshots')
  const game = newGame()
  game.on(() => {})
  game.subscribe(game.snapshot)
  function playTo(pieces) {
    while (game.snapshot().pieces < pieces) suggest(game).actions.forEach(game.act)
    return heapBytes()
  }
  const [before, after] = [playTo(50_000), playTo(1_050_000)]
  // A leak of a single byte for each piece would be four times this.
  verdict('growth', `${figure((after - before) / 1000)} kB, at most 250 kB`, after - before <= 250_000)
}

/** A Marathon at two pieces a second. */
export function recordMarathon() {
  const options = { rules: presets.marathon(), seed: 'bench' }
  const game = createGame({ ...options, record: true })
  while (!game.snapshot().over) {
    for (const action of suggest(game)?.actions ?? []) {
      game.press(action)
      game.release(action)
    }
    game.advance(500)
  }
  return { game, options, text: encodeReplay(game) }
}

export function verifying() {
  heading('verifyReplay')
  const { game, options, text } = recordMarathon()
  const { pieces, timeMs } = game.snapshot()
  assert.deepEqual(verifyReplay(text, options), game.snapshot())
  const { ms } = race({ ms: () => () => verifyReplay(text, options) })
  line(`${pieces} pieces, ${figure(timeMs / 1000)} s`, `${figure(ms)} ms, ${figure(timeMs / ms)}× real time`)
}
