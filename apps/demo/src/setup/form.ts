import { BlocksError, createGame, presets, type Handling, type Rules } from '@blocks/core'
import { foldSeed, type Mode, type ModeOptions } from '@blocks/react'
import { foldTyped, readWhole } from '../controls/typed'
import type { LinkProps } from '../link/read-link'
import { describeRules } from '../link/write-link'
import { MODES, OPENING_MODE, STUDY_MODE, THEMES } from '../modes'
import { RULE_FIELDS, type RuleField, type Value } from './rule-fields'
import { FIRST_SHAPES, readShapes, type ShapesFault } from './shapes'

/** What the player has set, as text, by the name of each field. */
export type Changes = Readonly<Record<string, string>>

/** A game that is being set up, in the Custom panel or on the Embed page. */
export interface Form {
  readonly mode: Mode
  readonly changes: Changes
  /** What came with the game in play. The changes go on top of it. */
  readonly kept?: Pick<LinkProps, 'rules' | 'board' | 'queue' | 'seed'>
}

/** The field that is wrong, with its limits in the field's own unit. */
export interface Fault {
  readonly field: string
  readonly min?: number
  readonly max?: number
  readonly shapes?: ShapesFault
}

export const HANDLING_FIELDS = ['dasMs', 'arrMs', 'softDropMs', 'dasCutMs', 'slamMs'] as const
export const GOAL_FIELDS = [
  'goalLines',
  'digRows',
  'goalScore',
  'timeLimit',
  'gravityMs',
  'lockDelayMs',
  'firstLevel',
  'rising',
  'instant',
]
export const DEAL_FIELDS = ['deal', 'history', 'tries']
/** Options that choose among a mode's rules, and are no rule themselves. */
const VARIANT_FIELDS = ['speed', 'endless']

export const FIELD_NAMES = [
  'seed',
  'theme',
  'pieces',
  'shapes',
  'drill',
  ...VARIANT_FIELDS,
  ...Object.keys(RULE_FIELDS),
  ...HANDLING_FIELDS,
]

const asText = (values: object): Changes =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]])),
  )

const fieldsOf = (pieces: Rules['pieces']) =>
  typeof pieces === 'string' ? { pieces } : { pieces: 'own', shapes: JSON.stringify(pieces) }

/** The form that gives the game of a link. */
export function formOf({ mode, options, handling, theme, seed, rules, board, queue, drill }: LinkProps): Form {
  const { kicks, pieces, timeLimitMs, ...others } = options ?? {}
  const timeLimit = timeLimitMs ? timeLimitMs / 1000 : undefined
  const srsPlus = kicks && kicks === 'srs+'
  return {
    mode: mode ?? (rules ? 'marathon' : OPENING_MODE),
    changes: asText({
      ...others,
      ...(pieces && fieldsOf(pieces)),
      timeLimit,
      srsPlus,
      ...handling,
      seed,
      theme,
      drill,
    }),
    kept: { rules, board, queue, seed },
  }
}

/** The values that a mode has for one of its own options. */
const variantsOf = (mode: Mode, name: string) => (MODES[mode].variants ?? []).filter((options) => name in options)

/** The text of the player's own shapes, if those are what the form plays with. */
export function shapesText({ mode, changes, kept }: Form): string | undefined {
  const usual = fieldsOf((kept?.rules ?? presets[mode]()).pieces)
  if ((changes.pieces ?? usual.pieces) === 'own') return changes.shapes ?? usual.shapes ?? JSON.stringify(FIRST_SHAPES)
}

/** The pieces that were chosen. Shapes that are wrong have stand-ins, so that the other fields go on working. */
function piecesOf(form: Form): Rules['pieces'] | undefined {
  const text = shapesText(form)
  if (text === undefined) return (['tetrominoes', 'pentominoes'] as const).find((set) => set === form.changes.pieces)
  const { shapes, fault } = readShapes(text)
  return fault ? FIRST_SHAPES : shapes
}

/** The rules that the fields change: the kept ones, or those of the mode, its variant, its level and its pieces. */
function baseOf(form: Form): Rules {
  const { mode, changes, kept } = form
  const pieces = piecesOf(form)
  if (kept?.rules) {
    if (!pieces || pieces === kept.rules.pieces) return kept.rules
    if (typeof pieces === 'object' && typeof kept.rules.pieces === 'object') return { ...kept.rules, pieces }
    // Each set of pieces needs its own kicks.
    const { kicks, spins } = presets[mode]({ pieces })
    return { ...kept.rules, pieces, kicks, spins, ...(!spins && { allSpins: undefined }) }
  }
  const chosen = VARIANT_FIELDS.flatMap((name) =>
    variantsOf(mode, name).filter((options) => asText(options)[name] === changes[name]),
  )
  const rules = presets[mode](Object.assign({ pieces }, ...chosen) as ModeOptions)
  return { ...rules, levels: levelsFrom(mode, readWhole(changes.startLevel ?? '')) ?? rules.levels }
}

/** A mode may count its levels by the one that it starts at. Undefined for a level that it does not take. */
function levelsFrom(mode: Mode, startLevel: number) {
  try {
    return presets[mode]({ startLevel }).levels
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
  }
}

const isTyped = (text?: string): text is string => !!text && !!foldTyped(text)

function valueOf({ kind, unit }: RuleField, text: string): Value {
  if (kind === 'number') return readWhole(text, unit)
  return kind === 'flag' ? text === 'true' : text
}

/** The rules as typed, which may be wrong, and what each field shows until it is changed. */
function applyChanges(form: Form) {
  let rules = baseOf(form)
  const usual: Record<string, Value | undefined> = {
    pieces: fieldsOf(rules.pieces).pieces,
    slamMs: rules.slamMs,
  }
  for (const [name, field] of Object.entries(RULE_FIELDS)) {
    if (field.suits?.(rules) === false) continue
    usual[name] = field.show(rules)
    const text = form.changes[name]
    const value = isTyped(text) ? valueOf(field, text) : usual[name]
    if (value !== usual[name]) rules = { ...rules, ...field.set(value!, rules) }
  }
  return { rules, usual }
}

/** What each field shows until it is changed. */
export function defaultsOf(form: Form): Changes {
  const { mode } = form
  const plain = JSON.stringify(presets[mode]())
  const variant = MODES[mode].variants?.find((options) => JSON.stringify(presets[mode](options)) === plain)
  return asText({ endless: false, ...variant, ...applyChanges(form).usual })
}

/** False for a field that this mode, or these rules, have no use for. */
export function hasField(form: Form, name: string): boolean {
  if (name === 'drill') return form.mode === STUDY_MODE
  if (VARIANT_FIELDS.includes(name)) return !form.kept?.rules && variantsOf(form.mode, name).length > 0
  return !RULE_FIELDS[name]?.suits || name in applyChanges(form).usual
}

function faultOf({ code, field = '', min, max }: BlocksError): Fault {
  if (code === 'invalid-seed') return { field: 'seed' }
  if (code === 'invalid-board' || code === 'invalid-queue') return { field: 'position' }
  const [name = field, found] = Object.entries(RULE_FIELDS).find(([own, { path = own }]) => path === field) ?? []
  return { field: name, min: found?.canBeNone ? 0 : min, max: max && found?.unit === 's' ? max / 1000 : max }
}

/** The props of the game that a form describes, with only what differs from its mode; or else what is wrong. */
export function readForm(form: Form): { props: LinkProps; fault?: undefined } | { props?: undefined; fault: Fault } {
  const { mode, changes, kept: { board, queue, seed: keptSeed } = {} } = form
  const text = shapesText(form)
  const shapes = text === undefined ? undefined : readShapes(text).fault
  if (shapes) return { fault: { field: 'shapes', shapes } }
  const { rules: typedRules, usual } = applyChanges(form)
  const timings = HANDLING_FIELDS.flatMap((name) => {
    const text = changes[name]
    return isTyped(text) && readWhole(text, 'ms') !== usual[name] ? [[name, readWhole(text, 'ms')]] : []
  })
  const handling: Partial<Handling> = Object.fromEntries(timings)
  // A seed that came from a link and was left alone keeps its deal.
  const seed = (changes.seed === keptSeed ? keptSeed : foldSeed(changes.seed ?? '')) || undefined
  const theme = THEMES.find((name) => name === changes.theme)
  const drill = hasField(form, 'drill') && changes.drill === 'true'
  try {
    const { rules } = createGame({ rules: typedRules, seed: seed ?? '', board, queue, handling })
    return { props: { ...describeRules(rules, mode), handling, theme, seed, board, queue, ...(drill && { drill }) } }
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    return { fault: faultOf(error) }
  }
}
