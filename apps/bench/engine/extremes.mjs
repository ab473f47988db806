import assert from 'node:assert/strict'
import { createGame, presets } from '@blocks/core'
import { encodeReplay, openReplay, verifyReplay } from '@blocks/core/replay'
import { figure, heading, line, verdict } from '../report.mjs'
import { heapBytes, race } from './measure.mjs'

// Uses that are far from ordinary play, in which the cost must still follow the work.

function shuffle(game, moves) {
  for (let move = 0; move < moves; move++) game.act(move % 2 ? 'left' : 'right')
}

function heapOfClones(record) {
  const game = createGame({ rules: presets.zen(), record })
  shuffle(game, 30_000)
  const before = heapBytes()
  const clones = Array.from({ length: 2000 }, game.clone)
  for (const clone of clones) clone.act('left')
  const bytes = heapBytes() - before
  assert.notDeepEqual(clones[0].snapshot().active, game.snapshot().active)
  return bytes
}

const callsInListener = (count) => () => {
  const game = createGame({ rules: presets.zen() })
  game.on(({ type }) => type === 'rotate' && shuffle(game, count))
  return () => game.act('rotateCw')
}

/** Every piece of the queue falls by itself and clears a row, on top of a tall stack that might cascade. */
function selfPlayingReplay() {
  const options = { width: 4, height: 40, garbageRows: 34, lineGravity: 'cascade' }
  const rules = { ...presets.zen(options), gravityMs: [1], lock: 'step' }
  const game = createGame({ rules, seed: 'bench', queue: 'I'.repeat(100_000), record: true })
  game.start()
  game.advance(86_400_000)
  assert.ok(game.snapshot().lines >= 100_000)
  return encodeReplay(game)
}

/**
 * The costliest of some thousands of random rules: a shape that sets off chains on a tall stack for ever, with no input.
 * It is played for as long as a replay holds.
 */
function costliestRules() {
  const pieces = { A: 'X.XXX/...../XXXXX/XXXXX/.X...' }
  const base = presets.zen({ width: 5, height: 40, garbageRows: 34, lineGravity: 'cascade', pieces })
  const rules = { ...base, gravityMs: [1], lock: { delayMs: 0, resets: 0, refill: false }, lockOut: 'never' }
  const game = createGame({ rules, seed: 1989, record: true })
  game.start()
  for (let text; ; game.advance(1000)) {
    assert.ok(!game.snapshot().over)
    try {
      text = encodeReplay(game)
    } catch {
      return () => verifyReplay(text, { rules })
    }
  }
}

export function extremes() {
  heading('Extremes')
  const [plain, recording] = [heapOfClones(false), heapOfClones(true)]
  const sizes = `${figure(recording / 1e6)} MB with 30,000 inputs recorded, ${figure(plain / 1e6)} MB with none`
  verdict('2,000 clones', sizes, recording <= 1.5 * plain)

  const text = selfPlayingReplay()
  const costliest = costliestRules()
  const { few, many, open, verify } = race({
    verify: () => costliest,
    few: callsInListener(16_000),
    many: callsInListener(160_000),
    open: () => () => openReplay(text),
  })
  line('calls in a listener', `${figure(few)} ms for 16,000, ${figure(many)} ms for 160,000`)
  verdict('100,000 cascade clears', `${figure(open)} ms to open, at most 4,000`, open <= 4000)
  verdict('the costliest rules', `${figure(verify)} ms to verify, at most 4,000`, verify <= 4000)
}
