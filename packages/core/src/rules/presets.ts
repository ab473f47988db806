import { flag, isLeftOut, object, oneOf, read, whole, type Fields } from '../schema'
import type { Rules, Scoring } from './types'
import { checkCombination, lines, ruleFields } from './validate'

const COMMON_OPTIONS = [
  'width',
  'height',
  'ghost',
  'hold',
  'startLevel',
  'garbageRows',
  'pieces',
  'lineGravity',
  'lineClearDelayMs',
  'lineGravityDelayMs',
  'kicks',
  'halfTurns',
  'allSpins',
  'entryDelayMs',
  'earlyTurns',
  'hiddenStack',
] as const

/** A mode in stages has clocks and targets of its own, so it does not take these. */
const ENDING_OPTIONS = ['timeLimitMs', 'goalScore'] as const

/**
 * The options that every preset takes, but that Rush has no `timeLimitMs` or `goalScore`. Each sets the field of `Rules`
 * that has its name. `startLevel` goes up to 15, and in Classic to 30.
 */
export type PresetOptions = Partial<Pick<Rules, (typeof COMMON_OPTIONS | typeof ENDING_OPTIONS)[number]>>

/** The options of `presets.practice`. */
export interface PracticeOptions extends PresetOptions {
  /** How fast pieces fall at level 1. Default `'medium'`. */
  readonly speed?: 'slow' | 'medium' | 'fast' | 'sprint'
}

/** The options of `presets.marathon`. */
export interface MarathonOptions extends PresetOptions {
  /** Play on past 150 lines. Default false. */
  readonly endless?: boolean
}

/** The options of `presets.sprint`. */
export interface SprintOptions extends PresetOptions {
  /** The lines to clear. Default 40. */
  readonly goalLines?: number
}

/** The options of `presets.dig`. */
export interface DigOptions extends PresetOptions {
  /** The rows of garbage to clear: 1 to 1000. Default 10. */
  readonly digRows?: number
}

const series = (length: number, at: (level: number) => number) => Array.from({ length }, (_, index) => at(index + 1))

const plainScoring = (changes?: Partial<Scoring>): Scoring => ({
  rows: [100, 300, 500, 800],
  furtherRow: 400,
  rowsSquared: 0,
  miniSpin: [],
  fullSpin: [],
  backToBackPercent: 100,
  combo: 50,
  perfect: [],
  perfectBackToBack: 0,
  level: 'before',
  ...changes,
})

/** The rules that practised players expect. Every preset says how it differs from these. */
const modern = (): Rules => ({
  width: 10,
  height: 20,
  pieces: 'tetrominoes',
  deal: 'bag',
  previews: 5,
  hold: true,
  ghost: true,
  entry: 'above',
  turns: 'both',
  kicks: 'srs',
  spins: true,
  gravityMs: [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7],
  softDrop: { points: 1 },
  hardDrop: { points: 2, waitMs: 0 },
  lock: { delayMs: 500, resets: 15, refill: true },
  lockOut: 'whole-piece',
  lineGravity: 'naive',
  lineClearDelayMs: 0,
  lineGravityDelayMs: 0,
  startLevel: 1,
  levels: null,
  garbageRows: 0,
  scoring: plainScoring({
    miniSpin: [100, 200, 400],
    fullSpin: [400, 800, 1200, 1600],
    backToBackPercent: 150,
    perfect: [800, 1200, 1800, 2000],
    perfectBackToBack: 1200,
  }),
  goalLines: null,
  timeLimitMs: null,
  stages: null,
  slamMs: 0,
})

const oldStyle = { previews: 3, entry: 'inside', spins: false, lockOut: 'never' } as const

// Five cells reach two columns from their centre, so they need longer kicks than any mode's own.
// prettier-ignore
const forLargeShapes = (): Partial<Rules> => ({
  spins: false,
  kicks: [[-1, 0], [1, 0], [0, -1], [-2, 0], [2, 0], [0, 1], [-1, 1], [1, 1], [0, 2]],
})

/** What the option `pieces` brings with it. A mode that draws its own shapes has kicks that suit drawn ones. */
function suiting({ pieces = 'tetrominoes' }: PresetOptions, mode: Partial<Rules>): Partial<Rules> {
  const areBothDrawn = typeof pieces === 'object' && typeof mode.pieces === 'object'
  return pieces === 'tetrominoes' || areBothDrawn ? {} : forLargeShapes()
}

/** Just the fields of `Rules`, in their canonical order, and without the optional ones that have their default. */
function ruleFieldsOf(values: Rules): Rules {
  const names = Object.keys(ruleFields) as (keyof Rules)[]
  const kept = names.filter((name) => !isLeftOut(ruleFields[name], values[name]))
  return Object.fromEntries(kept.map((name) => [name, values[name]])) as unknown as Rules
}

/** Makes the function of a mode, from how it differs from the modern rules and from any options of its own. */
export function preset<Options extends PresetOptions = PresetOptions>(
  differences: (options: Options) => Partial<Rules>,
  ownFields?: Fields<Omit<Options, keyof PresetOptions>> & Partial<Fields<PresetOptions>>,
) {
  const names = [...COMMON_OPTIONS, ...(differences({} as Options).stages ? [] : ENDING_OPTIONS)]
  const commonFields = Object.fromEntries(names.map((name) => [name, ruleFields[name]]))
  const schema = object(
    { ...ownFields, ...commonFields, startLevel: whole(1, 15), ...ownFields } as Fields<Options>,
    true,
  )
  return (given: Options = {} as Options): Rules => {
    const options = read(schema, given, 'options', 'invalid-option')
    const mode = differences(options)
    const rules = ruleFieldsOf({ ...modern(), ...mode, ...suiting(options, mode), ...options })
    checkCombination(rules, 'options', 'invalid-option')
    return rules
  }
}

const HANDHELD_TICKS = [48, 43, 38, 33, 28, 23, 18, 15, 12, 10, 8, 7, 6, 5, 4]
const CLASSIC_TICKS = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1]
const PRACTICE_PACE = { slow: 16, medium: 12, fast: 8, sprint: 5 }

const msOfTicks = (ticks: number) => Math.round((ticks * 1000) / 60)

/** The built-in modes. Each takes options and returns fresh `Rules`. */
export const presets = {
  /** The pocket game: simple kicks, a double tap that slams, and a short guard on the hard drop. */
  handheld: preset(() => ({
    ...oldStyle,
    // prettier-ignore
    kicks: [[-1, 0], [1, 0], [0, 1]],
    gravityMs: HANDHELD_TICKS.map(msOfTicks),
    hardDrop: { points: 2, waitMs: 200 },
    lock: { delayMs: 500, resets: 8, refill: false },
    lineClearDelayMs: 250,
    levels: { lines: 10, max: 15 },
    scoring: plainScoring(),
    slamMs: 180,
  })),

  /** Runs to repeat and compare, at a chosen speed. */
  practice: preset<PracticeOptions>(
    ({ speed = 'medium' }) => ({
      ...oldStyle,
      turns: 'clockwise',
      // prettier-ignore
      kicks: [[-1, 0], [1, 0], [-2, 0], [2, 0], [0, 1]],
      gravityMs: series(PRACTICE_PACE[speed], (level) => 50 * (PRACTICE_PACE[speed] + 1 - level)),
      lock: 'step',
      lockOut: 'any-cell',
      levels: { lines: 10, max: null },
      scoring: plainScoring({ level: 'after' }),
    }),
    { speed: oneOf('slow', 'medium', 'fast', 'sprint') },
  ),

  /** Stages against the clock, each asking for more lines in less time. */
  rush: preset(() => ({
    ...oldStyle,
    deal: 'uniform',
    previews: 1,
    hold: false,
    turns: 'clockwise',
    gravityMs: series(23, (stage) => Math.max(800 - 30 * (stage - 1), 150)),
    softDrop: null,
    hardDrop: { points: 0, waitMs: 0 },
    lock: 'step',
    lineClearDelayMs: 200,
    scoring: plainScoring({ rows: [0], furtherRow: 0, rowsSquared: 100, combo: 0, level: 'none' }),
    stages: {
      targets: series(18, (stage) => 2 + stage),
      timeLimitsMs: series(20, (stage) => 60_000 - 2000 * stage),
      breakMs: 1500,
    },
  })),

  /** 150 lines through 15 levels. */
  marathon: preset<MarathonOptions>(
    ({ endless }) => ({ lineClearDelayMs: 400, levels: { lines: 10, max: 15 }, goalLines: endless ? null : 150 }),
    { endless: flag },
  ),

  /** 40 lines, as fast as you can. */
  sprint: preset<SprintOptions>(() => ({ goalLines: 40 }), { goalLines: lines }),

  /** As many points as two minutes allow. */
  ultra: preset(() => ({ timeLimitMs: 120_000 })),

  /** No gravity and no goal: only a hard drop locks. */
  zen: preset(() => ({ gravityMs: null, lock: 'manual' })),

  /** 10 rows of garbage, as fast as you can. */
  dig: preset<DigOptions>(() => ({ digRows: 10 }), { digRows: ruleFields.digRows }),

  /** The 8-bit console game: one preview, no hold, no kicks, and a piece that locks as it lands. */
  classic: preset(
    ({ startLevel = 1 }) => ({
      ...oldStyle,
      pieces: {
        I: ['..../..../XXXX/....', '..X./..X./..X./..X.'],
        J: ['..../..../.XXX/...X', '..../..X./..X./.XX.', '..../.X../.XXX/....', '..../..XX/..X./..X.'],
        L: ['..../..../.XXX/.X..', '..../.XX./..X./..X.', '..../...X/.XXX/....', '..../..X./..X./..XX'],
        O: ['..../..../.XX./.XX.'],
        S: ['..../..../..XX/.XX.', '..../..X./..XX/...X'],
        T: ['..../..../.XXX/..X.', '..../..X./.XX./..X.', '..../..X./.XXX/....', '..../..X./..XX/..X.'],
        Z: ['..../..../.XX./..XX', '..../...X/..XX/..X.'],
      },
      deal: { history: 1, tries: 2 },
      previews: 1,
      hold: false,
      ghost: false,
      kicks: [],
      gravityMs: CLASSIC_TICKS.map(msOfTicks),
      hardDrop: { points: 0, waitMs: 0 },
      lock: 'step',
      lineClearDelayMs: 300,
      entryDelayMs: 200,
      levels: { lines: 10, max: null, first: Math.min(10 * startLevel, Math.max(100, 10 * startLevel - 60)) },
      scoring: plainScoring({ rows: [40, 100, 300, 1200], furtherRow: 0, combo: 0, level: 'after' }),
    }),
    { startLevel: ruleFields.startLevel },
  ),

  /** Marathon without an end, on a floor that rises ever faster. */
  survival: preset(() => ({
    lineClearDelayMs: 400,
    levels: { lines: 10, max: 15 },
    risingMs: [8000, 7200, 6500, 5900, 5300, 4800, 4300, 3900, 3500, 3200, 2900, 2600, 2400, 2200, 2000],
  })),
}
