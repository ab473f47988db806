import { useId, type ComponentProps, type ReactNode } from 'react'

interface FieldProps<Value> {
  label: string
  value: Value
  onChange(value: Value): void
}

function Labelled({ label, children }: { label: string; children(id: string): ReactNode }) {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  )
}

const AS_TYPED = { autoCapitalize: 'none', autoComplete: 'off', autoCorrect: 'off', spellCheck: false }

export const TextField = ({
  label,
  onChange,
  ...attributes
}: Partial<FieldProps<string>> & { label: string } & Omit<ComponentProps<'input'>, 'onChange'>) => (
  <Labelled label={label}>
    {(id) => <input id={id} {...AS_TYPED} {...attributes} onChange={(event) => onChange?.(event.target.value)} />}
  </Labelled>
)

/** Where text is pasted. A panel opens on it. */
export const PasteField = ({
  label,
  onChange,
  ...attributes
}: FieldProps<string> & Omit<ComponentProps<'textarea'>, 'onChange'>) => (
  <Labelled label={label}>
    {(id) => (
      <textarea id={id} data-first {...AS_TYPED} {...attributes} onChange={(event) => onChange(event.target.value)} />
    )}
  </Labelled>
)

/** Text to be taken away, which selects itself. */
export const ShownText = ({ label, text, rows = 3 }: { label: string; text: string; rows?: number }) => (
  <Labelled label={label}>
    {(id) => (
      <textarea id={id} data-first readOnly rows={rows} value={text} onFocus={(event) => event.target.select()} />
    )}
  </Labelled>
)

export type Choices<Value> = readonly (readonly [value: Value, name: string])[]

/** Whether a choice needs two columns of a form. A Chinese or Japanese sign counts twice. */
const isWide = (name: string) => name.replace(/[\u2e80-\uffff]/g, '..').length > 11

export const SelectField = <Value extends string>({
  label,
  value,
  choices,
  onChange,
}: FieldProps<NoInfer<Value>> & { choices: Choices<Value> }) => (
  <Labelled label={label}>
    {(id) => (
      <select
        id={id}
        data-wide={choices.some(([, name]) => isWide(name)) || undefined}
        value={value}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {choices.map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    )}
  </Labelled>
)

export const CheckField = ({ label, value, onChange }: FieldProps<boolean>) => (
  <label className="check">
    <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
    <span>{label}</span>
  </label>
)

/** What is wrong with a form. A message of the engine's is in English, so it gives `lang`. */
export const Problem = ({ children, ...attributes }: ComponentProps<'p'>) =>
  children ? (
    <p className="problem" role="alert" {...attributes}>
      {children}
    </p>
  ) : null
