import { BlocksError, createGame, presets } from '../..'
import { encodeReplay, openReplay, restoreGame, verifyReplay } from '..'
import { writeDigit, writeNumber } from '../digits'
import { forge, HANDLING, seal } from './forge'
import { dice, mash } from './players'

const ODD_VALUES = [null, true, false, 0, 1, 4, 24, -1, 1000, 2 ** 40, '', 'step', '__proto__', [], [1], [[]], {}]

function samples() {
  const setups = Object.values(presets).map((preset) => ({ rules: preset() }))
  setups.push({ rules: presets.zen({ width: 4, lineGravity: 'cascade' }), board: 'GG..', queue: 'OII' })
  setups.push({ rules: presets.marathon({ pieces: 'pentominoes', lineGravity: 'sticky', garbageRows: 3 }) })
  return setups.map((setup, index) => {
    const game = createGame({ ...setup, seed: 'fuzz', record: true })
    mash(game, 200, index)
    return { text: encodeReplay(game), rules: setup.rules }
  })
}

function mutateDigits(text, roll) {
  let body = text.slice(0, -8)
  for (let edits = roll(1, 3); edits > 0; edits--) {
    const at = roll(0, body.length)
    const from = roll(0, body.length)
    const digit = writeDigit(roll(0, 63))
    const [inserted, removed] = [
      [digit, 1],
      [digit, 0],
      ['', roll(1, 4)],
      [writeNumber(2 ** roll(0, 52)), roll(0, 2)],
      [body.slice(from, from + roll(1, 40)), roll(0, 40)],
      [digit + writeDigit(roll(0, 63)), 2],
    ][roll(0, 5)]
    body = body.slice(0, at) + inserted + body.slice(at + removed)
  }
  return seal(body)
}

function mutateSetup(rules, roll) {
  const pick = (items) => items[roll(0, items.length - 1)]
  const setup = structuredClone({ rules, handling: HANDLING })
  for (let edits = roll(1, 2); edits > 0; edits--) {
    let holder = setup
    let name = pick(['rules', 'rules', 'handling'])
    while (holder[name] && typeof holder[name] === 'object' && Object.keys(holder[name]).length && roll(0, 9)) {
      holder = holder[name]
      name = pick(Object.keys(holder))
    }
    holder[name] = structuredClone(pick(ODD_VALUES))
  }
  let timeMs = 0
  const inputs = Array.from({ length: roll(0, 12) }, () => [(timeMs += roll(0, 300)), pick([0, 1, 2, 35, 36, 38, 32])])
  return forge({ ...setup, inputs, durationMs: timeMs + pick([0, 0, 1000, 80_000_000]) })
}

/** Feeds every reader changed replays with right checksums. Counts how they ended, and throws on any other error. */
export function fuzz(runs, seed) {
  const roll = dice(seed)
  const originals = samples()
  const outcomes = {}
  for (let run = 0; run < runs; run++) {
    const { text: original, rules } = originals[roll(0, originals.length - 1)]
    const text = roll(0, 2) ? mutateDigits(original, roll) : mutateSetup(rules, roll)
    const attempt = (read) => {
      try {
        read()
        return 'accepted'
      } catch (error) {
        if (error instanceof BlocksError) return error.code
        throw new Error(`Not a BlocksError from ${text}`, { cause: error })
      }
    }
    const restored = attempt(() => {
      const game = restoreGame(text)
      if (encodeReplay(game) !== text) throw new Error('It writes another text.')
      mash(game, 10, run)
      game.snapshot()
    })
    const opened = attempt(() => openReplay(text).atTime(roll(0, 5000)).snapshot())
    const verified = attempt(() => verifyReplay(text, { rules }))
    if (opened !== restored || ![restored, 'replay-mismatch'].includes(verified)) {
      throw new Error(`The readers disagree (${restored}, ${opened}, ${verified}) on ${text}`)
    }
    outcomes[restored] = (outcomes[restored] ?? 0) + 1
  }
  return outcomes
}
