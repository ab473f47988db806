import { refuse, type BlocksErrorCode, type Limits } from '../errors'
import { kindsOf, picturesOf } from '../piece'
import { either, flag, list, object, oneOf, optional, orNull, read, whole, type Fields, type Schema } from '../schema'
import { shapesSchema, sideOf } from '../shapes'
import { goalSchema } from './goal'
import { MAX_KICK } from './rotation'
import type { Attack, HistoryDeal, Levels, LockDelay, Offset, Rules, Scoring, Stages } from './types'

const DAY_MS = 86_400_000

const points = whole(0, 1_000_000)
const pointsByRows = (min: number) => list(points, min, 10)
export const lines = whole(1, 1_000_000)
const byLevel = (min: number, max: number) => list(whole(min, max), 1, 100)
const garbage = whole(0, 100)
const garbageByCount = (min: number) => list(garbage, min, 30)

/** The order of these fields is the canonical form, in which rules are compared and stored. */
export const ruleFields: Fields<Rules> = {
  width: whole(4, 24),
  height: whole(4, 40),
  pieces: either(oneOf('tetrominoes', 'pentominoes'), shapesSchema),
  deal: either(oneOf('bag', 'uniform'), object<HistoryDeal>({ history: whole(1, 8), tries: whole(1, 8) })),
  previews: whole(0, 7),
  hold: flag,
  ghost: flag,
  entry: oneOf('inside', 'above'),
  turns: oneOf('both', 'clockwise'),
  kicks: either(oneOf('srs', 'srs+'), list(list(whole(-MAX_KICK, MAX_KICK), 2, 2) as Schema<Offset>, 0, 16)),
  spins: flag,
  gravityMs: orNull(byLevel(0, 60_000)),
  softDrop: orNull(object({ points })),
  hardDrop: object({ points, waitMs: whole(0, 2000) }),
  lock: either(
    oneOf('step', 'manual'),
    object<LockDelay>({ delayMs: whole(0, 60_000), resets: whole(0, 1000), refill: flag }),
  ),
  lockOut: oneOf('never', 'any-cell', 'whole-piece'),
  lineGravity: oneOf('naive', 'sticky', 'cascade'),
  lineClearDelayMs: whole(0, 2000),
  lineGravityDelayMs: whole(0, 1000),
  startLevel: whole(1, 30),
  levels: orNull(object<Levels>({ lines, max: orNull(whole(1, 1000)), first: optional(lines) })),
  // Its range depends on the height, so checkCombination holds that.
  garbageRows: { ...whole(0, 36), accepts: Number.isInteger },
  scoring: object<Scoring>({
    rows: pointsByRows(1),
    furtherRow: points,
    rowsSquared: points,
    miniSpin: pointsByRows(0),
    fullSpin: pointsByRows(0),
    backToBackPercent: whole(100, 1000),
    combo: points,
    perfect: pointsByRows(0),
    perfectBackToBack: points,
    level: oneOf('before', 'after', 'none'),
  }),
  goalLines: orNull(lines),
  timeLimitMs: orNull(whole(1, DAY_MS)),
  stages: orNull(
    object<Stages>({ targets: byLevel(1, 1000), timeLimitsMs: byLevel(1, DAY_MS), breakMs: whole(0, 10_000) }),
  ),
  slamMs: whole(0, 1000),
  halfTurns: optional(flag, false),
  allSpins: optional(flag, false),
  attack: optional(
    object<Attack>({
      rows: garbageByCount(1),
      miniSpin: garbageByCount(0),
      fullSpin: garbageByCount(0),
      backToBack: garbage,
      combo: garbageByCount(0),
      perfect: garbage,
      delayMs: whole(0, 60_000),
      cap: whole(1, 100),
    }),
  ),
  digRows: optional(whole(1, 1000)),
  goal: optional(goalSchema),
  queueOnly: optional(flag, false),
  held: optional<string>({ allows: 'the letter of a piece', accepts: (value) => typeof value === 'string' }),
  entryDelayMs: optional(whole(0, 2000), 0),
  earlyTurns: optional(flag, false),
  goalScore: optional(whole(1, 1_000_000_000)),
  risingMs: optional(byLevel(100, 60_000)),
  hiddenStack: optional(flag, false),
}

/** Holds the limits that one field puts on another. */
export function checkCombination(rules: Rules, path: string, code: BlocksErrorCode) {
  const fail = (field: keyof Rules, allowed: string, limits: Limits) =>
    refuse(code, `${path}.${field}`, allowed, rules[field], limits)
  const hasOwnShapes = typeof rules.pieces !== 'string'
  for (const [kind, pictures] of Object.entries(picturesOf(rules.pieces))) {
    const min = sideOf(pictures)
    if (min <= rules.width) continue
    fail('width', `from ${min} to 24 with ${hasOwnShapes ? `the shape ${kind}` : rules.pieces}`, { min, max: 24 })
  }
  if (hasOwnShapes && typeof rules.kicks === 'string') fail('kicks', 'a list of offsets with your own shapes', {})
  if (hasOwnShapes && rules.spins) fail('spins', 'false with your own shapes', { choices: [false] })
  const instant = rules.gravityMs?.indexOf(0) ?? -1
  if (instant >= 0 && rules.lock === 'step') {
    refuse(code, `${path}.gravityMs[${instant}]`, 'from 1 to 60000 while lock is "step"', 0, { min: 1, max: 60_000 })
  }
  const mostGarbage = rules.height - 4
  if (rules.garbageRows < 0 || rules.garbageRows > mostGarbage) {
    fail('garbageRows', `from 0 to ${mostGarbage} at this height`, { min: 0, max: mostGarbage })
  }
  if (rules.allSpins && !rules.spins) fail('allSpins', 'false in rules without spins', { choices: [false] })
  if (rules.digRows && rules.goalLines) fail('goalLines', 'null with digRows', { choices: [null] })
  if (rules.held !== undefined) {
    if (!rules.hold) fail('held', 'left out in rules without hold', {})
    read(oneOf(...kindsOf(rules.pieces)), rules.held, `${path}.held`, code)
  }
  if (rules.stages && rules.levels) fail('levels', 'null with stages', { choices: [null] })
  if (rules.stages && rules.timeLimitMs) fail('timeLimitMs', 'null with stages', { choices: [null] })
}

const schema = object(ruleFields)

/** What `checkRules` has given. These are frozen all through, so a match need not check them again for each seat. */
const checked = /* @__PURE__ */ new WeakSet<Rules>()

/** Checks rules, and gives them frozen and in canonical form: equal rules have equal JSON. */
export function checkRules(value: unknown): Rules {
  if (checked.has(value as Rules)) return value as Rules
  const rules = read(schema, value, 'rules', 'invalid-rules')
  checkCombination(rules, 'rules', 'invalid-rules')
  checked.add(rules)
  return rules
}
