import { CheckField, SelectField, TextField } from '../../controls/fields'
import { useWords } from '../../words/context'
import type { GoalForm } from './draft'
import { isAmount } from './to-puzzle'
import type { DraftProps } from './use-draft'
import { words } from './words'

const AmountField = (props: { label: string; value: string; onChange(typed: string): void }) => (
  <TextField {...props} inputMode="numeric" aria-invalid={!isAmount(props.value)} />
)

/** A switch for each part of a goal, with its numbers once it is on. */
export function GoalFields({ draft: { goal }, edit }: DraftProps) {
  const say = useWords(words)
  const { lines, clear, combo } = goal
  const set = (changes: GoalForm, gesture?: string) => edit({ goal: { ...goal, ...changes } }, gesture)
  const sizes = [...new Set(['1', '2', '3', '4', '5', clear?.lines ?? '1'])]

  return (
    <fieldset className="goals">
      <legend>{say.goal}</legend>
      <div className="amount">
        <CheckField
          label={say.goalLines}
          value={lines !== undefined}
          onChange={(on) => set({ lines: on ? '1' : undefined })}
        />
        {lines !== undefined && (
          <AmountField label={say.linesCount} value={lines} onChange={(typed) => set({ lines: typed }, 'lines')} />
        )}
      </div>
      <CheckField
        label={say.goalClear}
        value={!!clear}
        onChange={(on) => set({ clear: on ? { lines: '2', spin: 'full', count: '1' } : undefined })}
      />
      {clear && (
        <div className="clear">
          <SelectField
            label={say.atOnce}
            value={clear.lines}
            choices={sizes.map((size) => [size, size])}
            onChange={(size) => set({ clear: { ...clear, lines: size } })}
          />
          <SelectField
            label={say.spin}
            value={clear.spin}
            choices={[
              ['', say.anySpin],
              ['full', say.fullSpin],
              ['mini', say.miniSpin],
              ['none', say.noSpin],
            ]}
            onChange={(spin) => set({ clear: { ...clear, spin } })}
          />
          <AmountField
            label={say.times}
            value={clear.count}
            onChange={(count) => set({ clear: { ...clear, count } }, 'count')}
          />
        </div>
      )}
      <div className="amount">
        <CheckField
          label={say.goalCombo}
          value={combo !== undefined}
          onChange={(on) => set({ combo: on ? '2' : undefined })}
        />
        {combo !== undefined && (
          <AmountField label={say.comboLength} value={combo} onChange={(typed) => set({ combo: typed }, 'combo')} />
        )}
      </div>
      <CheckField label={say.goalPerfect} value={!!goal.perfect} onChange={(perfect) => set({ perfect })} />
      <CheckField label={say.goalDig} value={!!goal.dig} onChange={(dig) => set({ dig })} />
    </fieldset>
  )
}
