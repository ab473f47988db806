// Tunes the fighter by self-play with garbage, and rewrites packages/core/src/bot/fight/weights.ts. It is seeded, so
// a run gives the same weights on any machine.
//
// The bot learns from its own search. While two bots fight, a few rival positions are taken from one depth of a search,
// and each is searched in turn with the pieces that really follow. The weights are then fitted so that the differences
// between the rivals' worths are those that the deeper look found. Every move teaches something, win or lose.
import { createFit } from './tuning/fit.mjs'
import { createPlayer, IN_SIGHT, search } from './tuning/self-play.mjs'
import { source } from './tuning/source.mjs'
import { canonical, startingWeights } from './tuning/start.mjs'
import { termsOf } from './tuning/terms.mjs'
import { writeWeights } from './tuning/write.mjs'

const { below, createRandom, INTEREST, ROW, Size, Table, WEIGHTS } = source

/** Early rounds are quick and soon forgotten. Later ones search wider, and keep more of what went before. */
const STAGES = [
  { rounds: 8, nodes: 1200, memory: 0.5 },
  { rounds: 8, nodes: 2000, memory: 0.75 },
  { rounds: 10, nodes: 4000, memory: 0.92 },
]

/** A round has a match for each of these: the percent of its attacks that arrive. Not every opponent is strong. */
const PERCENTS_DELIVERED = [0, 0, 30, 100]
const TURNS_PER_MATCH = 400
const RIVALS = 5

/** How many samples a starting weight counts for. */
const PULL = 8

/** A surprise counts for no more than this, so that a rare disaster does not drown the rest. */
const MAX_SURPRISE = 6 * ROW

const random = createRandom('tune fight', 0)
const prior = startingWeights()
const weights = prior.slice()
const fit = createFit(Table.End)

/** A position's terms and worth, and the worth that a search from it finds. */
function study(node, queue, nodes) {
  const terms = termsOf(node, queue)
  const worth = [...terms].reduce((sum, [index, count]) => sum + WEIGHTS[index] * count, 0)
  const found = search(node, queue, nodes)
  return { terms, worth, target: found ? found.worth / INTEREST ** IN_SIGHT : -Infinity }
}

function learn(a, b) {
  const expected = a.worth - b.worth
  const surprise = Math.max(-MAX_SURPRISE, Math.min(MAX_SURPRISE, a.target - b.target - expected))
  // Both lose.
  if (Number.isNaN(surprise)) return
  const terms = new Map(a.terms)
  for (const [index, count] of b.terms) terms.set(index, (terms.get(index) ?? 0) - count)
  fit.add(new Map([...terms].filter(([, count]) => count)), expected + surprise)
}

function pickRivals(frontier) {
  const ranks = Array.from({ length: frontier.size }, (_, rank) => rank)
  return Array.from({ length: Math.min(RIVALS, ranks.length) }, () => {
    const node = new Int32Array(Size.Node)
    frontier.read(ranks.splice(below(random, ranks.length), 1)[0], node)
    return node
  })
}

/** Chooses a player's move, and learns from rivals at one depth of that search. */
function think(player, nodes) {
  const queue = player.upcoming()
  const depth = 1 + below(random, IN_SIGHT)
  let rivals = []
  const found = search(player.node, queue.slice(0, IN_SIGHT), 2 * nodes, (beam) => {
    if (beam.used === depth + 1) rivals = pickRivals(beam.best)
  })
  const studies = rivals.map((node) => study(node, queue.slice(depth, depth + IN_SIGHT), nodes))
  studies.forEach((rival, index) => learn(rival, studies.at(index - 1)))
  return found?.first
}

/** Gives the attack a piece. */
function playMatch(percentDelivered, nodes) {
  const players = [createPlayer(random), createPlayer(random)]
  let attack = 0
  let turn = 0
  for (; turn < TURNS_PER_MATCH; turn++) {
    const player = players[turn % 2]
    const first = think(player, nodes)
    const result = first && player.play(first)
    if (!result) break
    attack += result.attack
    if (result.sent && below(random, 100) < percentDelivered) players[1 - (turn % 2)].receive(result.sent)
  }
  return attack / turn
}

const adoptWeights = () => weights.forEach((_, index) => (WEIGHTS[index] = Math.round(weights[canonical(index)])))

for (const { rounds, nodes, memory } of STAGES) {
  for (let round = 1; round <= rounds; round++) {
    adoptWeights()
    const attacks = PERCENTS_DELIVERED.map((percent) => playMatch(percent, nodes).toFixed(2))
    fit.solve(weights, prior, PULL)
    fit.fade(memory)
    console.log(`${nodes} nodes, round ${round}: attack a piece ${attacks.join(', ')}`)
  }
}
adoptWeights()
await writeWeights(WEIGHTS)
