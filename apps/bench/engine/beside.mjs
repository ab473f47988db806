import assert from 'node:assert/strict'
import { greedy, playSteps } from '../bot/learner.mjs'
import { besideBuild } from '../builds.mjs'
import { figure, heading, line, verdict } from '../report.mjs'
import { recordMarathon } from './long-games.mjs'
import { race } from './measure.mjs'

const ENTRIES = ['index', 'bot', 'env', 'match', 'puzzle', 'replay']

/** Two runs of one build differ by about this much, so a ratio above it counts as no worse. */
const NO_WORSE = 0.95

async function load(importEntry) {
  const entries = await Promise.all(ENTRIES.map(importEntry))
  return entries[0] && Object.assign({}, ...entries)
}

const ours = await load((entry) => import(entry === 'index' ? '@blocks/core' : `@blocks/core/${entry}`))
const other = await load(besideBuild)

// Each work sets up for one build, and returns what to time. That gives a result on which both builds must agree.

function moves({ createEnv }) {
  const env = createEnv({ seed: 'bench' })
  return () => playSteps(env, greedy, 1000)
}

function attack({ createGame, suggest, versusRules }) {
  const game = createGame({ rules: versusRules(), seed: 'bench' })
  return () => {
    while (game.snapshot().pieces < 20) suggest(game, { nodes: 25_000 }).actions.forEach(game.act)
    return game.snapshot().rows
  }
}

function planning({ createGame, presets, suggest }) {
  const game = createGame({ rules: presets.sprint({ goalLines: 1000 }), seed: 'bench' })
  return () => {
    while (game.snapshot().pieces < 300) suggest(game).actions.forEach(game.act)
  }
}

function solving({ solve }) {
  const board = 'G.........\nG...G.....\nGGGGGGG...\nGGGGGG....'
  const letters = 'IJLOSTZ'
  const queues = Array.from({ length: 42 }, (_, index) =>
    [...letters].map((_, at) => letters[(index + at * (1 + Math.floor(index / 7))) % 7]).join(''),
  )
  return () => queues.filter((queue) => solve({ board, queue, goal: { perfect: true } }).status === 'solved')
}

let marathon

function verifying({ verifyReplay }) {
  marathon ??= recordMarathon()
  return () => verifyReplay(marathon.text, marathon.options)
}

const WORKS = [
  ['moves with their outcomes', moves, 1.5],
  ['fighting at 25,000 nodes', attack, NO_WORSE],
  ['planning', planning, NO_WORSE],
  ['the solver', solving, NO_WORSE],
  ['verifyReplay', verifying, NO_WORSE],
]

export function besideAnotherBuild() {
  heading('Beside another build')
  if (!other) return line('skipped', 'name a built checkout with --beside')
  for (const [name, work, target] of WORKS) {
    assert.deepEqual(work(ours)(), work(other)(), `The builds disagree on ${name}.`)
    const { mine, theirs } = race({ mine: () => work(ours), theirs: () => work(other) })
    const times = `${figure(mine)} ms against ${figure(theirs)} ms`
    verdict(name, `${times}: ${figure(theirs / mine)}×, target ${target}×`, theirs / mine >= target)
  }
}
