import type { ChangeEvent, InputHTMLAttributes, ReactNode } from 'react'
import { Field, Options } from '../controls/field'

/** What ties a control to its part of the draft. */
export interface Bound {
  value: string
  problem?: string
  set(value: string): void
}

interface Props extends Bound, Omit<InputHTMLAttributes<HTMLElement>, 'value'> {
  label: string
  hint?: ReactNode
  /** Makes it a list to choose from. */
  choices?: Record<string, string>
  /** Makes it a box of several lines. */
  rows?: number
}

export function Entry({ label, hint, problem, choices, set, ...rest }: Props) {
  const onChange = ({ target }: ChangeEvent<HTMLElement & { value: string }>) => set(target.value)
  const Control = rest.rows ? 'textarea' : 'input'
  return (
    <Field label={label} hint={hint} problem={problem}>
      {(attributes) =>
        choices ? (
          <select {...attributes} {...rest} onChange={onChange}>
            <Options of={choices} />
          </select>
        ) : (
          <Control {...attributes} {...rest} onChange={onChange} />
        )
      }
    </Field>
  )
}
