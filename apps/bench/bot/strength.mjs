// How well the built bot plays, on seeds that tuning never uses.
import { createGame, presets } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { figure, heading, line, verdict } from '../report.mjs'
import { playOut } from './play.mjs'

const MARATHONS = 50
const LOSSES = 20

function marathon(seed) {
  const game = createGame({ rules: presets.marathon(), seed })
  let difficult = 0
  game.on((event) => {
    if (event.type === 'clear' && (event.lines >= 4 || event.spin !== 'none')) difficult += event.lines
  })
  const { over, lines } = playOut(game, suggest)
  return { finished: over.reason === 'finished', percent: (100 * difficult) / lines }
}

heading('Marathon')
const games = Array.from({ length: MARATHONS }, (_, index) => marathon(`points ${index}`))
const finished = games.filter((game) => game.finished).length
const percents = games.map((game) => game.percent)
const [least, mean] = [Math.min(...percents), percents.reduce((a, b) => a + b) / MARATHONS]
verdict('finished', `${finished} of ${MARATHONS}`, finished === MARATHONS)
verdict('lines from quads or spins', `mean ${figure(mean)}%, least ${figure(least)}%, target 50%`, least >= 50)

heading('Rush in a well 8 tall, until it loses')
let total = 0
for (let index = 0; index < LOSSES; index++) {
  const { lines } = playOut(createGame({ rules: presets.rush({ height: 8 }), seed: `survival ${index}` }), suggest)
  line(`game ${index + 1}`, `${lines.toLocaleString('en')} lines`)
  total += lines
}
verdict('lines for each loss', `${figure(total / LOSSES)}, target 10,000`, total / LOSSES >= 10_000)
