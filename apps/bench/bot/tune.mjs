// Tunes the bot's weights for survival by the cross-entropy method, and prints them for `CAREFUL` in
// packages/core/src/bot/weights.ts. Everything is seeded, so a run gives the same weights on any machine.
import { importBundled } from '../import-bundled.mjs'
import { playOut } from './play.mjs'

const GENERATIONS = 7
const CANDIDATES = 24
const SURVIVORS = 6
const PIECES_PER_CANDIDATE = 6000

/** So low that the bot loses every thousand pieces or so, which gives a short run enough losses to learn from. */
const HEIGHT = 6

/** Thiery and Scherrer's weights for the eight published features, and a guess for the ninth. */
const START = {
  landingHeight: -12.63,
  erodedCells: 6.6,
  rowTransitions: -9.22,
  columnTransitions: -19.77,
  holes: -13.08,
  wells: -10.49,
  holeDepth: -1.61,
  rowsWithHoles: -24.04,
  blockedEntries: -200,
}
const NAMES = Object.keys(START)

// The weights are private to the package, so this bundles its source to reach them.
const { createGame, presets, suggest, CAREFUL, createRandom, below } = await importBundled(
  ...['index', 'random', 'bot/index', 'bot/weights'].map((file) => `../../packages/core/src/${file}`),
)

const random = createRandom('tune', 0)
const uniform = () => (below(random, 2 ** 30) + 0.5) / 2 ** 30
const gaussian = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform())
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

/** A candidate scales each starting weight by e to the power of one number, so no weight changes its sign. */
const weightsOf = (powers) =>
  Object.fromEntries(NAMES.map((name, at) => [name, Number((START[name] * Math.exp(powers[at])).toPrecision(3))]))

function lossesOf(powers, generation) {
  Object.assign(CAREFUL, weightsOf(powers))
  let losses = 0
  for (let left = PIECES_PER_CANDIDATE; left > 0;) {
    const game = createGame({ rules: presets.rush({ height: HEIGHT }), seed: `tune ${generation} ${losses}` })
    const { pieces, over } = playOut(game, suggest, left)
    left -= pieces
    if (over) losses++
  }
  return losses
}

let centre = NAMES.map(() => 0)
for (let generation = 0; generation < GENERATIONS; generation++) {
  // The spread narrows on a schedule: measured from so few noisy survivors, it would collapse too soon.
  const spread = 0.7 * 0.9 ** generation
  const ranked = Array.from({ length: CANDIDATES }, () => centre.map((power) => power + spread * gaussian()))
    .map((powers) => ({ powers, losses: lossesOf(powers, generation) }))
    .sort((a, b) => a.losses - b.losses)
  centre = NAMES.map((_, at) => mean(ranked.slice(0, SURVIVORS).map(({ powers }) => powers[at])))
  console.log(`Generation ${generation + 1}: ${mean(ranked.map(({ losses }) => losses)).toFixed(1)} losses a candidate`)
}
console.log(weightsOf(centre))
