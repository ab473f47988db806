import { useId } from 'react'
import { capitalized, pieceChoices, themeChoices } from '../controls/choices'
import { CheckField, Problem, SelectField, TextField, type Choices } from '../controls/fields'
import { MODES } from '../modes'
import { fill, useLanguage, useWords } from '../words/context'
import { DEAL_FIELDS, defaultsOf, GOAL_FIELDS, hasField, shapesText, type Changes, type Fault, type Form } from './form'
import { RULE_FIELDS } from './rule-fields'
import { words as ruleWords } from './rule-words'
import { ShapeEditor } from './shape-editor'
import { words as setupWords } from './words'

const GRAVITIES = ['naive', 'sticky', 'cascade'] as const
const DEALS = ['bag', 'uniform', 'fewRepeats'] as const
const MAX_SEED = 256

interface FieldsOptions {
  form: Form
  fault?: Fault
  onChange(changes: Changes): void
  /** False for a match. Default true. */
  hasGoal?: boolean
  /** Fields that the caller draws itself, and that the groups leave out. */
  apart?: readonly string[]
  /** Other labels for some fields, by name. */
  relabel?: Readonly<Record<string, string>>
}

/** Draws the fields of a form by name, and the message for its fault, which names the field as its label does. */
export function useFields({ form, fault, onChange, relabel, apart = [], hasGoal = true }: FieldsOptions) {
  const { words, labels } = useLanguage()
  const own = { ...useWords(setupWords), ...useWords(ruleWords) }
  const problemId = useId()
  const defaults = defaultsOf(form)

  const { seed, theme, speed, pieces, ghost, hold, dasMs, arrMs, softDropMs } = labels
  const fromTheGame = { seed, theme, speed, pieces, ghost, hold, dasMs, arrMs, softDropMs }
  const names: Readonly<Record<string, string>> = { ...words, ...own, ...fromTheGame, ...relabel }
  const choices: Readonly<Record<string, Choices<string>>> = {
    theme: themeChoices(labels),
    pieces: [...pieceChoices(words), ['own', own.ownShapes]],
    deal: DEALS.map((deal) => [deal, own[deal]]),
    lineGravity: GRAVITIES.map((gravity) => [gravity, words[gravity]]),
    speed: (MODES[form.mode].variants ?? []).flatMap(({ speed }) =>
      speed ? [[speed, labels[`speed${capitalized(speed)}`]] as const] : [],
    ),
  }

  const shapes = shapesText(form)
  const marksOf = (name: string) => fault?.field === name && { 'aria-invalid': true, 'aria-describedby': problemId }

  function field(name: string) {
    if (!hasField(form, name)) return null
    const label = names[name] ?? name
    const value = form.changes[name] ?? defaults[name] ?? ''
    const common = { label, value, onChange: (typed: string | boolean) => onChange({ [name]: String(typed) }) }
    if (choices[name]) return <SelectField key={name} {...common} choices={choices[name]} />
    if (name === 'endless' || name === 'drill' || RULE_FIELDS[name]?.kind === 'flag') {
      return <CheckField key={name} {...common} value={value === 'true'} />
    }
    const marks = marksOf(name)
    if (name === 'seed') return <TextField key={name} {...common} {...marks} placeholder={words.random} />
    const unit = name.endsWith('Ms') ? 'ms' : RULE_FIELDS[name]?.unit
    return (
      <TextField
        key={name}
        {...common}
        {...marks}
        label={unit ? `${label}\u00a0(${unit})` : label}
        inputMode="numeric"
        placeholder={defaults[name] ?? labels.themeDefault}
      />
    )
  }

  function describe({ field: name, min, max, shapes }: Fault) {
    if (shapes) {
      const { word, kind = '', reason = word === 'shapesNotJson' && '{"L": "X./XX"}' } = shapes
      return (
        <>
          {fill(own[word], { kind })} <span lang="en">{reason}</span>
        </>
      )
    }
    const label = names[name] ?? name
    if (name === 'position') return own.positionProblem
    if (name === 'seed') return fill(own.seedProblem, { field: label, max: MAX_SEED })
    if (min === undefined || max === undefined) return fill(own.otherProblem, { field: label })
    return fill(own.numberProblem, { field: label, min, max })
  }

  const group = (legend: string, fieldNames: readonly string[]) => (
    <fieldset className="fields">
      <legend>{legend}</legend>
      {fieldNames.filter((name) => !apart.includes(name)).map(field)}
    </fieldset>
  )

  return {
    field,
    group,
    /** All that changes the rules. */
    rules: (
      <>
        {group(words.wellGroup, ['width', 'height', 'startLevel', 'garbageRows', 'pieces', 'ghost', 'hold'])}
        {shapes !== undefined && (
          <ShapeEditor value={shapes} onChange={(shapes) => onChange({ shapes })} {...marksOf('shapes')} />
        )}
        {hasGoal && group(own.goalGroup, GOAL_FIELDS)}
        {hasGoal && <p className="small">{own.zeroIsNone}</p>}
        {group(own.mechanicsGroup, [...(hasGoal ? DEAL_FIELDS : []), 'entryDelayMs', 'hiddenStack'])}
        {group(own.turnsGroup, ['halfTurns', 'srsPlus', 'allSpins', 'earlyTurns'])}
        {group(words.clearsGroup, ['lineGravity', 'lineClearDelayMs', 'lineGravityDelayMs'])}
      </>
    ),
    problem: <Problem id={problemId}>{fault && describe(fault)}</Problem>,
  }
}
