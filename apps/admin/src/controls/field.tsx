import { useId, type ReactNode } from 'react'

interface Props {
  label: string
  hint?: ReactNode
  problem?: string
  /** Draws the control, with the attributes that tie it to these words. */
  children(attributes: { id: string; 'aria-describedby': string; 'aria-invalid': boolean }): ReactNode
}

export function Field({ label, hint, problem, children }: Props) {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-note`, 'aria-invalid': Boolean(problem) })}
      <p id={`${id}-note`} className={problem ? 'wrong' : 'hint'}>
        {problem ?? hint}
      </p>
    </div>
  )
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string
  checked: boolean
  onChange(checked: boolean): void
}) {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  )
}

export const Options = ({ of }: { of: Record<string, string> }) =>
  Object.entries(of).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ))
