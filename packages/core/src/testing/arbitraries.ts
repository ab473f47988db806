import fc from 'fast-check'
import { presets } from '../index'
import { ACTIONS } from './play'

const { array, boolean, constant, constantFrom, oneof, record, tuple } = fc
const between = (min, max) => fc.integer({ min, max })
/** Faults live at the ends of a range, and games are liveliest near its start. */
const edgy = (min, max) => oneof(constantFrom(min, max), between(min, Math.min(max, min + 20)), between(min, max))
const orNull = (arbitrary) => oneof(constant(null), arbitrary)
const listOf = (item, minLength, maxLength) => array(item, { minLength, maxLength })

export const handling = record({
  dasMs: edgy(0, 200),
  arrMs: edgy(0, 60),
  softDropMs: edgy(0, 60),
  slamMs: edgy(0, 200),
})

/** Calls on a game, as `[method, argument]`. */
export const calls = array(
  oneof(
    { weight: 6, arbitrary: tuple(constantFrom('act', 'press', 'release'), constantFrom(...ACTIONS)) },
    { weight: 2, arbitrary: constant(['act', 'hardDrop']) },
    { weight: 4, arbitrary: tuple(constant('advance'), edgy(0, 600)) },
    { weight: 1, arbitrary: tuple(constantFrom('pause', 'resume', 'resume', 'resume', 'resume', 'resume')) },
  ),
  { minLength: 150, maxLength: 150 },
)

/** A preset in a narrow well, where careless play still clears rows. */
export const narrowRules = (mode, lineGravity, pieces) =>
  record({
    width: constant(pieces === 'pentominoes' ? 5 : 4),
    height: between(14, 30),
    startLevel: edgy(1, 15),
    garbageRows: between(0, 6),
    lineGravityDelayMs: constantFrom(0, 30),
  }).map((options) => presets[mode]({ ...options, lineGravity, pieces }))

const points = edgy(0, 1_000_000)
const DAY_MS = 86_400_000

const pictureOf = (side) =>
  listOf(constantFrom('X', '.'), side * side, side * side).map((marks) =>
    (marks.includes('X') ? marks : marks.with(side - 1, 'X'))
      .join('')
      .match(RegExp(`.{${side}}`, 'g'))
      .join('/'),
  )

const shape = between(1, 4).chain((side) =>
  oneof(
    pictureOf(side),
    constantFrom(1, 2, 4).chain((count) => listOf(pictureOf(side), count, count)),
  ),
)

/** Own shapes of any kind: with gaps, in parts, and with states that differ in their cells. */
export const anyShapes = fc.dictionary(constantFrom(...'ABITXZ'), shape, { minKeys: 1, noNullPrototype: true })

const orLeftOut = (arbitrary) => oneof(constant(undefined), arbitrary)

/** Any value that `createGame` accepts. */
export const anyRules = record({
  width: edgy(4, 24),
  height: edgy(4, 40),
  pieces: oneof(constant('tetrominoes'), constant('pentominoes'), anyShapes),
  deal: oneof(constantFrom('bag', 'uniform'), record({ history: between(1, 8), tries: between(1, 8) })),
  previews: between(0, 7),
  hold: boolean(),
  ghost: boolean(),
  entry: constantFrom('inside', 'above'),
  turns: constantFrom('both', 'clockwise'),
  kicks: oneof(constant('srs'), listOf(tuple(between(-4, 4), between(-4, 4)), 0, 16)),
  spins: boolean(),
  gravityMs: orNull(listOf(oneof(edgy(1, 60_000), edgy(0, 1)), 1, 5)),
  softDrop: orNull(record({ points })),
  hardDrop: record({ points, waitMs: edgy(0, 2000) }),
  lock: oneof(
    constantFrom('step', 'manual'),
    record({ delayMs: edgy(0, 60_000), resets: edgy(0, 1000), refill: boolean() }),
  ),
  lockOut: constantFrom('never', 'any-cell', 'whole-piece'),
  lineGravity: constantFrom('naive', 'sticky', 'cascade'),
  lineClearDelayMs: edgy(0, 2000),
  lineGravityDelayMs: edgy(0, 1000),
  startLevel: edgy(1, 30),
  levels: orNull(record({ lines: edgy(1, 1_000_000), max: orNull(edgy(1, 1000)), first: orLeftOut(edgy(1, 1000)) })),
  garbageRows: edgy(0, 36),
  scoring: record({
    rows: listOf(points, 1, 10),
    furtherRow: points,
    rowsSquared: points,
    miniSpin: listOf(points, 0, 10),
    fullSpin: listOf(points, 0, 10),
    backToBackPercent: edgy(100, 1000),
    combo: points,
    perfect: listOf(points, 0, 10),
    perfectBackToBack: points,
    level: constantFrom('before', 'after', 'none'),
  }),
  goalLines: orNull(edgy(1, 1_000_000)),
  timeLimitMs: orNull(edgy(1, DAY_MS)),
  stages: orNull(
    record({
      targets: listOf(edgy(1, 1000), 1, 3),
      timeLimitsMs: listOf(edgy(1, DAY_MS), 1, 3),
      breakMs: edgy(0, 10_000),
    }),
  ),
  slamMs: edgy(0, 1000),
  entryDelayMs: orLeftOut(edgy(0, 2000)),
  earlyTurns: boolean(),
  goalScore: orLeftOut(edgy(1, 1_000_000_000)),
  risingMs: orLeftOut(listOf(edgy(100, 60_000), 1, 3)),
  hiddenStack: boolean(),
}).map((rules) => ({
  ...rules,
  width: Math.max(rules.width, rules.pieces === 'pentominoes' ? 5 : 4),
  garbageRows: rules.garbageRows % (rules.height - 3),
  ...(typeof rules.pieces === 'object' && { spins: false, kicks: rules.kicks === 'srs' ? [] : rules.kicks }),
  ...(rules.lock === 'step' && rules.gravityMs?.includes(0) && { lock: 'manual' }),
  ...(rules.stages && { levels: null, timeLimitMs: null }),
}))
