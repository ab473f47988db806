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

/** By name. The names of those that are options of a mode are the options' own. */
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
  timeLimit: {
    kind: 'number',
    unit: 's',
    path: 'timeLimitMs',
    canBeNone: true,
    suits: hasNoStages,
    show: (rules) => (rules.timeLimitMs ?? 0) / 1000,
    set: (seconds) => ({ timeLimitMs: orNone(Number(seconds) * 1000) }),
  },
  gravityMs: {
    kind: 'number',
    unit: 'ms',
    path: 'gravityMs[0]',
    canBeNone: true,
    show({ gravityMs, levels, stages, startLevel }) {
      if (!gravityMs) return 0
      const isSteady = gravityMs.length === 1 || (!levels && !stages)
      return isSteady ? gravityMs[Math.min(startLevel, gravityMs.length) - 1] : undefined
    },
    set: (ms) => ({ gravityMs: ms === 0 ? null : [ms] }),
  },
  lockDelayMs: {
    kind: 'number',
    unit: 'ms',
    path: 'lock.delayMs',
    show: ({ lock }) => (typeof lock === 'object' ? lock.delayMs : undefined),
    set: (delayMs, { lock }) => ({ lock: { ...(typeof lock === 'object' ? lock : USUAL_LOCK), delayMs } }),
  },
  halfTurns: plain('halfTurns', 'flag'),
  srsPlus: {
    kind: 'flag',
    suits: (rules) => rules.pieces === 'tetrominoes',
    show: ({ kicks }) => kicks === 'srs+',
    set: (isOn) => ({ kicks: isOn ? 'srs+' : 'srs' }),
  },
  allSpins: plain('allSpins', 'flag', { suits: (rules) => rules.spins }),
}
