// How quickly the environment lists moves with their outcomes, and whether its memory stays flat:
// node --expose-gc bot/env.mjs [steps]
import { presets } from '@blocks/core'
import { createEnv } from '@blocks/core/env'
import { figure, heading, line, verdict } from '../report.mjs'
import { aimless, greedy, playSteps } from './learner.mjs'

const STEPS = Number(process.argv[2] ?? 1_000_000)
const WARM_UP = 5000
const TARGET = 500_000

/** Moves a second of CPU time, with choosing, stepping and resetting counted in. */
function run(env, choose, steps) {
  const start = process.cpuUsage()
  const listed = playSteps(env, choose, steps)
  const { user, system } = process.cpuUsage(start)
  return (1e6 * listed) / (user + system)
}

function heapMb() {
  globalThis.gc()
  return process.memoryUsage().heapUsed / 2 ** 20
}

heading(`Marathon, ${STEPS.toLocaleString('en')} steps`)
const env = createEnv({ rules: presets.marathon(), seed: 'bench' })
run(env, greedy, WARM_UP)
const before = heapMb()
const rate = run(env, greedy, STEPS)
const after = heapMb()
verdict('moves a second', `${figure(rate)}, target ${figure(TARGET)}`, rate >= TARGET)
verdict('heap', `${figure(before)} MB before, ${figure(after)} MB after`, after < before + 1)
line('the same in aimless play', figure(run(env, aimless, Math.ceil(STEPS / 20))))
