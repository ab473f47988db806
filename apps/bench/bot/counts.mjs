// Counts placement sequences five pieces deep with the built bot, which is too slow for the tests.
import { createGame, presets } from '@blocks/core'
import { placements } from '@blocks/core/bot'
import { countSequences, SEQUENCES } from '../../../packages/core/src/bot/testing/count-sequences.mjs'
import { heading, verdict } from '../report.mjs'

for (const [queue, counts] of Object.entries(SEQUENCES)) {
  heading(queue)
  const game = createGame({ rules: presets.sprint({ hold: false }), queue })
  counts.forEach((expected, index) => {
    const count = countSequences(game, placements, index + 1)
    verdict(`depth ${index + 1}`, `${count}, expected ${expected}`, count === expected)
  })
}
