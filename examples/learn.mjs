// Learns to clear lines from nothing, by the cross-entropy method: node examples/learn.mjs [seed]
//
// A player is one weight for each feature of a move. Each generation tries players around the present guess, and the
// best of them make the next guess.
import { presets } from '@blocks/core'
import { createEnv } from '@blocks/core/env'

const GENERATIONS = 8
const PLAYERS = 40
const SURVIVORS = 8
const MAX_PIECES = 250

const seed = process.argv[2] ?? 'learn'
// A low well with no hold shows a bad player up quickly.
const env = createEnv({ rules: presets.zen({ height: 10, hold: false }), seed })
const FEATURES = Object.keys(env.moves()[0].features)

// A small seeded generator, so that a run can be repeated.
let state = 1
function uniform() {
  state = (state * 48_271) % 2_147_483_647
  return state / 2_147_483_647
}
const gaussian = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform())
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

function play(weights, deal, maxPieces) {
  const worthOf = ({ features }) => FEATURES.reduce((sum, name, at) => sum + weights[at] * features[name], 0)
  env.reset(deal)
  for (let piece = 0; piece < maxPieces && env.moves().length; piece++) {
    const worths = env.moves().map(worthOf)
    env.step(worths.indexOf(Math.max(...worths)))
  }
  return env.game.snapshot().lines
}

let centre = FEATURES.map(() => 0)
let spread = FEATURES.map(() => 1)
console.log(`Before learning: ${play(centre, `${seed} test`, 1000)} lines`)
for (let generation = 1; generation <= GENERATIONS; generation++) {
  const players = Array.from({ length: PLAYERS }, () => {
    const weights = centre.map((weight, at) => weight + spread[at] * gaussian())
    return { weights, lines: play(weights, `${seed} ${generation}`, MAX_PIECES) }
  })
  const best = players.toSorted((a, b) => b.lines - a.lines).slice(0, SURVIVORS)
  centre = FEATURES.map((_, at) => mean(best.map(({ weights }) => weights[at])))
  // A little extra spread keeps it from settling too soon.
  spread = centre.map((weight, at) => 0.1 + Math.sqrt(mean(best.map(({ weights }) => (weights[at] - weight) ** 2))))
  console.log(`Generation ${generation}: ${mean(players.map(({ lines }) => lines)).toFixed(1)} lines a game`)
}
console.log(FEATURES.map((name, at) => `${name} ${centre[at].toFixed(2)}`).join(', '))
console.log(`After learning: ${play(centre, `${seed} test`, 1000)} lines`)
