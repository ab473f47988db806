import type { Rules } from '@blocks/core'

export type Value = string | number | boolean

/** A field of the form that sets rules. */
export interface RuleField {
  readonly kind: 'number' | 'flag' | 'choice'
  readonly unit?: 'ms' | 's'
  /** The rule that an error names, where that is not the field's own name. */
  readonly path?: string
  /** 0 switches the rule off. */
  readonly canBeNone?: boolean
  /** Whether these rules have any use for the field. Default true. */
  suits?(rules: Rules): boolean
  /** What the field shows. Undefined where one value cannot say it, as for gravity that changes with the level. */
  show(rules: Rules): Value | undefined
  set(value: Value, rules: Rules): object
}

/** A field that is one rule, as it stands. */
const plain = (name: string, kind: RuleField['kind'], more?: Partial<RuleField>): RuleField => ({
  kind,
  show: (rules) => (rules[name as keyof Rules] as Value | undefined) ?? (kind === 'flag' ? false : undefined),
  set: (value) => ({ [name]: value }),
  ...more,
})

const orNone = (value: Value) => (value === 0 ? null : value)
const hasNoStages = (rules: Rules) => !rules.stages
const USUAL_LOCK = { resets: 15, refill: true }

const USUAL_HISTORY = { history: 4, tries: 4 }

/** The time that a row takes, if it is the same all through the game. */
function steadyGravity({ gravityMs, levels, stages, startLevel }: Rules) {
  const isSteady = gravityMs?.length === 1 || (!levels && !stages)
  return isSteady ? gravityMs?.[Math.min(startLevel, gravityMs.length) - 1] : undefined
}

/** A number of a deal that avoids repeats. */
const ofDeal = (name: keyof typeof USUAL_HISTORY): RuleField => ({
  kind: 'number',
  path: `deal.${name}`,
  suits: ({ deal }) => typeof deal === 'object',
  show: ({ deal }) => (typeof deal === 'object' ? deal[name] : undefined),
  set: (count, { deal }) => ({ deal: { ...(deal as object), [name]: count } }),
})

/** By name, in the order in which they are applied. The names of those that are options of a mode are the options' own. */
export const RULE_FIELDS: Readonly<Record<string, RuleField>> = {
  width: plain('width', 'number'),
  height: plain('height', 'number'),
  startLevel: plain('startLevel', 'number'),
  garbageRows: plain('garbageRows', 'number', { suits: (rules) => !('digRows' in rules) }),
  ghost: plain('ghost', 'flag'),
  hold: plain('hold', 'flag'),
  lineGravity: plain('lineGravity', 'choice'),
  lineClearDelayMs: plain('lineClearDelayMs', 'number', { unit: 'ms' }),
  lineGravityDelayMs: plain('lineGravityDelayMs', 'number', { unit: 'ms' }),
  digRows: plain('digRows', 'number', { suits: (rules) => 'digRows' in rules }),
  goalLines: {
    kind: 'number',
    canBeNone: true,
    suits: (rules) => hasNoStages(rules) && !('digRows' in rules),
    show: (rules) => rules.goalLines ?? 0,
    set: (lines) => ({ goalLines: orNone(lines) }),
  },
  goalScore: {
    kind: 'number',
    canBeNone: true,
    suits: hasNoStages,
    show: (rules) => rules.goalScore ?? 0,
    set: (score) => ({ goalScore: orNone(score) ?? undefined }),
  },
  timeLimit: {
    kind: 'number',
    unit: 's',
    path: 'timeLimitMs',
    canBeNone: true,
    suits: hasNoStages,
    show: (rules) => (rules.timeLimitMs ?? 0) / 1000,
    set: (seconds) => ({ timeLimitMs: orNone(Number(seconds) * 1000) }),
  },
  instant: {
    kind: 'flag',
    show: (rules) => steadyGravity(rules) === 0,
    // A piece that lands as it enters needs time at rest, or nobody could move it.
    set: (isOn, { lock }) => ({
      gravityMs: [isOn ? 0 : 1000],
      lock: lock === 'step' ? { ...USUAL_LOCK, delayMs: 500 } : lock,
    }),
  },
  gravityMs: {
    kind: 'number',
    unit: 'ms',
    path: 'gravityMs[0]',
    canBeNone: true,
    suits: (rules) => steadyGravity(rules) !== 0,
    show: (rules) => (rules.gravityMs ? steadyGravity(rules) : 0),
    set: (ms) => ({ gravityMs: ms === 0 ? null : [ms] }),
  },
  lockDelayMs: {
    kind: 'number',
    unit: 'ms',
    path: 'lock.delayMs',
    show: ({ lock }) => (typeof lock === 'object' ? lock.delayMs : undefined),
    set: (delayMs, { lock }) => ({ lock: { ...(typeof lock === 'object' ? lock : USUAL_LOCK), delayMs } }),
  },
  firstLevel: {
    kind: 'number',
    path: 'levels.first',
    canBeNone: true,
    suits: ({ levels }) => !!levels,
    show: ({ levels }) => levels?.first,
    set: (lines, { levels }) => ({ levels: { ...levels, first: orNone(lines) ?? undefined } }),
  },
  rising: {
    kind: 'number',
    unit: 's',
    path: 'risingMs[0]',
    canBeNone: true,
    show: ({ risingMs = [0] }) =>
      risingMs.length === 1 && risingMs[0]! % 1000 === 0 ? risingMs[0]! / 1000 : undefined,
    set: (seconds) => ({ risingMs: seconds === 0 ? undefined : [Number(seconds) * 1000] }),
  },
  deal: {
    kind: 'choice',
    show: ({ deal }) => (typeof deal === 'object' ? 'fewRepeats' : deal),
    set: (deal) => ({ deal: deal === 'fewRepeats' ? USUAL_HISTORY : deal }),
  },
  history: ofDeal('history'),
  tries: ofDeal('tries'),
  entryDelayMs: plain('entryDelayMs', 'number', { unit: 'ms', show: (rules) => rules.entryDelayMs ?? 0 }),
  earlyTurns: plain('earlyTurns', 'flag'),
  hiddenStack: plain('hiddenStack', 'flag'),
  halfTurns: plain('halfTurns', 'flag'),
  srsPlus: {
    kind: 'flag',
    suits: (rules) => rules.pieces === 'tetrominoes',
    show: ({ kicks }) => kicks === 'srs+',
    set: (isOn) => ({ kicks: isOn ? 'srs+' : 'srs' }),
  },
  allSpins: plain('allSpins', 'flag', { suits: (rules) => rules.spins }),
}
