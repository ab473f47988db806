// Why the fighter has a flood of its own: node bot/floods.mjs
import assert from 'node:assert/strict'
import { race } from '../engine/measure.mjs'
import { importBundled } from '../import-bundled.mjs'
import { figure, heading, line, verdict } from '../report.mjs'

const FILES = [
  'bot/fight/arena',
  'bot/fight/fight',
  'bot/fight/moves',
  'bot/suggest',
  'game/game',
  'match/versus-rules',
  'reach/spots',
]
const { arenaOf, createGame, findMoves, indexOfPiece, MAX_MOVES, nodeOf, spotsOf, stateOf, suggest, versusRules } =
  await importBundled(...FILES.map((file) => `../../packages/core/src/${file}`))

const game = createGame({ rules: versusRules(), seed: 'bench' })
const arena = arenaOf(game.rules)
const positions = Array.from({ length: 200 }, () => {
  suggest(game).actions.forEach(game.act)
  const state = stateOf(game.clone())
  return { state, node: nodeOf(state), piece: arena.pieces[indexOfPiece(state.piece)] }
})

const moves = new Int32Array(MAX_MOVES)
const byOwn = () => positions.reduce((count, { node, piece }) => count + findMoves(arena, node, piece, moves), 0)
const byShared = () => positions.reduce((count, { state }) => count + spotsOf(state).length, 0)
assert.equal(byOwn(), byShared())

heading('The moves of one piece in a fight, each flood given the stack in its own layout')
const { own, shared } = race({ own: () => byOwn, shared: () => byShared })
line("the fighter's", `${figure((1000 * own) / positions.length)} µs`)
line('the shared one', `${figure((1000 * shared) / positions.length)} µs`)
verdict('ratio', `${figure(shared / own)}×; under 1.2× the fighter should share`, shared / own >= 1.2)
