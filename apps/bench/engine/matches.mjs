import assert from 'node:assert/strict'
import { suggest } from '@blocks/core/bot'
import { createMatch, encodeMatch, verifyMatch, versusRules } from '@blocks/core/match'
import { figure, heading, verdict } from '../report.mjs'
import { race } from './measure.mjs'

const TARGET = 20_000
const LONGEST_MS = 180_000

/** Taps out the bot's choice for each piece, with every key going down and up in a millisecond of its own. */
const tapper = (pieceMs) => ({
  sit({ game }) {
    let inputs = []
    let waitMs = pieceMs
    return {
      play() {
        if (!inputs.length) {
          const { actions } = suggest(game, { nodes: 100 })
          inputs = actions.flatMap((action) => [() => game.press(action), () => game.release(action)])
          waitMs = Math.round(pieceMs / inputs.length)
        }
        inputs.shift()()
        return waitMs
      },
    }
  },
})

export function matches() {
  heading('verifyMatch, two players at two pieces a second')
  const options = { rules: versusRules(), seed: 'bench' }
  const match = createMatch({ ...options, record: true, players: [{ driver: tapper(480) }, { driver: tapper(520) }] })
  match.start()
  match.advance(LONGEST_MS)
  const text = encodeMatch(match)
  const { timeMs } = match.snapshot()
  const [left, right] = match.games.map((game) => game.snapshot())
  assert.ok(left.garbage.risen && right.garbage.risen, 'A match without garbage would prove little.')
  assert.deepEqual(verifyMatch(text, options), match.snapshot())
  // A server that verifies matches has long been compiled, which takes more runs than the race's own warm-up.
  for (let run = 0; run < 50; run++) verifyMatch(text, options)
  const { ms } = race({ ms: () => () => verifyMatch(text, options) })
  verdict(
    `${left.pieces + right.pieces} pieces, ${figure(timeMs / 1000)} s`,
    `${figure(ms)} ms, ${figure(timeMs / ms)}× real time, at least ${figure(TARGET)}×; ${figure(text.length)} characters`,
    timeMs / ms >= TARGET,
  )
}
